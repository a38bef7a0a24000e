name: Static
flavour: It is coming from your side of the glass.
story: The needles all lie down together, and {hero} begins to sound a long way off.
retold:
  - "{needs: not fading} The hiss rises, and {hero} can see the desk through {hero.their} hands."
  - "{needs: fading} The hiss thickens."
effects:
  - damage: 2
  - gain: fading
conditions:
  fading:
    name: fading
    timer: d4+1
    escape: find your voice
    triggers:
      - when: success
        suits: [hearts, clubs]
        effects: {lose: fading}
        story: "{Hero} gives the time and the name of the station, and the needles jump."
        retold:
          - "{Hero} reads out the weather, and comes back with it."
      - when: timer-out
        effects: {kill: hero}
        story: The chair is still turning when the cleaner comes in.
