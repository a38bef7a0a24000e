name: Friendly Reminder
flavour: Nobody is saying anything about anybody’s contract.
story: "{Monster} mentions, in passing, how many people would love this slot."
retold:
  - "{Monster} has been hearing very good things about a podcast."
  - "{Monster} wonders whether the building would suit flats."
effects:
  - gain: in-charge
conditions:
  in-charge:
    name: in charge
    of: monster
    target: 2
    damage_taken: 1
    escape: read out the sponsor’s message, which ends this
    triggers:
      - when: forfeit
        effects: {lose: in-charge}
        story: "{Hero} speaks warmly, and at length, about mattresses."
        retold:
          - "{Hero} reads the piece about gutters as if it were scripture."
