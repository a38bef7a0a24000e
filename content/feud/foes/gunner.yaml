name: Gunner
description: Deaf, scorched and cheerful. Armour is a thing that other people believe in.
icon: material/flare
BODY: 9
MOVE: 12
GRIT: 12
weapon: powder gun
spare: club
armour: padded
flees_at: 2
band: 1
company: hired pike (2)
