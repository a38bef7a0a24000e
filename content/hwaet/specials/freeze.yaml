name: Freeze
flavour: It breathes out, and your sweat turns to glass.
story: "{Monster} breathes out, and rime closes over {hero}."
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
