name: Throw
flavour: The floor arrives first. Her knife is not far behind.
story: "{Monster} lifts {hero} bodily and throws."
effects:
  - damage: d4
  - gain: prone
conditions:
  prone:
    name: prone
    allows: [defend, feint]
    escape: stand up
    triggers:
      - when: success
        effects: [{lose: prone}]
        story: "{Hero} gets a knee under, then a foot."
      - when: failure
        suits: [spades]
        effects: [{lose: prone}, {gain: pinned}]
        story: "{Monster} kneels on {hero} and draws a knife."
  pinned:
    name: pinned
    allows: [attack]
    escape: break free and stand up
    triggers:
      - when: success
        effects: [{lose: pinned}]
        story: "{Hero} heaves, and the knife skids off stone."
      - when: failure
        effects: [{kill: hero}]
        story: The knife comes down.
