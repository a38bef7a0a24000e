title: Weapon
note: What do you carry?
dice: d12
rows:
  - Your grandmother’s sword, [[table:weapon-name]]
  - A boar spear with tooth marks on the crossbar
  - A bearded axe called [[table:weapon-name]]
  - A long knife, ground thin by three generations
  - A smith’s hammer, borrowed without asking
  - "[[table:weapon-name]], a blade that you took from a barrow"
  - A whaling lance and nine fathoms of line
  - An oar, shod with iron
  - A threshing flail that answers to [[table:weapon-name]]
  - Half of a giant’s sword, which is plenty
  - A wood axe that has only ever cut wood
  - Your two hands, because you swore to it
