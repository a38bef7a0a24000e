# Every word that the rules print. [[term]] places a term, and {slot} a number or a name.
# A capital letter in either gives a capital letter in the text.

terms:
  hero: {name: hero, plural: heroes}
  monster: monster
  heir: {name: heir, article: an}
  battle: battle
  round: round
  damage: damage
  HP: {name: HP, plural: HP, long: hit points}
  stat: stat
  action: action
  bonus: bonus
  condition: condition
  opening: opening
  repeat-die: {name: repeat die, plural: repeat dice}
  target: target
  STR: {name: STR, long: Strength}
  DEX: {name: DEX, long: Dexterity}
  CUN: {name: CUN, long: Cunning}
  LCK: {name: LCK, long: Luck}
  attack: Attack
  defend: Defend
  feint: Feint
  gambit: Gambit
  special: Special
  might: Mighty Blow
  sidestep: Sidestep
  foresight: Foresight
  fortune: Second Chance

# What `remove: [narration]` in game.yaml silences.
narration: [about, story, teach, fight.help, odds.panel, report.scarred, sheet.hp_hint, sheet.choose_bonus, report.key, report.victory, report.death, report.mutual, report.unfinished]

# As in the shared words.yaml. What prints a private phrase is marked as a draft until that is reworded.
marked:
  private: [balance]
  labels:
    - [names.article, names.nameless, names.monster_does, names.use, rule.in_a_row, brief.nothing, titles.heroes]
    - [sheet.its_opening, sheet.avenging, odds.blows, odds.tactic_best, odds.tactic_sensible, odds.tactic_attack]
    - [odds.tactic_cautious, odds.tactic_random, balance.specialist, balance.specialist_with, balance.hp_for]
    - [report.title, report.dice, report.rerolled, report.discarded, report.vengeance, report.test, report.gained]
    - [report.gained_for, report.lost, report.marked, report.spent, report.opening, report.half, report.turning_point]
    - [teach.rule]
    - [fight.outcome, fight.half, fight.least, fight.unhurt, fight.hero_dies, fight.monster_dies, fight.none_left]
    - [fight.failed, fight.really_delete]
    # These only join pieces that have to be reworded.
    - [effect.hero, effect.monster, effect.both, effect.then, effect.timed, effect.instead, effect.entry]
    - [effect.your_stat, effect.that_stat, effect.in_that_stat, condition.if, condition.with_actions, condition.against]

about:
  attack: Wound it, and take what comes back.
  defend: Cover up and get your breath.
  feint: Risk a wound to set up a heavier blow.
  gambit: One roll, and one of you is dead.

names:
  article: the
  success: Success
  failure: Failure
  no_action: No [[action]]
  roll: "{die} + {stat}"
  hp: "{amount} [[HP]]"
  stat: "{stat} {amount}"
  you: You
  card: Card
  suit: Suit
  monster_does: The [[monster]]’s move
  rolled: Roll
  use: What it does
  nameless: the [[hero]]
  no_bonus: No [[bonus]]
  victory: Victory
  death: Death
  mutual: Both fall
  unfinished: Unfinished

titles:
  kit: Kit for an evening
  sheet: "[[Hero]] sheet"
  heroes: Ready-made [[heroes]]
  cards: Cards
  opponent_deck: "[[Monster]] deck"
  journal: Journal
  reference: Reference
  tables: Prompt tables
  encounter: Encounter
  round: Each [[round]]
  card_values: Card values
  repeat: "[[Repeat-die]]"
  openings: "[[Openings]]"
  bonuses: "[[Bonuses]]"
  notes: Your telling
  draw_hero: New [[hero]]
  draw_encounter: New encounter
  afterwards: After the [[battle]]

downloads:
  kit: All that one evening needs, in one file.
  rulebook: The complete rules, with every [[monster]] and table.
  sheet: A blank sheet to roll your own.
  heroes: Rolled, named and ready to die.
  cards: "[[Monster]], [[action]] and [[condition]] cards to cut out."
  opponent_deck: In place of playing cards, with the move and the [[target]] printed on each.
  journal: A page to record [[a battle]] on, [[round]] by [[round]].
  reference: The rules on one page, then the prompt tables.
  encounter: One [[monster]], with its story already rolled.

