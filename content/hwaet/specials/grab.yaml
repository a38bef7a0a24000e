name: Grab
flavour: It only needs the one hand.
story: "{Monster} closes one huge hand around {hero}."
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
      - when: timer-out
        effects: [{stat: STR, down: d4}, {lose: held}]
        story: "{Monster} tires of holding on, and takes an arm away with it."
      - when: landing-again
        effects: [{stat: STR, down: d4}, {lose: held}]
        story: Then it pulls, and an arm comes away.
