name: Fire Breath
flavour: You should have brought an iron shield.
story: "{Monster} opens {monster.their} jaws, and {hero} is standing in a furnace."
retold:
  - "{needs: not burning} {Monster} breathes, and {hero}’s cloak goes up like thatch."
  - "{needs: not burning} There is a smell of hot iron, and then {hero} is alight."
  - "{needs: burning} {Monster} adds more fire to the fire."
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
        retold:
          - The fire gets in under the shirt.
          - "{Hero} is still burning."
      - when: forfeit
        effects: [{lose: burning}]
        story: "{Hero} drops and rolls until the flames are out."
        retold:
          - "{Hero} smothers the fire in what is left of a cloak."
          - "{Hero} stops to beat out the flames."
