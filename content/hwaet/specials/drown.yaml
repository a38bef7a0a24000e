name: Drown
flavour: Something takes your ankle, and the daylight shrinks.
story: "{Monster} wraps something around {hero} and dives."
retold:
  - "{needs: not drowning} Something has {hero} by the ankle, and the water closes overhead."
  - "{needs: not drowning} {Hero} has time for half a breath, and is under."
  - "{needs: not drowning} The sea stands up, takes {hero}, and lies down."
  - "{needs: drowning} {Monster} takes a fresh hold and goes deeper."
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
        retold:
          - It is very green down here, and then it is black.
          - "{Hero}’s chest begins to burn."
      - when: success
        actions: [attack, defend]
        effects: [{lose: drowning}]
        story: "{Hero} kicks loose and breaks the surface."
        retold:
          - "{Hero} slips the hold and comes up roaring."
          - The sea gives {hero} back, for now.
          - "{Hero} finds out which way is up, and goes there."
      - when: failure
        actions: [attack, defend]
        effects: [{count: drowning}]
        story: "{Hero} claws for the surface, and it comes no nearer."
        retold:
          - The light overhead is the size of a coin.
          - "{Hero} fights the hold, and spends air on it."
          - A mouthful of the sea goes down.
      - when: counter-full
        effects: [{kill: hero}]
        story: The last bubbles go up alone.
        retold:
          - "{Hero} breathes in at last, and it is water."
