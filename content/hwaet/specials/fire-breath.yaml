name: Fire Breath
flavour: You should have brought an iron shield.
story: "{Monster} opens its jaws, and {hero} is standing in a furnace."
effects:
  - damage: d4
  - gain: burning
conditions:
  burning:
    name: burning
    escape: put out the fire
    triggers:
      - when: round-start
        effects: [{damage: d4}]
        story: The flames climb.
      - when: forfeit
        effects: [{lose: burning}]
        story: "{Hero} drops and rolls until the flames are out."
