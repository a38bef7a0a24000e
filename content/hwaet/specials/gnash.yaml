name: Gnash
flavour: It bites, shakes, and leaves the wound to do the rest.
story: "{Monster} gets its teeth into {hero} and shakes."
effects:
  - gain: bleeding
conditions:
  bleeding:
    name: bleeding
    escape: bind the wound
    triggers:
      - when: round-start
        effects: [{damage: 1}]
        story: The bite runs red.
      - when: success
        actions: [defend, feint]
        effects: [{lose: bleeding}]
        story: "{Hero} steals a moment to knot a rag over the bite."
