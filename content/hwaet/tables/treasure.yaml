title: Treasure
dice: d12
rows:
  - a neck-ring of twisted gold
  - a boar-crested helm
  - a cup with no maker’s mark
  - a harp of drowned oak
  - a cloak of swan feathers
  - a string of amber beads
  - a gilded war banner
  - a horn that is never quite empty
  - a set of walrus-ivory gaming pieces
  - a mail shirt as fine as wool
  - a silver bridle
  - a key to a hall long fallen
