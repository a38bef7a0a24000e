name: Wind-Up
flavour: It might even be funny.
story: "{Monster} has been building up to something, and here it is."
effects:
  - one_of:
      - damage: 2
      - damage: 2
      - [{damage: 3}, {opening: monster}]
      - opening: hero
