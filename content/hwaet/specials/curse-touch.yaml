name: Curse Touch
flavour: Five cold fingers, and five black marks that never fade.
story: "{Monster} lays a cold hand on {hero}, almost gently."
retold:
  - The cold fingers find {hero}’s wrist, and leave their five marks.
  - "{Monster} pats {hero} on the cheek, like an uncle, and the cold goes all the way in."
  - "{Hero} feels the dead hand close, and something go out through it."
effects:
  - one_of:
      - {stat: STR, becomes: 0, lock: yes}
      - {stat: DEX, becomes: 0, lock: yes}
      - {stat: CUN, becomes: 0, lock: yes}
      - {stat: LCK, becomes: 0, lock: yes}
