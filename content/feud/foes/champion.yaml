name: Champion
description: Settles lawsuits for a fee, and has never been to law twice with the same man.
icon: material/crown
BODY: 17
MOVE: 12
GRIT: 17
weapon: greatsword
armour: full mail
helm: scale half helm
liner: padded cap
reputations: hard to kill (2), strong-backed (2)
band: 1
