name: Dragon
hp: 10
special: fire-breath
tags: scaled, winged
icon: fontawesome/solid/dragon
description: >-
  It slept on the gold for three hundred winters and knows it to the last cup. This morning, it
  counted one cup short.
