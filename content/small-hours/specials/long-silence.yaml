name: Long Silence
flavour: Radio hates a gap. Can you leave it alone?
story: "{Monster} says nothing at all, for a very long time."
retold:
  - There is only the wind, and {hero} watching the needle.
  - "{Monster} appears to be thinking. It could be anything."
  - Another silence comes in, like a tide.
effects:
  - test: DEX
    target: 9
    success: {heal: 1}
    failure: {damage: 3}
