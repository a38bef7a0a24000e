name: One More Thing
flavour: You had your finger on the button.
story: “Oh, and that reminds me,” says {monster}.
retold:
  - “I will not keep you,” says {monster}, and does.
  - "{Monster} has just remembered the best part."
  - “Before I go,” says {monster}, settling.
effects:
  - {heal: d4, to: monster}
  - damage: 1
