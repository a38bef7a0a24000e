name: Water Woman
hp: 7
special: throw
gender: feminine
tags: inland, water
icon: meadhall/mere-woman
description: >-
  She keeps a hall under the mere, with places laid for the sons your family killed. She looks
  frail. She is not.
