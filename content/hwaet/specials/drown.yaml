name: Drown
flavour: Something takes your ankle, and the daylight shrinks.
story: "{Monster} wraps something around {hero} and dives."
effects:
  - gain: drowning
conditions:
  drowning:
    name: drowning
    counter: 2
    escape: reach the air
    triggers:
      - when: round-start
        effects: [{damage: 1}]
        story: The cold water presses in.
      - when: success
        actions: [attack, defend]
        effects: [{lose: drowning}]
        story: "{Hero} kicks loose and breaks the surface."
      - when: failure
        actions: [attack, defend]
        effects: [{count: drowning}]
      - when: counter-full
        effects: [{kill: hero}]
        story: The last bubbles go up alone.