journal: {dice: Dice, note: Note}

sheet:
  name: Name
  hp: "[[HP.long]]"
  starting: At start
  hp_hint: Keep a coin on your current total.
  bonus: "[[Bonus]]"
  bonus_hint: Once per [[battle]].
  choose_bonus: Once per [[battle]]. Tick your highest [[stat]].
  spent: Spent
  your_opening: Yours
  its_opening: The [[monster]]’s
  conditions: "[[Conditions]]"
  rounds_left: "[[Rounds]] left"
  slain: "[[Monsters]] slain"
  marks: Marks
  lineage: Lineage
  parent: Child of
  avenging: Sworn to kill
  killed_by: Killed by
  last_words: Last words
  heir: "[[Heir]]"

# The rules in words. The numbers come from rules.yaml.
rule:
  roll_stats: Roll {dice} for each of {stats}.
  weak_stats: If none is above {at_most}, add {gain} to the [[stat]] of your choice.
  roll_hp: Roll {dice} and add {stat}. That is your starting [[HP]].
  feeble_stats: If you rolled no [[stat]] above {at_most}, take {gain} more.
  pick_bonus: Take the [[bonus]] of your highest [[stat]]. On a tie, choose.
  roll_story: Roll on the tables for {tables}, or invent your own.
  double: Double the [[damage]] that you deal this [[round]]. Decide after your roll.
  multiply: Multiply the [[damage]] that you deal this [[round]] by {size}. Decide after your roll.
  avoid: Cancel all the [[damage]] of one [[round]]’s outcome, once you know it. [[Conditions]] still land.
  avoid_some: Cancel up to {size} [[damage]] of one [[round]]’s outcome, once you know it. [[Conditions]] still land.
  peek: Look at the top card before you choose your [[action]]. Keep it, or discard it and face the next unseen.
  reroll: After seeing the card, roll your {die} again. The new roll stands.
  reroll_plus: After seeing the card, roll your {die} again and add {size}. The new roll stands.
  opening: If your [[action]] next [[round]] is {action}, add {roll} to the roll and {damage} to any [[damage]] that you deal.
  next_round: If next [[round]]’s card is a {suit}, add {target} to the [[target]] and {damage} to any [[damage]] that you take.
  any_card: Add {target} to next [[round]]’s [[target]], and if that card is a {suit}, add {damage} to any [[damage]] that you take.
  next_spade: When the next {suit} is drawn, add {target} to the [[target]] and {damage} to any [[damage]] that you take.
  gambit_success: The [[monster]] dies, whatever the suit.
  gambit_failure: You die.
  gambit_cost: You lose {cost} {stat} for good; if that leaves you none, you die too.
  repeat: When you choose the same [[action]] as last [[round]], roll the [[repeat-die]] as well. Add it to the [[target]], and to any [[damage]] that the outcome deals you.
  no_repeat: You may choose the same [[action]] as often as you like.
  in_a_row: In a row
  or_more: "{number}+"
  half: Half [[damage]] is rounded up, after any [[repeat-die]] is added. [[Conditions]] land in full.
  when_empty: Shuffle before each [[battle]], and again only if the deck runs out.
  every_round: Put the card back and shuffle after every [[round]].
  interlude_all: You regain all your [[HP]] and your [[bonus]], and every [[condition]] ends.
  interlude_some: You regain {amount} [[HP]] and your [[bonus]], and every [[condition]] ends.
  vengeance: Your [[heir]] adds {amount} to every [[action]] roll against the [[monster]] that killed you.

