name: Middle Name
flavour: All of it. With the pause.
story: "{Monster} uses the whole name, and {hero} sits up straight."
retold:
  - Out comes the name again, with the one from the christening.
  - "{Monster} is not angry, only disappointed, and says it in full."
effects:
  - {stat: STR, down: 1}
  - gain: twelve-again
conditions:
  twelve-again:
    name: twelve again
    allows: [defend, gambit]
    escape: remember that you are a grown-up
    triggers:
      - when: success
        effects: {lose: twelve-again}
        story: "{Hero} notices the mortgage letter on the desk, and feels better."
        retold:
          - "{Hero} remembers owning a drill, and grows up again."
