name: Crossbowman
description: Gets one good shot, then spends a while wishing for another.
icon: material/bullseye-arrow
BODY: 10
MOVE: 13
GRIT: 13
weapon: crossbow
spare: shortsword
armour: cloth
helm: plate cap
pack: bolts
flees_at: 3
band: 2
company: hired pike