round:
  ongoing: Take any [[damage]] that [[a condition]] deals at the start of the [[round]]. At 0 [[HP]] you are dead.
  recover: Make any roll that [[a condition]] asks for before you act.
  choose: Choose your [[action]].
  roll: Roll {die} + its [[stat]], and draw a card. The card’s value is the [[target]]; reach it and you succeed.
  conditions: See whether that success or failure ends or worsens [[a condition]] that you have.
  outcome: Apply the outcome for your [[action]] and the card’s suit. Both sides’ [[damage]] lands at once.
  timers: If you both live, cross [[a round]] off each timed [[condition]], unless it began this [[round]].

# The outcome table's short forms. \_ is a space that never ends a line.
brief:
  deal: "deal\_{amount}"
  take: "take\_{amount}"
  heal: regain {amount} [[HP]]
  hero_opening: gain [[an opening]]
  monster_opening: it gains [[an opening]]
  full_special: suffer its [[special]]
  half_special: suffer its [[special]] at half [[damage]]
  nothing: nothing

# Pieces that are joined into the rules of a special.
effect:
  hero: you {does}
  monster: the [[monster]] {does}
  both: "{first}, and {second}"
  then: "{first}, then {second}"
  afterwards: "{first}. After that, {second}"
  sentence: "{Text}."
  nothing: nothing happens
  hero_damage: take {amount} [[damage]]
  monster_damage: takes {amount} [[damage]]
  hero_heal: regain {amount} [[HP]]
  monster_heal: regains {amount} [[HP]]
  hero_gain: are {condition}
  monster_gain: is {condition}
  timed: "{state} for {rounds}"
  instead: "{state} instead"
  hero_lose: are no longer {condition}
  monster_lose: is no longer {condition}
  hero_kill: die
  monster_kill: dies
  hero_opening: gain [[an opening]]
  monster_opening: gains [[an opening]]
  full_special: suffer its [[special]]
  half_special: suffer its [[special]] at half [[damage]]
  stat_down: lose {amount} {stat} for good
  stat_up: gain {amount} {stat}
  stat: "{does}"
  stat_becomes: "{stat} becomes {amount}"
  your_stat: your {stat}
  that_stat: that [[stat]]
  in_that_stat: in that [[stat]]
  stat_locked: "{change} and can never rise again"
  hero_locked: "{change} (it can never rise again)"
  count: gain a mark
  count_named: gain a mark for being {condition}
  test_success: "roll {roll}: on {target} or more, {success}"
  test_failure: "roll {roll}: on less than {target}, {failure}"
  test_both: "roll {roll}: on {target} or more, {success}; otherwise, {failure}"
  one_of: "roll {die}: {entries}"
  entry: on {face}, {effect}
  which_stat: "roll {die} for [[a stat]] ({stats}). {Effect}"

condition:
  when: "{when}, {effect}"
  if: if {cause}
  landing: at once
  round_start: at the start of each [[round]]
  before_action: before you choose each [[action]]
  success: you succeed
  failure: you fail
  with_actions: "{result} at {actions}"
  against: "{result} against a {suits}"
  forfeit: you give up your [[action]] for [[a round]]
  landing_again: "{special} lands again"
  timer_out: time runs out
  counter_full: at {count} marks
  cannot_act: you get no [[action]], but still face a card
  allows: you must choose {actions}
  roll: "{amount} to your [[action]] rolls"
  apply: apply {modifiers}
  target: "{amount} to every [[target]]"
  damage_dealt: "{amount} to any [[damage]] that you deal"
  damage_taken: "{amount} to any [[damage]] that an outcome deals you"
  restarts: if {special} lands again, the time starts afresh
  keeps_counting: a second {special} does not give you more time
  endless: this lasts until the [[battle]] ends
  of_monster: "[[monster]] {condition}"

