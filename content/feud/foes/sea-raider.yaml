name: Sea raider
description: Three weeks at an oar, and in a mood to take it out on someone.
icon: material/sail-boat
BODY: 14
MOVE: 11
GRIT: 13
weapon: javelin
off_hand: round shield
spare: handaxe
helm: leather half helm
band: d2+1
company: headsman
