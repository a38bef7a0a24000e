name: Swallow
flavour: The shore opens. The only way out is to make one.
story: "{Monster} gulps, and {hero} goes down into the dark with half the bay."
retold:
  - "{needs: not swallowed} The beach opens, and {hero} goes down it."
  - "{needs: not swallowed} What {hero} took for a cove closes, and swallows."
  - "{needs: swallowed} Another gulp, and a shoal of herring lands on {hero}."
  - "{needs: swallowed} {Monster} swallows again, to make sure."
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
        retold:
          - It is warm in here, and it stings.
