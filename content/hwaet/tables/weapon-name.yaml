title: Weapon name
dice: d12
rows:
  - Leg-Biter
  - Widow’s Wage
  - Old Patience
  - Raven-Feeder
  - Last Argument
  - Frost-Tooth
  - Guest-Gift
  - Neighbour
  - Short Shrift
  - Moon-Sliver
  - Debt-Settler
  - Good Morning
