name: Grab
flavour: It only needs the one hand.
story: "{Monster} closes one huge hand around {hero}."
retold:
  - "{needs: not held} A long arm comes out of the dark and picks {hero} up."
  - "{needs: not held} {Hero} is lifted like a cup."
  - "{needs: held} {Monster} brings the other hand to it."
  - "{needs: held} {Monster} takes a better grip."
effects:
  - gain: held
conditions:
  held:
    name: held
    timer: 3
    escape: break free
    triggers:
      - when: success
        actions: [attack, defend]
        effects: [{lose: held}]
        story: "{Hero} prises the fingers apart."
        retold:
          - "{Hero} bends one finger back until the rest let go."
          - "{Hero} bites, and is dropped."
      - when: timer-out
        effects: [{stat: STR, down: d4}, {lose: held}]
        story: "{Monster} tires of holding on, and takes an arm away with {monster.them}."
        retold:
          - "{Monster} wrings {hero} like a cloth, and lets fall what is left."
      - when: landing-again
        effects: [{stat: STR, down: d4}, {lose: held}]
        story: Then comes a pull, and an arm goes with it.
        retold:
          - Something tears, and {hero} is dropped, the lighter for it.
