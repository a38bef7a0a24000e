name: Gnash
flavour: It bites, shakes, and leaves the wound to do the rest.
story: "{Monster} gets {monster.their} teeth into {hero} and shakes."
retold:
  - "{needs: not bleeding} The jaws close on {hero}’s leg, and leave it running."
  - "{needs: not bleeding} {Monster} darts in low and opens a vein."
  - "{needs: bleeding} {Monster} goes back to the same bite."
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
        retold:
          - "{Hero}’s boot is filling."
      - when: success
        actions: [defend, feint]
        effects: [{lose: bleeding}]
        story: "{Hero} steals a moment to knot a rag over the bite."
        retold:
          - "{Hero} tears off a sleeve and ties the wound shut."
          - A fistful of cloak stops the bleeding.
