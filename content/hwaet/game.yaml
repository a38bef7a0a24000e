format: 1
edition: 1
system: hwaet
title: Doom at the Door
subtitle: A solo game of great [[monsters]] and short lives
pitch: >-
  Something is coming across the moor, and everyone in the hall is looking at you. Roll up
  [[a hero]] in two minutes, meet it with a handful of dice and a deck of cards, and die well
  enough that your [[heir]] will want revenge.
author: the Meadhall project
authorship: The text of Doom at the Door is model-written.
licence: cc-by-sa-4.0
seed: 1
paper: a4
theme: saga
icon: material/axe-battle
