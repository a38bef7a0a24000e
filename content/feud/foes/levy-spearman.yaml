name: Levy spearman
description: Owes forty days’ service, and is counting them aloud.
icon: material/spear
BODY: 11
MOVE: 10
GRIT: 11
weapon: spear
armour: padded
helm: leather cowl
flees_at: 3
band: d3+1
company: sergeant
