name: Cutthroat
description: Charges by the head, and makes sure of each one.
icon: material/knife-military
BODY: 10
MOVE: 15
GRIT: 9
weapon: shortsword
spare: dagger
armour: cloth
helm: cloth cowl
reputations: slippery
aim: high
ruthless: yes
flees_at: 3
band: d2+1
