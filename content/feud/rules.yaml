# Every number of the rules. A game that extends this one gives only what differs.
# The names of difficulties, weights, locations and injuries are terms in words.yaml.

# Two close readings of the SRD, which move the odds a good deal.
options:
  armour_lowers: row    # Each armour die that saves lowers the injury by a row, or the damage by a point.
  death_save: before    # The Save counts the Tear and Weary from before the blow, or from after it.

test: {per_point: 5, always_succeeds: 5, always_fails: 95, crit_every: 5}
save_dice: 3
death_dice: 4
most_marks: 4
coins_per_load: 250

difficulties: {easy: 17, fair: 14, even: 10, hard: 8, very-hard: 6, nearly-impossible: 3}

fray:
  initiative: 10
  initiative_dice: {ambushing: 2, expected: 3, surprised: 4}
  charge: d6
  run: 2
  outnumbered: 10
  range_band: 10
  shooting_engaged: 10
  mount_speed: 12
  rounds_a_minute: 10
  most_rounds: 100
  # The field, in hexes, and how far apart a rolled encounter starts.
  width: 21
  height: 11
  distance: 2d6+4

# A row for each grade of attack. The columns are no defence, then CF, F, S and CS.
duel:
  CF: [Miss, Both-, Atk-, Def+, Def+*]
  F: [Atk, Def-, Miss, Def, Def+]
  S: [Atk+, Atk+, Atk, Def, Def+]
  CS: [Atk+*, Atk+*, Atk+, Atk, Def]

weights:
  super-light: {load: 0, dice: 2, keep: lowest}
  light: {load: 1, dice: 1}
  medium: {load: 2, dice: 2}
  heavy: {load: 3, dice: 3}
  super-heavy: {load: 4, dice: 4}

bonuses: {strong: 1, unarmoured: 1, head: 1, failed_counter: 1}
aim: 3
armour_saves_on: 6

locations:
  foot: {up_to: 1, part: leg}
  calf: {up_to: 2, part: leg}
  thigh: {up_to: 3, part: leg}
  stomach: {up_to: 4, part: trunk}
  hand: {up_to: 5, part: arm}
  forearm: {up_to: 6, part: arm}
  upper-arm: {up_to: 7, part: arm}
  chest: {up_to: 9, part: chest}
  head: {up_to: 10, part: head}

face: {jaw: 1, mouth: 3, cheek: 5, nose: 6, eye: 7, ear: 8, forehead: 10}

injuries:
  unscathed: {at_least: 0}
  scathing: {at_least: 1}
  minor: {at_least: 2, tear: 1}
  serious: {at_least: 4, tear: 2, stumbles: yes}
  grievous: {at_least: 6, tear: 3, stumbles: yes, bleeds: yes}
  lethal: {at_least: 7, tear: 4, stumbles: yes, bleeds: yes, deadly: yes}

# A repair costs the price times the Marks, divided by repair_share.
rest: {hour: d6, night: d10, heals: 1, repair_share: 8}

fame:
  xp_per_mark: 4
  xp_per_bad_mark: 1
  oath_awe: 1
  questions: [played, explored, defeated, handled, oath]

creation:
  stats: 4d6dl1
  silver: 3d6x10
  marks: 1
  name_table: name
  past_table: past
  oath_table: oath
  # A rolled hero buys one thing at each stop: any that they can afford and use, or the first.
  # They leave whatever would give them more Weary Marks than `weary`.
  shopping:
    - items: [battleaxe, broadsword, flail, greatsword, handaxe, mace, poleaxe, quarterstaff, shortsword,
              spear, two-handed-axe, warhammer, longbow, shortbow, sling]
      weary: 4
    - {items: [shortsword, dagger], weary: 1}
    - {items: [bandages], weary: 1}
    - {items: [mail, leather, padded, cloth], take: first, weary: 1}
    - {items: [mail-cowl, leather-cowl, padded-cowl, cloth-cowl], take: first}
    - {items: [round-shield, heater-shield, buckler]}
    - {items: [flint-and-steel, dice, tallow-candle, day-ration]}
    - {items: [hemp-rope, torches, crowbar, sleeping-bag, snare]}
    - {items: [backpack, sack], take: first}

encounter_tables: [situation, ground, twist]

# A foe's danger is judged by so many duels with each of these typical heroes. `panel: none` rates nobody.
rating: {duels: 150, distance: 8}
panel:
  - {BODY: 14, MOVE: 11, GRIT: 12, weapon: battleaxe, armour: padded, helm: leather cowl}
  - {BODY: 12, MOVE: 11, GRIT: 14, weapon: broadsword, off_hand: round shield, armour: padded, helm: padded cowl}
  - {BODY: 11, MOVE: 14, GRIT: 12, weapon: spear, spare: dagger, armour: cloth, helm: leather cowl}

# A reputation applies to every roll that carries one of its tags. The fray's own tags are the
# three stats, strike, shoot, throw, attack, block, dodge, counter, defence, grapple, initiative,
# stun and death; spd and load shift those numbers. Any other tag is for Tests that you call.
reputations:
  swift: {name: Swift, helps: [spd], opposite: slow}
  strong-back: {name: Strong-backed, helps: [load], hinders: [stealth], opposite: weak}
  keen-eye: {name: Keen-eyed, helps: [shoot, sight], opposite: careless}
  hard-head: {name: Hard-headed, helps: [stun], hinders: [talk], opposite: weak}
  stubborn: {name: Hard to Kill, helps: [death], opposite: weak}
  wary: {name: Wary, helps: [initiative, sight], hinders: [trust], opposite: careless}
  slippery: {name: Slippery, helps: [dodge, stealth], hinders: [trust], opposite: slow}
  steadfast: {name: Steadfast, helps: [block, trust], opposite: coward}
  hot-blood: {name: Hot-blooded, helps: [strike, threats], hinders: [talk], opposite: coward}
  duellist: {name: Duellist, helps: [counter], opposite: coward}
  fair-spoken: {name: Fair-spoken, helps: [talk], hinders: [threats], opposite: liar}
  wayfinder: {name: Wayfinder, helps: [wilds], opposite: careless}
  slow: {name: Slow, hinders: [spd], negative: yes}
  weak: {name: Weak, hinders: [load], negative: yes}
  careless: {name: Careless, hinders: [sight, initiative], negative: yes}
  coward: {name: Coward, hinders: [threats, trust], negative: yes}
  liar: {name: Liar, hinders: [talk, trust], negative: yes}
  half-blind: {name: Half-blind, hinders: [attack, defence, sight], negative: yes}
  oathbreaker: {name: Oathbreaker, hinders: [trust], negative: yes, permanent: yes}
  lost-right-arm: {name: Lost Right Arm, hinders: [climb], negative: yes, permanent: yes}
  lost-left-arm: {name: Lost Left Arm, hinders: [climb], negative: yes, permanent: yes}
  lost-right-leg: {name: Lost Right Leg, hinders: [climb], negative: yes, permanent: yes}
  lost-left-leg: {name: Lost Left Leg, hinders: [climb], negative: yes, permanent: yes}
