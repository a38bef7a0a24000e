name: Outlaw
description: Put outside the law for one sheep, and has since decided to deserve it.
icon: material/axe
BODY: 11
MOVE: 12
GRIT: 10
weapon: handaxe
spare: club
armour: cloth
flees_at: 3
band: d3+1
company: poacher
