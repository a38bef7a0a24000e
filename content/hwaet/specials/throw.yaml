name: Throw
flavour: The floor arrives first. Her knife is not far behind.
story: "{Monster} lifts {hero} bodily and throws."
retold:
  - "{Monster} gets a grip, and {hero} lands some way off."
  - "{Hero} sees the world go by upside down, and then arrive."
  - "{Monster} takes {hero} by the belt and finds something hard to throw {hero.them} at."
  - "{needs: prone} {Monster} picks {hero} up, only to put {hero.them} down harder."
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
        retold:
          - "{Hero} climbs back onto {hero.their} feet."
          - "{Hero} rolls clear and stands."
          - "{Hero} is up again, a piece at a time."
          - "{Hero} declines to stay down."
      - when: failure
        suits: [spades]
        effects: [{lose: prone}, {gain: pinned}]
        story: "{Monster} kneels on {hero} and draws a knife."
        retold:
          - "{Monster} sits down on {hero}’s chest, and out comes the knife."
  pinned:
    name: pinned
    allows: [attack]
    escape: break free and stand up
    triggers:
      - when: success
        effects: [{lose: pinned}]
        story: "{Hero} heaves, and the knife skids off stone."
        retold:
          - The knife meets a buckle, and {hero} throws {monster.them} off.
      - when: failure
        effects: [{kill: hero}]
        story: The knife comes down.
        retold:
          - "{Monster} has used that knife before, and needs one try."
