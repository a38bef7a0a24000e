name: Forest Serpent
hp: 7
special: blinding-spit
tags: scaled, serpent, inland
icon: meadhall/hoop-serpent
description: >-
  A mane like a horse, and a wake of saplings grown tall overnight. In a hurry, it takes its tail
  in its mouth and rolls.
