name: Headsman
description: Is used to necks that keep still, but willing to learn.
icon: material/axe-battle
BODY: 16
MOVE: 8
GRIT: 14
weapon: two-handed axe
armour: padded
helm: leather cowl
aim: high
ruthless: yes
band: 1
company: levy spearman (2)
