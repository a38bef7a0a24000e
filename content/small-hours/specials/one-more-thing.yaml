name: One More Thing
flavour: You had your finger on the button.
story: “Oh, and that reminds me,” says {monster}.
effects:
  - {heal: d4, to: monster}
  - damage: 1
