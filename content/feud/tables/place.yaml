title: Place
note: Somewhere on the march
dice: d12
rows:
  - Crowstone
  - Hag’s Ford
  - Nether Scald
  - Gallow Rigg
  - Saint Orla’s Well
  - Coldharbour
  - Blackmoss
  - Widow’s Tower
  - Thorn Cross
  - Salt Stair
  - Kettle Mere
  - Two Kings Bridge
