name: Curse Touch
flavour: Five cold fingers, and five black marks that never fade.
story: "{Monster} lays a cold hand on {hero}, almost gently."
effects:
  - one_of:
      - {stat: STR, becomes: 0, lock: yes}
      - {stat: DEX, becomes: 0, lock: yes}
      - {stat: CUN, becomes: 0, lock: yes}
      - {stat: LCK, becomes: 0, lock: yes}
