name: All Connected
flavour: The worst of it is that it starts to make sense.
story: "{Monster} asks {hero} to think about who makes the birdseed."
retold:
  - "{Monster} points out that you never see a young one."
  - "{Monster} has a map, and describes it."
  - “And who owns the benches?” says {monster}.
effects:
  - gain: half-convinced
conditions:
  half-convinced:
    name: half convinced
    counter: 3
    escape: come to your senses
    triggers:
      - when: failure
        effects: {count: half-convinced}
      - when: landing-again
        effects: {count: half-convinced}
      - when: counter-full
        effects: [{damage: 2d4}, {lose: half-convinced}]
        story: "{Hero} looks at the window. There is a pigeon on the sill."
        retold:
          - "{Hero} catches {hero:himself/herself/itself/themself} lowering the blind."
      - when: success
        actions: [feint]
        effects: {lose: half-convinced}
        story: "{Hero} says it aloud in a silly voice, and the spell breaks."
        retold:
          - "{Hero} asks where the ducks come in, and it all falls down."
