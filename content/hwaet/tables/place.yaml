title: Place
dice: d12
rows:
  - the black mere
  - the old king’s barrow
  - the ford of the nine stones
  - the burnt hall
  - the whale-bone gate
  - the hanging oak
  - the giants’ wall
  - the last farm before the ice
  - the salt marsh beacon
  - the wreck on the skerry
  - the cave behind the falls
  - the field where nothing is sown
