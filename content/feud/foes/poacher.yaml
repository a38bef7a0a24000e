name: Poacher
description: Has never been seen by a forester, and does not mean to be seen by you.
icon: material/bow-arrow
BODY: 9
MOVE: 13
GRIT: 10
weapon: shortbow
spare: dagger
pack: arrows
reputations: keen-eyed
flees_at: 2
band: d2+1
company: outlaw
