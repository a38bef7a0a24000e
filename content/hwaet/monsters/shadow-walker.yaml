name: Shadow Walker
hp: 5
special: grab
tags: inland
icon: meadhall/night-stalker
description: >-
  It hates the sound of singing. It waits until the fire is low, lifts the door off its pins, and
  chooses a sleeper.
