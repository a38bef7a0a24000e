name: Sea [[Monster]]
hp: 10
special: drown
tags: many-armed, sea
icon: meadhall/tentacles
description: >-
  Three sailors have lived to describe it. One swears to arms, one to heads, and the third will
  only show you the oar.
