name: Fen Wolf
hp: 5
special: gnash
tags: furred, inland
icon: meadhall/wolf
description: >-
  Travellers take its eyes for the lamps of a farmhouse, and leave the path. It stands as tall as
  a hay cart.
