name: Heatherback
hp: 9
special: swallow
tags: island, sea
icon: material/island-variant
description: >-
  A pleasant island, purple in summer, with a good beach for landing. It is on no chart twice in
  the same place.
