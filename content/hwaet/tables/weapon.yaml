title: Weapon
note: What do you carry?
dice: d12
rows:
  - result: Your grandmother’s sword, [[table:weapon-name]]
    tags: sword
  - result: A boar spear with tooth marks on the crossbar
    tags: spear
  - result: A bearded axe called [[table:weapon-name]]
    tags: axe
  - result: A long knife, ground thin by three generations
    tags: knife
  - result: A smith’s hammer, borrowed without asking
    tags: hammer
  - result: "[[table:weapon-name]], a blade that you took from a barrow"
    tags: sword
  - result: A whaling lance and nine fathoms of line
    tags: lance
  - result: An oar, shod with iron
    tags: oar
  - result: A threshing flail that answers to [[table:weapon-name]]
    tags: flail
  - result: Half of a giant’s sword, which is plenty
    tags: sword
  - result: A wood axe that has only ever cut wood
    tags: axe
  - result: Your two hands, because you swore to it
    tags: unarmed
