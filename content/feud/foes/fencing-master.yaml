name: Fencing master
description: Will let you swing first. It is not a kindness.
icon: material/fencing
BODY: 13
MOVE: 15
GRIT: 11
weapon: shortsword
off_hand: buckler
armour: padded
reputations: duellist (2)
defence: counter
trick: disarm
band: 1
company: cutthroat
