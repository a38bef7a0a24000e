name: Correction
flavour: It is “fewer”.
story: "{Monster} repeats what {hero} just said, properly."
retold:
  - “Whom,” says {monster}.
  - "{Monster} would like to know what “literally” was doing there."
  - "{Monster} spells it."
effects:
  - damage: 1
  - gain: self-conscious
conditions:
  self-conscious:
    name: self-conscious
    timer: 3
    restarts: yes
    roll: -2
    damage_dealt: -1
