# The price lists. Costs are in silver. A game that extends this one gives only what differs.

melee:
  battleaxe: {name: Battleaxe, attack: 20, defence: 10, type: medium, cost: 10, damage: [slashing], one_handed: 10, icon: material/axe-battle}
  broadsword: {name: Broadsword, attack: 15, defence: 10, type: medium, cost: 12, damage: [slashing, piercing], counter: 10}
  club: {name: Club, attack: 15, defence: 5, type: light, cost: 5, damage: [bludgeoning], icon: material/mace}
  dagger: {name: Dagger, attack: 5, defence: 5, type: light, cost: 5, damage: [piercing], icon: material/knife-military}
  flail: {name: Flail, attack: 20, defence: 10, type: medium, cost: 8, damage: [bludgeoning], icon: material/mace}
  greatsword: {name: Greatsword, attack: 25, defence: 10, type: heavy, cost: 40, damage: [slashing, piercing], one_handed: 20}
  glaive: {name: Glaive, attack: 25, defence: 10, type: super-heavy, cost: 50, damage: [slashing], one_handed: 25, long: yes, icon: material/spear}
  handaxe: {name: Handaxe, attack: 10, defence: 5, type: light, cost: 6, damage: [slashing], icon: material/axe}
  javelin: {name: Javelin, attack: 15, defence: 5, type: medium, cost: 5, damage: [piercing], one_handed: 10, icon: material/spear}
  lance: {name: Lance, attack: 25, defence: 5, type: heavy, cost: 30, damage: [piercing], one_handed: 15, icon: material/spear}
  mace: {name: Mace, attack: 15, defence: 5, type: medium, cost: 8, damage: [bludgeoning], icon: material/mace}
  pike: {name: Pike, attack: 25, defence: 5, type: heavy, cost: 15, damage: [piercing], one_handed: 25, long: yes, icon: material/spear}
  poleaxe: {name: Poleaxe, attack: 25, defence: 5, type: super-heavy, cost: 20, damage: [piercing, slashing], one_handed: 25, long: yes, icon: material/axe-battle}
  quarterstaff: {name: Quarterstaff, attack: 20, defence: 15, type: medium, cost: 5, damage: [bludgeoning], one_handed: 10, icon: material/slash-forward}
  shortsword: {name: Shortsword, attack: 10, defence: 5, type: light, cost: 8, damage: [slashing, piercing], counter: 15}
  spear: {name: Spear, attack: 20, defence: 10, type: medium, cost: 4, damage: [piercing], one_handed: 10, icon: material/spear}
  two-handed-axe: {name: Two-handed axe, attack: 20, defence: 10, type: heavy, cost: 25, damage: [slashing], one_handed: 15, icon: material/axe-battle}
  warhammer: {name: Warhammer, attack: 15, defence: 5, type: heavy, cost: 25, damage: [bludgeoning], one_handed: 10, icon: material/hammer}
  unarmed: {name: Unarmed, attack: 0, defence: 10, type: super-light, cost: 0, damage: [bludgeoning], icon: material/hand-back-right}

shields:
  buckler: {name: Buckler, attack: 5, defence: 15, type: light, cost: 10, damage: [bludgeoning], hits_as: super-light, icon: material/record-circle-outline}
  heater-shield: {name: Heater shield, attack: 5, defence: 20, type: medium, cost: 15, damage: [bludgeoning], hits_as: light, carried_as: light, icon: material/shield-half-full}
  round-shield: {name: Round shield, attack: 10, defence: 20, type: medium, cost: 15, damage: [bludgeoning], hits_as: light, icon: material/record-circle}
  kite-shield: {name: Kite shield, attack: 5, defence: 25, type: heavy, cost: 20, damage: [bludgeoning], hits_as: light, icon: material/shield-cross}
  tower-shield: {name: Tower shield, attack: 5, defence: 25, type: super-heavy, cost: 30, damage: [bludgeoning], hits_as: light, icon: material/shield}

