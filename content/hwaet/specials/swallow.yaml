name: Swallow
flavour: The shore opens. The only way out is to make one.
story: "{Monster} gulps, and {hero} goes down into the dark with half the bay."
effects:
  - gain: swallowed
conditions:
  swallowed:
    name: swallowed
    endless: yes
    triggers:
      - when: round-start
        effects: [{damage: 1}]
        story: The belly does its slow work.