fight:
  title: Fight
  begin: Begin
  another: Another [[hero]]
  spend: Use it
  save: Not now
  discard: Discard it
  keep: Keep it
  again: Fight again
  log: "[[Battle]] log"
  copy: Copy
  sagas: Sagas
  new: New saga
  chronicle: Chronicle
  journal: Journal
  hint: Hint
  best: Best
  thinking: Thinking…
  no_hint: No hint
  go_on: Continue
  close: Close
  the_end: The end
  save_file: Save file
  open_file: Open file
  delete: Delete
  really_delete: Delete “{title}”?
  cancel: Cancel
  not_kept: Nothing kept
  not_loaded: Not loaded
  retry: Try again
  unreadable: Unreadable saga
  newer: Newer format
  other_game: "Another game: {game}"
  changed: Rules changed
  outcome: outcome
  half: halved
  least: minimum
  labelled: "{label}: {text}"
  unhurt: "{name}: no [[damage]]"
  hero_dies: "{Name} dies: {cause}."
  monster_dies: "{Name} dies: {cause}."
  none_left: no {what} left
  because: "{what} ({cause})"
  failed: "{action} failed"
  help:
    not_kept: This browser will not store your play, so save a file before you leave.
    unreadable: It has been left as it was.
    newer: It is from a later version of this site, and has been left as it was.
    changed: This [[battle]] cannot go on as it began. All that has happened stays in the chronicle.
    replay: Save the file, and this command tells it in full.

odds:
  exact: Best play
  danger: Danger
  rating: "Danger {danger}/{most} · you win {chance}"
  panel: The chance given is that of a typical [[hero]] with no [[bonus]].
  method: Chances are for best play, and exact for a deck that is reshuffled every [[round]].
  chances: Your chances
  simulated: "The rest is from {battles} [[battles]] each with the real deck, give or take the 95% margin shown. Tactic: {tactic}."
  too_large: "{monster} cannot be solved exactly, as {why}. Its figure (≈) is simulated, with sensible play."
  unfinished: "[[A battle]] ends unfinished after {rounds}, which is not a victory."
  cause: Main killer
  blows: blows
  tactic_best: best play
  tactic_sensible: rules of thumb
  tactic_attack: always [[attack]]
  tactic_cautious: cautious
  tactic_random: random

balance:
  title: Balance report
  findings: Findings
  specialist: "[[a hero]] with {stat} {value}"
  specialist_with: "[[a hero]] with {stat} {value} and {bonus}"
  flat_floor: "{Hero} wins {chance} against anything by choosing {action} in the first [[round]]. Neither [[HP]] nor [[specials]] make any difference to that."
  floor: "{Hero} wins at least {chance} against every [[monster]] by starting with {action}, however poor the other [[stats]] are."
  rated: "{name} ({hp} [[HP]], beaten {chance} of the time)"
  range: The hardest [[monster]] is {hard}, and the easiest is {easy}.
  upset: "[[HP]] misleads: {frail} is harder than {stout}."
  pushover: "Almost no threat: {monsters}."
  hopeless: "Almost never beaten: {monsters}."
  dominant_action: "{action} dominates: it is the best choice {share} of the time."
  rare_action: "{action} is hardly ever the best choice ({share})."
  stat_range: One more {best} is worth most ({most} points of victory), and one more {worst} least ({least}).
  bonus_range: The strongest [[bonus]] is {best} ({most} points), and the weakest is {worst} ({least}).
  dominant: "{name} is worth more than twice any other."
  useless: "{name} is next to useless: it is worth less than half a point."
  skill: Best play wins {best} overall, where choosing {action} every [[round]] wins {mindless}.
  ranked: "[[Monsters]] ranked"
  ranked_caption: The panel’s chance of victory under best play, hardest first.
  hp_for: "[[HP]] for {chance}"
  hp_note: The last column gives the [[HP]] that comes nearest to the wanted chance, and the chance at that [[HP]]. It can fall short, since [[a gambit]] ignores [[HP]].
  worth: What each [[stat]] and [[bonus]] is worth
  baseline: Each change is made alone, to [[a hero]] with {hero} and no [[bonus]].
  worth_caption: Percentage points added to the chance of victory, averaged over the [[monsters]].
  play: How it is played
  actions_caption: How often each [[action]] is the best choice, in the panel’s [[battles]].
  tactic: Tactic
  against: Compared with {title}
  changed: "What differs: {things}."
  unchanged: No rule that decides [[a battle]] differs.
  none_shared: The two games have no [[monster]] in common.
  against_caption: The chance of victory now, and the change in points. The tick marks the other game. Each game is played by its own panel.
  how: Method
  method: "The panel has no [[bonuses]]: {panel}. Lengths, causes and tactics come from {battles} [[battles]] against each [[monster]] with the real deck; ± is the 95% margin."

