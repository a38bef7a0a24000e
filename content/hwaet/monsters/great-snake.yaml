name: Great Snake
hp: 9
special: poison-spray
tags: scaled, serpent
icon: material/snake
description: >-
  Its head has been seen off the north cape and its tail in the southern marshes, on the same
  morning.
