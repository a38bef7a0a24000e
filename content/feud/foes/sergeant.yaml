name: Sergeant
description: Twenty years of other people’s wars, and still has most of both ears.
icon: material/shield-sword
BODY: 13
MOVE: 11
GRIT: 15
weapon: mace
off_hand: heater shield
armour: leather
helm: plate cap
reputations: steadfast (2)
band: 1
company: levy spearman (2)
