name: Hired pike
description: Paid by the week to keep you at the far end of a very long stick.
icon: material/spear
BODY: 12
MOVE: 10
GRIT: 13
weapon: pike
spare: dagger
armour: padded
helm: plate cap
flees_at: 4
band: d2+1
company: crossbowman
