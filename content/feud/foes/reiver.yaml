name: Reiver
description: Comes by moonlight on a shaggy pony, and leaves with your cattle.
icon: material/horse-variant
BODY: 12
MOVE: 13
GRIT: 13
weapon: lance
spare: dagger
armour: padded
helm: leather half helm
mount: pony
flees_at: 3
band: d2+1
