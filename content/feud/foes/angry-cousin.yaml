name: Angry cousin
description: You killed somebody. It turns out that he had a large family.
icon: material/pitchfork
BODY: 12
MOVE: 11
GRIT: 10
weapon: flail
armour: cloth
reputations: hot-blooded
flees_at: 4
band: d3+2
