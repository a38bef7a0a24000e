format: 1
edition: 1
system: feud
title: Bad Blood, Good Name
subtitle: A game of short fights and long memories
pitch: >-
  The march has no king worth the word, only neighbours who remember. You have a weapon, a
  [[reputation]] and [[an oath]] that you should not have sworn. Any blow can be the last, so
  choose your quarrels, and win them where people can see.
author: the Meadhall project
authorship: The text of Bad Blood, Good Name is model-written.
licence: none
seed: 1
paper: a4
theme: saga
accent: "#1f4e5f"
icon: material/sword-cross
