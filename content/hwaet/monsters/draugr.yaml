name: Draugr
hp: 5
special: curse-touch
gender: masculine
tags: undead
icon: material/skull
description: >-
  He was buried with his sword and his grudge, and has kept an edge on both. He still knows the
  way home.
