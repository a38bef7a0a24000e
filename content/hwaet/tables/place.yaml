title: Place
dice: d12
rows:
  - result: the black mere
    needs: not sea
  - result: the old king’s barrow
    needs: not sea
  - result: the ford of the nine stones
    needs: not sea
  - result: the burnt hall
    needs: not sea
  - the whale-bone gate
  - result: the hanging oak
    needs: not sea
  - result: the giants’ wall
    needs: not sea
  - result: the last farm before the ice
    needs: not sea
  - the salt marsh beacon
  - result: the wreck on the skerry
    needs: not inland
  - result: the cave behind the falls
    needs: not sea
  - result: the field where nothing is sown
    needs: not sea