report:
  title: "{hero} against {monster}"
  round: "#"
  dice: Dice and cards
  story: What happened
  fight: The [[battle]]
  rerolled: rerolled {face}
  discarded: discarded {card}
  vengeance: vengeance
  test: "{roll} against {target}"
  hurt: "{name} −{amount} [[HP]]"
  hurt_by: "{name} −{amount} [[HP]] ({condition})"
  healed: "{name} +{amount} [[HP]]"
  stat: "{stat} {before} → {after}"
  gained: now {condition}
  gained_for: "{condition} for {rounds}"
  lost: no longer {condition}
  marked: mark {marks} of {counter}
  spent: "{bonus} spent"
  opening: "[[opening]] for {name}"
  chance: Victory chance
  turning_point: Turning point.
  wounded: "{Hero} starts with only {hp} [[HP]]."
  scarred: "The win has a price: {hero} is left with {stats}."
  corrected: The table had {name} at {stated} [[HP]], and the report follows it. By the rules it is {ours}.
  departure: Not the best line.
  cost: "{Better} was better, by {points} points of victory."
  better_spend: using the [[bonus]]
  better_keep: saving the [[bonus]]
  better_discard: discarding the card
  better_face: keeping the card
  flawless: Every choice was as good as the best.
  key: "[[HP]] is shown as each [[round]] ends, first for {hero} and then for {monster}."
  last_words: “{words}”
  half: "{special} at half [[damage]]"
  victory: "{Monster} is dead after {rounds}, and {hero} is still standing, with {hp} [[HP]]."
  death: "{Hero} is dead after {rounds}. {Monster} has {hp} [[HP]] left."
  mutual: After {rounds}, {hero} and {monster} lie dead together.
  unfinished: After {rounds}, both are still standing.

saga:
  title: The saga of {hero}
  tree: Family tree
  heir: "{Parent}’s [[heir]] is {hero}."
  heir_is: "{Parent}’s [[heir]] is {hero}: {kin}."
  avenges: "{Hero} goes looking for {monster}, and adds {amount} to every roll against it."
  slew: Slew {monsters}.
  fell: Fell to {monster}.
  lives: Still living.

teach:
  rule: "Rule · {name}."
  suit: The card’s suit is what the [[monster]] does, and the outcome table says what follows.
  court: A jack counts 11, a queen 12, a king 13 and an ace 14.
  no_action: With no [[action]] there is no roll, but a card is still drawn.
  full_health: Nothing lifts [[HP]] past where it started.

