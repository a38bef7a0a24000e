// Walks a duel's tables, which the rules engine exported. It keeps score and rolls dice, and knows no rules.

meadhall.Duel = class {
  constructor(hero, monsterId) {
    this.setup = meadhall.fight;
    this.hero = hero;
    this.monsterId = monsterId;
    this.monster = this.setup.monsters[monsterId];
    this.tables = meadhall.duels[this.monster.duel];
    this.most = { hero: hero.hp, monster: this.monster.hp };
    this.hp = { ...this.most };
    this.stats = [...hero.stats];
    this.locked = new Set();
    this.unspent = Object.keys(this.setup.bonuses).find((id) => this.setup.bonuses[id].stat === hero.bonus);
    this.deck = [];
    this.rounds = [];
    this.begin(0);
    this.walk();
  }

  get outcome() {
    return this.hp.hero ? (this.hp.monster ? "unfinished" : "victory") : this.hp.monster ? "death" : "mutual";
  }

  // For a question of "choose" the answer is an option's number; for the others 0 is yes and 1 is no.
  answer(number) {
    const { kind, detail } = this.question;
    if (kind === "choose") this.round.action = detail[0][number];
    if (kind === "spend" && number === 0) {
      this.round.bonus = true;
      this.tell("spent", { bonus: this.setup.bonuses[this.unspent].name });
      this.unspent = undefined;
    }
    if (kind === "discard" && number === 0) {
      [this.round.discard, this.round.card] = [this.round.card, undefined];
      this.tell("discarded", { card: this.round.discard.face });
    }
    this.node = this.tables.nodes[this.node][1 + number];
    this.walk();
  }

  // Goes on until the player has something to decide, or the battle is over.
  walk() {
    this.question = null;
    while (this.node) {
      const [index, ...children] = this.tables.nodes[this.node];
      const [kind, detail] = this.tables.details[index];
      if (kind === "choose" || kind === "discard" || (kind === "spend" && detail[0] === this.unspent)) {
        this.question = { kind, detail };
        return;
      }
      if (kind !== "situation") this.node = children[this[kind](detail, children.length)];
      else if (this.end() && this.rounds.length < this.setup.mostRounds) this.begin(detail);
      else this.node = 0;
      if (this.outcome !== "unfinished") this.node = 0;
    }
    this.end();
  }

  begin(situation) {
    if (this.setup.reshuffles) this.deck = [];
    this.state = this.tables.states[situation];
    this.node = this.tables.entries[situation];
    this.round = { number: this.rounds.length + 1, rolls: [], dice: [], said: [] };
  }

  end() {
    if (this.rounds.at(-1) !== this.round) this.rounds.push(Object.assign(this.round, { hp: { ...this.hp }, stats: [...this.stats] }));
    return true;
  }

  // Each of these handles one kind of node, and returns the number of the child to go to.

  roll(_, sides) {
    this.round.dice.push(meadhall.die(sides));
    return this.round.dice.at(-1) - 1;
  }

  draw() {
    if (!this.deck.length) this.deck = [...this.setup.deck];
    [this.round.card] = this.deck.splice(meadhall.die(this.deck.length) - 1, 1);
    return this.round.card.suit;
  }

  reach([stat, toRoll, toTarget]) {
    const sum = (start, added) => added.reduce((total, [, amount]) => total + amount, start);
    const roll = { face: meadhall.die(this.setup.sides), added: [[this.setup.stats[stat][1], this.stats[stat]], ...toRoll], toTarget };
    Object.assign(roll, { total: sum(roll.face, roll.added), target: sum(this.round.card.value, toTarget) });
    this.round.rolls.push(roll);
    return roll.total >= roll.target ? 0 : 1;
  }

  test([stat, target]) {
    const face = this.roll(null, this.setup.sides) + 1;
    this.tell("test", { roll: `${face} + ${this.stats[stat]} ${this.setup.stats[stat][1]}`, target });
    return face + this.stats[stat] >= target ? 0 : 1;
  }

  exceeds([stat, value]) {
    return this.stats[stat] > value ? 0 : 1;
  }

  spend() {
    return 1;
  }

  note(text) {
    const names = { "\x01": this.name("hero"), "\x02": this.name("monster"), "\x03": this.monster.special };
    if (text) this.round.said.push(text.replace(/[\x01-\x03]/g, (mark) => names[mark]));
    return 0;
  }

  apply(changes) {
    for (const [kind, ...change] of changes) {
      if (kind === "StatChanged") {
        this.changeStat(...change);
        continue;
      }
      const [side, amount, condition] = change;
      const before = this.hp[side];
      if (kind === "Killed") this.hp[side] = 0;
      if (kind === "Hurt") this.hp[side] = Math.max(0, before - amount);
      if (kind === "Healed" && before) this.hp[side] = Math.min(this.most[side], before + amount);
      if (kind === "Hurt") this.tell(condition ? "hurt_by" : "hurt", { name: this.name(side), amount, condition });
      if (this.hp[side] > before) this.tell("healed", { name: this.name(side), amount: this.hp[side] - before });
    }
    return 0;
  }

  changeStat(stat, by, becomes, lock) {
    const before = this.stats[stat];
    const ceiling = this.locked.has(stat) ? before : Math.max(before, this.setup.highestStat);
    this.stats[stat] = Math.max(0, Math.min(ceiling, becomes ?? before + by));
    if (lock) this.locked.add(stat);
    this.tell("stat", { stat: this.setup.stats[stat][1], before, after: this.stats[stat] });
  }

  name(side) {
    return meadhall.capital(side === "hero" ? this.hero.name || this.setup.words.nameless : this.monster.name);
  }

  tell(phrase, slots) {
    this.round.said.push(meadhall.capital(this.setup.words[phrase].replace(/\{(\w+)\}/g, (slot, name) => slots[name] ?? slot)));
  }

  // In the form that `meadhall replay` reads. JSON is YAML too.
  log() {
    const stats = Object.fromEntries(this.setup.stats.map(([id], index) => [id, this.hero.stats[index]]));
    const hero = { name: this.hero.name, ...stats, HP: this.hero.hp, bonus: this.hero.bonus ?? "none" };
    const rounds = this.rounds.map(({ action, rolls, discard, card, dice, bonus, hp }) => ({
      action, d12: rolls[0]?.face, reroll: rolls[1]?.face, discard: discard?.code, card: card?.code,
      dice: dice.length ? dice : undefined, bonus, hero_hp: hp.hero, monster_hp: hp.monster,
    }));
    const top = { format: 1, game: this.setup.game, hero, monster: this.monsterId };
    const lines = Object.entries(top).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
    return [...lines, "rounds:", ...rounds.map((round) => `  - ${JSON.stringify(round)}`), ""].join("\n");
  }
};