# A row with the id of a melee weapon is that weapon, thrown. Damage is piercing unless it is given.
# `reload` is in actions, and `moving` and `charge_throw` are penalties.
ranged:
  crossbow: {name: Crossbow, range: 20, type: heavy, cost: 50, moving: 10, reload: 1, ammunition: bolts, two_hands: yes}
  dagger: {name: Dagger, range: BODY/2, type: light, cost: 5}
  handaxe: {name: Handaxe, range: BODY/2, type: light, cost: 6, damage: [slashing], charge_throw: 10}
  javelin: {name: Javelin, range: BODY, type: medium, cost: 5, charge_throw: 10}
  longbow: {name: Longbow, range: 25, type: heavy, cost: 30, moving: 20, needs_body: 15, ammunition: arrows, two_hands: yes}
  shortbow: {name: Shortbow, range: 20, type: medium, cost: 15, moving: 20, charge_after: yes, ammunition: arrows, two_hands: yes}
  sling: {name: Sling, range: 15, type: light, cost: 1, moving: 20, icon: material/lasso}
  spear: {name: Spear, range: BODY, type: medium, cost: 4}
  thrown-melee: {name: Any other weapon, range: 2}
  powder-gun: {name: Powder gun, range: 15, type: medium, cost: 200, reload: 3, no_defence: yes, two_hands: yes, icon: material/flare}
  powder-rifle: {name: Powder rifle, range: 20, type: heavy, cost: 300, reload: 3, no_defence: yes, two_hands: yes, icon: material/flare}

# `bludgeoning` is extra AC against that kind of damage.
armour:
  cloth: {name: Cloth, ac: 0, type: super-light, load: 1, cost: 15}
  padded: {name: Padded, ac: 2, type: light, load: 2, cost: 30, bludgeoning: 2}
  leather: {name: Leather, ac: 3, type: medium, load: 4, cost: 55}
  mail: {name: Mail, ac: 4, type: heavy, load: 6, cost: 75, icon: material/link-variant}
  full-mail: {name: Full mail, ac: 6, type: heavy, load: 8, cost: 100, bludgeoning: 2, icon: material/link-variant}
  scale: {name: Scale, ac: 8, type: heavy, load: 10, cost: 150, bludgeoning: 2, icon: material/layers-triple}
  half-plate: {name: Half plate, ac: 10, type: heavy, load: 8, cost: 200, bludgeoning: 2, icon: material/shield-account}
  plate: {name: Plate, ac: 12, type: super-heavy, load: 10, cost: 350, bludgeoning: 2, icon: material/shield-account}

# A helm is a form in a material. The form adds to the AC, and multiplies the cost and the load.
helm_forms:
  cap: {name: Cap, ac: -2, cost: 1, load: 0.25, materials: [cloth, padded, leather, plate]}
  cowl: {name: Cowl, ac: 0, cost: 1.5, load: 0.5, materials: [cloth, padded, leather, mail]}
  half-helm: {name: Half helm, ac: 1, cost: 2, load: 1, materials: [leather, scale, plate]}
  full-helm: {name: Full helm, ac: 2, cost: 4, load: 2, materials: [leather, scale, plate]}
  great-helm: {name: Great helm, ac: 4, cost: 5, load: 2.5, materials: [plate], reputation: half-blind}

helm_materials:
  cloth: {name: Cloth, ac: 0, type: super-light, load: 0, cost: 1}
  padded: {name: Padded, ac: 1, type: light, load: 0.25, cost: 5, bludgeoning: 2, liner: yes}
  leather: {name: Leather, ac: 2, type: medium, load: 0.5, cost: 10}
  mail: {name: Mail, ac: 3, type: heavy, load: 1, cost: 20}
  scale: {name: Scale, ac: 4, type: heavy, load: 2, cost: 25}
  plate: {name: Plate, ac: 6, type: heavy, load: 2, cost: 50}

