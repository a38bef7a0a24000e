name: Wind-Up
flavour: It might even be funny.
story: "{Monster} has been building up to something, and here it is."
retold:
  - There is muffled giggling, and {monster} has another one ready.
  - "{Monster} would like to give a message to a Mr Hugh somebody."
  - A second voice comes on, and it is {monster} with a sleeve over the phone.
effects:
  - one_of:
      - damage: 2
      - damage: 2
      - [{damage: 3}, {opening: monster}]
      - opening: hero
