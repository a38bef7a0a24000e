name: Alehouse wrestler
description: Unbeaten at three fairs, and takes your staying seated as an insult.
icon: material/glass-mug-variant
BODY: 16
MOVE: 10
GRIT: 13
reputations: hard-headed (2)
trick: grapple
band: 1
company: angry cousin (2)