supplies:
  arrows: {name: Arrows, cost: 20, load: 1, bundle: 20}
  backpack: {name: Backpack, cost: 5}
  bandages: {name: Bandages, cost: 10, load: 1, bundle: 5}
  bolts: {name: Bolts, cost: 20, load: 1, bundle: 10}
  bottle: {name: Bottle, cost: 5, load: 0.25}
  bullseye-lantern: {name: Bullseye lantern, cost: 12, load: 1}
  cart: {name: Cart, cost: 50}
  checkers: {name: Checkers, cost: 5, load: 1}
  compass: {name: Compass, cost: 100, load: 0.25}
  crowbar: {name: Crowbar, cost: 5, load: 1}
  day-ration: {name: Day ration, cost: 5, load: 0.5}
  dice: {name: Dice, cost: 2, load: 0.25}
  flask-of-oil: {name: Flask of oil, cost: 5, load: 1}
  flint-and-steel: {name: Flint and steel, cost: 5, load: 0.25}
  grappling-hook: {name: Grappling hook, cost: 10, load: 1}
  hammer-and-stakes: {name: Hammer and stakes, cost: 5, load: 1}
  hemp-rope: {name: Hemp rope 50 ft, cost: 5, load: 1}
  hooded-lantern: {name: Hooded lantern, cost: 7, load: 1}
  iron-spike: {name: Iron spike, cost: 3, load: 1}
  large-iron-box: {name: Large iron box, cost: 30, load: 4}
  large-metal-mirror: {name: Large metal mirror, cost: 10, load: 2}
  large-wooden-chest: {name: Large wooden chest, cost: 15, load: 4}
  local-map: {name: Local map, cost: 20, load: 0.25}
  lockpicks: {name: Lockpicks, cost: 25, load: 1}
  manacles: {name: Manacles, cost: 5, load: 1}
  map-case: {name: Map case, cost: 5, load: 0.5}
  net: {name: Net, cost: 10, load: 1}
  portable-laboratory: {name: Portable laboratory, cost: 150, load: 4}
  quiver: {name: Quiver, cost: 2}
  sack: {name: Sack, cost: 1}
  shovel: {name: Shovel, cost: 5, load: 1}
  silk-rope: {name: Silk rope 50 ft, cost: 70, load: 1}
  skis-and-poles: {name: Skis and poles, cost: 15, load: 2}
  sled: {name: Sled, cost: 20, load: 2}
  sleeping-bag: {name: Sleeping bag, cost: 2, load: 1}
  small-iron-box: {name: Small iron box, cost: 15, load: 2}
  small-metal-mirror: {name: Small metal mirror, cost: 5, load: 1}
  small-silver-mirror: {name: Small silver mirror, cost: 20, load: 0.5}
  small-wooden-chest: {name: Small wooden chest, cost: 8, load: 2}
  snare: {name: Snare, cost: 1, load: 1}
  tallow-candle: {name: Tallow candle, cost: 1, load: 0.25}
  ten-foot-pole: {name: Ten-foot pole, cost: 5, load: 1}
  tent: {name: Tent, cost: 15, load: 4}
  tinderbox: {name: Tinderbox, cost: 10, load: 0.25}
  torches: {name: Torches, cost: 1, load: 1, bundle: 4}
  trail-ration: {name: Trail ration, cost: 2, load: 1}
  wagon: {name: Wagon, cost: 150}
  waterskin: {name: Waterskin, cost: 15, load: 1}
  wax-candle: {name: Wax candle, cost: 2, load: 0.25}
  wooden-shovel: {name: Wooden shovel, cost: 5, load: 1}

livestock:
  chicken: {name: Chicken, cost: 1}
  cow: {name: Cow, cost: 10}
  dog: {name: Dog, cost: 15}
  donkey: {name: Donkey, cost: 8, mount: yes}
  draught-horse: {name: Draught horse, cost: 30, mount: yes}
  goat: {name: Goat, cost: 3}
  hawk: {name: Hawk, cost: 20}
  lantern-boy: {name: Lantern boy, cost: 0}
  mule: {name: Mule, cost: 20, mount: yes}
  ox: {name: Ox, cost: 15}
  pigeon: {name: Pigeon, cost: 1}
  piglet: {name: Piglet, cost: 1}
  pig: {name: Pig, cost: 3}
  pony: {name: Pony, cost: 15, mount: yes}
  riding-horse: {name: Riding horse, cost: 25, mount: yes}
  sheep: {name: Sheep, cost: 2}
  songbird: {name: Songbird, cost: 25}
  war-horse: {name: War horse, cost: 200, mount: yes}
