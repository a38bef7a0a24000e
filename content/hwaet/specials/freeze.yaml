name: Freeze
flavour: One breath, and your sweat turns to glass.
story: "{Monster} breathes out, and rime closes over {hero}."
retold:
  - "{needs: not frozen} A white breath rolls down, and {hero} is fixed in mid-stride."
  - "{needs: not frozen} {Monster} sighs, and {hero} is ice from the boots up."
  - "{needs: frozen} {Monster} breathes on another coat."
effects:
  - gain: frozen
conditions:
  frozen:
    name: frozen
    timer: d4
    restarts: yes
    allows: []
    escape: thaw and may act
    triggers:
      - when: before-action
        effects:
          - test: LCK
            target: 8
            success: [{lose: frozen}]