# A report uses every wording of a phrase before it repeats one.
story:
  hit:
    - "{Hero} finds a gap and drives into it."
    - "{Monster} is too slow, and {hero} draws blood."
    - "{Hero} picks a spot and makes it count."
    - The blow goes home, and {monster} feels it.
    - There is nothing clever about it, and it lands.
    - "{Monster} turns a moment too late."
    - Something gives under the blow.
    - "{Hero} has the measure of it now, and strikes."
    - The shock of the hit runs all the way up {hero}’s arm.
    - "{Monster} makes a sound that is new to both of them."
  glancing:
    - The stroke is a poor one, but it marks {monster} all the same.
    - Off balance, {hero} still manages a shallow cut.
  trade_ahead:
    - They strike together, and {monster} has the worst of it.
    - "{Hero} accepts a scratch to give back something deeper."
    - Both connect, and {monster} reels.
    - Neither bothers to guard, and {hero} hits harder.
  trade_behind:
    - They strike together, and it is {hero} who staggers.
    - "{Hero} lands a blow and pays dearly for it."
    - A cut goes in, and a far worse one comes back.
    - "{Monster} takes the wound as the price of dealing a better."
  trade_even:
    - They strike together, and neither has the better of it.
    - Wound answers wound, measure for measure.
  struck:
    - "{Monster} comes straight through {hero}’s guard."
    - "{Hero} sees it coming and cannot get clear."
    - "{Monster} lashes out, and {hero} is in the way."
    - The blow comes from the side that {hero} was not watching.
    - There is a noise like a dropped sack, and it is {hero}.
  grazed:
    - It costs some skin to do it.
    - The trick is not free, and {hero} bleeds a little for it.
  recover:
    - "{Hero} covers up and gets a breath back."
    - For a moment nothing can reach {hero}, who needs it.
    - A few deep breaths, and {hero} is steadier.
    - The ringing in {hero}’s ears begins to fade.
  monster_recovers:
    - "{Monster} seems the fresher for it."
  recovers:
    - With a wrench, {hero} can move again.
    - Feeling comes back to {hero}, all of it painful.
  hero_opening:
    - "{Hero} shows one thing and means another, and {monster} believes it."
    - "{Monster} guesses wrong. {Hero} has been waiting for that."
    - "{Hero} plays at being finished, and {monster} grows careless."
    - A false start, beautifully done, leaves {monster} unready.
  monster_opening:
    - "{Monster} shifts, and {hero} is suddenly badly placed."
    - "{Hero} braces for the wrong thing."
    - Too late, {hero} sees that the gap was left on purpose.
    - It looked like a chance, and {monster} meant it to.
  free_opening: "{Monster} takes the time to find a better angle."
  special_first: "{Monster} uses {special}."
  special_again:
    - "{Monster} answers with {special} once more."
    - "{Special} worked before, and {monster} sees no reason to change."
    - Here comes {special} again, and knowing about it is no help.
  held_off:
    - Nothing gets past {hero} this time.
    - "{Hero} reads it well, and comes to no harm."
    - Whatever {monster} had in mind comes to nothing.
    - "{Hero} keeps a cool head and a whole skin."
  in_vain:
    - Each waits for the other, and nothing comes of it.
    - Much is attempted and nothing is hurt.
    - Neither finds a way in.
    - "{Monster} is not so easily had."
  nothing:
    - "{Monster} lets the chance go by."
  helpless:
    - "{Hero} can only watch."
    - "{Hero} strains, and cannot move."
    - Not so much as a finger will answer.
  multiply:
    - "{Hero} puts everything behind this one."
    - This is the blow that {hero} has been saving.
  avoid:
    - What should have been a wound passes a finger’s width from {hero}.
    - By some twist of the body, {hero} escapes the worst.
  peek:
    - "{Hero} watches {monster} for the smallest sign."
    - Something in the way that {monster} stands gives the game away.
  reroll_won:
    - Fate, asked politely, looks again and relents.
    - It is going wrong, and then a stone turns underfoot and it is not.
  reroll_lost:
    - Fate, asked to look again, says the same.
  gambit_won:
    - "{Hero} stakes everything on one stroke, and the stroke is true. {Monster} is dead before it falls."
    - It is a mad leap, and it should not work. {Monster} dies surprised.
    - "{Hero} drops all thought of living through this, and so reaches the heart of {monster}."
  gambit_lost:
    - "{Hero} stakes everything on one stroke. {Monster} was hoping for that."
    - It is a mad leap, and it falls a hand short.
    - There is one chance, and {hero} takes it, and it was not one.
  last_luck: It took the last of {hero}’s good fortune, and there is none left to live on.
  slain:
    - "{Monster} goes down, and stays down."
    - "{Monster} shudders once and is still."
    - That is the end of {monster}.
    - It takes {monster} some time to finish dying.
    - Whatever kept {monster} going goes out.
    - Nobody will need to run from {monster} again.
  fallen:
    - "{Hero} does not get up."
    - That is as far as {hero} goes.
    - The weapon slips from {hero}’s hand, and nobody picks it up.
    - For {hero}, the light goes.
