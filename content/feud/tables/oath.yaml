title: Oath
note: What have you sworn?
dice: d12
rows:
  - To bring my brother’s bones home from [[table:place]].
  - To make the reeve say, before witnesses, that he lied.
  - To see the miller’s widow safely to the sea.
  - To get back every one of the [[dice:2d6+6]] cows.
  - To sleep under no roof until I have found who burned ours.
  - To carry this letter to [[table:place]], and not to read it.
  - To pay my mother’s blood debt, in silver if they will take it.
  - To stand beside the next person who has nobody else.
  - To take my grandfather’s sword off the wall where it now hangs.
  - To find the child who was given as a hostage in my place.
  - To open the road to [[table:place]] before the snow.
  - To beat my old teacher, once, fairly.
