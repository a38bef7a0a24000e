name: Long Silence
flavour: Radio hates a gap. Can you leave it alone?
story: "{Monster} says nothing at all, for a very long time."
effects:
  - test: DEX
    target: 9
    success: {heal: 1}
    failure: {damage: 3}
