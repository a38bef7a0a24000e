name: Frost Giant
hp: 7
special: freeze
gender: masculine
tags: giant, inland
icon: meadhall/ice-king
description: >-
  Older than the valley, and sure that it is his. Birds that cross his breath come down like
  thrown stones.
