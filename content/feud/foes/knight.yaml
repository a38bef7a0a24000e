name: Knight
description: Courteous to equals. Has not met one lately.
icon: material/chess-knight
BODY: 15
MOVE: 10
GRIT: 16
weapon: broadsword
off_hand: heater shield
armour: half plate
helm: plate great helm
mount: war horse
reputations: strong-backed (2), steadfast
band: 1
company: levy spearman (2)
