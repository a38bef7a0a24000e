format: 1
edition: 1
title: Small Hours
subtitle: A solo game of late-night radio
pitch: >-
  It is ten past two, the producer has gone home, and every light on the switchboard is blinking.
  Keep your [[monsters]] talking until they run out of [[HP]], and try not to run out first.
author: the Meadhall project
authorship: The text of Small Hours is model-written.
extends: hwaet@1
remove: [monsters, specials, tables, text]
licence: cc-by-sa-4.0
theme: modern
icon: material/microphone
accent: "#4a3384"
