terms:
  hero: host
  monster: caller
  heir: stand-in
  battle: call
  round: minute
  damage: strain
  HP: {name: Steam, plural: Steam}
  stat: knack
  action: move
  bonus: trick
  condition: snag
  opening: cue
  repeat-die: {name: rut die, plural: rut dice}
  target: pitch
  STR: Wit
  DEX: Calm
  CUN: Charm
  LCK: Nerve
  attack: Retort
  defend: Listen
  feint: Banter
  gambit: Home Truth
  special: Quirk
  rant: Rant
  stonewall: Stonewall
  ramble: Ramble
  might: Perfect Comeback
  sidestep: Delay Button
  foresight: Screening Notes
  fortune: What I Meant Was

about:
  attack: Say the clever thing.
  defend: Let them hear themselves.
  feint: Warm them up for the next line.
  gambit: Say what nobody else will.

names:
  victory: Goodnight, [[monster]]
  death: Dead air
  mutual: Mutual silence
titles:
  kit: Kit for one night
  journal: "[[Battle]] log"
  notes: Station log
downloads:
  heroes: Rolled, named and on in five.
sheet:
  slain: "[[Monsters]] seen off"
rule:
  gambit_success: The [[monster]] hangs up, whatever the suit.
  gambit_failure: You are off the air.
  gambit_cost: You lose {cost} {stat} for good; if that leaves you none, you are off the air too.
round:
  ongoing: Take any [[damage]] that [[a condition]] deals at the start of the [[round]]. At 0 [[HP]] you are off the air.
  timers: If you are both still talking, cross [[a round]] off each timed [[condition]], unless it began this [[round]].
brief:
  monster_opening: they gain [[an opening]]
  full_special: suffer their [[special]]
  half_special: suffer their [[special]] at half [[damage]]
effect:
  hero_kill: are off the air
  monster_kill: hangs up

report:
  title: "{hero} takes [[a battle]] from {monster}"
  victory: "{Monster} rings off after {rounds}. {Hero} is still on the air, with {hp} [[HP]]."
  death: "After {rounds}, {hero} has nothing left. {Monster} has {hp} [[HP]] to spare, and is still talking."
  mutual: After {rounds}, both {hero} and {monster} have said all there is to say.
  unfinished: After {rounds}, the line is still open.

fight:
  title: Go live
  again: Next [[monster]]
  sagas: Shifts
  new: New shift
  unreadable: Unreadable shift
  hero_dies: "{Name} is off the air: {cause}."
  monster_dies: "{Name} hangs up: {cause}."

saga:
  title: "{Hero}’s shift"
  slew: Saw off {monsters}.
  fell: Silenced by {monster}.
  lives: Still on the air.

story:
  hit:
    - "{Hero} gets a word in, and it is the right one."
    - There is a pause on the line. That one landed.
    - "{Monster} starts a sentence and cannot find the end of it."
  trade_ahead:
    - They talk over each other, and {hero} has the better microphone.
    - "{Hero} takes an insult and returns it with interest."
  trade_behind:
    - They talk over each other, and {monster} has had more practice.
    - "{Hero} scores a small point and is made to regret it."
  trade_even: They talk over each other, to no one’s credit.
  struck:
    - "{Monster} says something that {hero} will think about in the bath."
    - "{Hero} has an answer to that, and will think of it tomorrow."
    - "{Monster} is getting louder, and it is working."
  recover:
    - "{Hero} leans back and finds the tea still warm."
    - For a moment it is almost a pleasant conversation.
  hero_opening:
    - "{Hero} gets a laugh out of {monster}, who did not mean to give it."
    - "{Monster} lets something slip, and {hero} writes it down."
  monster_opening:
    - "{Monster} has wandered somewhere that {hero} is not ready for."
    - "{Hero} loses the thread, and {monster} picks it up."
  free_opening: "{Monster} has the floor, and spreads out on it."
  special_again:
    - "{Monster} does it again."
    - "{Hero} knows what is coming this time, and it does not help."
  glancing: "{Hero} fluffs the line, but some of it gets through."
  grazed: It takes a joke at {hero}’s own expense.
  monster_recovers: This could go on for some time.
  recovers: "{Hero} snaps out of it."
  held_off:
    - "{Hero} lets it all go by, pleasantly."
    - “Mm,” says {hero}, and it is exactly right.
    - Nothing that {monster} tries gets a rise.
  nothing: The line hums.
  in_vain:
    - The line hums.
    - Both say a good deal, and none of it sticks.
    - Somewhere, a lorry driver changes station.
  helpless:
    - "{Hero} can only sit there."
  multiply: "{Hero} has been saving this one."
  avoid: "{Hero} finds the button just in time."
  peek: "{Hero} glances at the notes."
  reroll_won: “Let me put that another way,” says {hero}, and does.
  reroll_lost: “Let me put that another way,” says {hero}, and makes it no better.
  gambit_won: "{Hero} says the true thing, quietly. There is a long breath, a thank-you, and a click."
  gambit_lost: "{Hero} says the true thing, and it turns out not to be true."
  last_luck: It cost too much to say. The headphones are left on the desk.
  slain:
    - "{Monster} supposes it is getting late."
    - There is a click, and a dial tone.
  fallen:
    - "{Hero} reaches for the fader."
    - "{Hero} has no more words tonight."
