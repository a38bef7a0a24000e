name: Poison Spray
flavour: It falls like fine rain. Start counting your steps.
story: "{Monster} rears, and venom comes down on {hero} like rain."
retold:
  - "{needs: not poisoned} A fine mist settles on {hero}, and tastes of pennies. It is venom."
  - "{needs: not poisoned} {Monster} hisses, and the poison is in {hero}’s eyes and mouth."
  - "{needs: poisoned} More venom falls, on someone who had enough already."
  - "{needs: poisoned} {Monster} sprays again, and the very moss turns black."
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
        retold:
          - "{Hero} takes nine steps, and the poison takes the tenth."
