name: Poison Spray
flavour: It falls like fine rain. Start counting your steps.
story: "{Monster} rears, and venom comes down on {hero} like rain."
effects:
  - damage: d4
  - gain: poisoned
conditions:
  poisoned:
    name: poisoned
    timer: 6
    triggers:
      - when: timer-out
        effects: [{kill: hero}]
        story: The venom reaches the heart.
