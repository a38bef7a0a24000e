name: Blinding Spit
flavour: White, warm, and very well aimed.
story: "{Monster} spits, and {hero} does not blink in time."
effects:
  - gain: blinded
conditions:
  blinded:
    name: blinded
    timer: d4
    restarts: yes
    roll: -4
