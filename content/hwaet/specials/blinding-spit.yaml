name: Blinding Spit
flavour: White, warm, and very well aimed.
story: "{Monster} spits, and {hero} does not blink in time."
retold:
  - "{needs: not blinded} {Monster} purses {monster.their} lips, and the world goes white."
  - "{needs: not blinded} {Hero} ducks the wrong way, and gets it in both eyes."
  - "{needs: blinded} Another warm mouthful lands on top of the last."
  - "{needs: blinded} {Monster} spits again, to be thorough."
effects:
  - gain: blinded
conditions:
  blinded:
    name: blinded
    timer: d4
    restarts: yes
    roll: -4
