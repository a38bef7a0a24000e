// The chance of victory after each answer, worked out from the tables that the page has already.
// It is value iteration, as for a deck that is reshuffled every round. A row holds a value for every ledger.

(() => {
  const { fight: setup, play } = meadhall;
  const { total, outcome, after, addedTo, nodeOf } = play.score;
  // In values held, at four bytes each, and in values worked out.
  const [MOST_HELD, MOST_WORK] = [24e6, 3e9];
  const SETTLED = 1e-5;
  const [WON, LOST] = [-1, -2];
  const DECISIONS = ["choose", "spend", "discard"];
  const breathe = () => new Promise((resume) => setTimeout(resume));
  const atLeast = (face) => total(setup.die.totals.filter(([each]) => each >= face)) / total(setup.die.totals);
  const remember = (known, key, make) => known.get(key) ?? known.set(key, make()).get(key);

  play.Hint = class {
    // A promise of the solved battle, or of null where it is too large.
    static async solve(duel) {
      try {
        const hint = new play.Hint(duel);
        for (const unspent of new Set([undefined, duel.unspent])) await hint.settle(unspent);
        return hint;
      } catch (error) {
        if (error instanceof RangeError) return null;
        throw error;
      }
    }

    constructor({ tables, most, vengeance, traits, ledger }) {
      Object.assign(this, { tables, most, vengeance, traits, work: 0, steps: [] });
      for (const name of ["rows", "values", "moves", "onCard", "chances"]) this[name] = new Map();
      this.width = most.hero * most.monster;
      // A block is one line of stats that the battle can reach.
      const changes = tables.nodes.flatMap(([step, next]) => (next && tables.steps[step][0] === "apply" ? tables.steps[step][1] : []));
      const ofStats = new Set(changes.filter(([kind]) => kind === "StatChanged"));
      this.blocks = new Map([[this.blockKey(ledger), { ...ledger, number: 0 }]]);
      for (const block of this.blocks.values()) {
        for (const next of [...ofStats].map((change) => after(block, change, most))) remember(this.blocks, this.blockKey(next), () => ({ ...next, number: this.blocks.size }));
        if ((this.size = this.blocks.size * this.width) > MOST_HELD / 100) throw new RangeError("Too many ledgers");
      }
    }

    blockKey = ({ stats, locked }) => `${stats}/${locked}`;

    cell(ledger) {
      if (outcome(ledger) !== "unfinished") return outcome(ledger) === "victory" ? WON : LOST;
      return (this.blocks.get(this.blockKey(ledger))?.number ?? 0) * this.width + (ledger.hero - 1) * this.most.monster + ledger.monster - 1;
    }

    chancesOf({ options, card, unspent, ledger }) {
      const seen = card ? [card.value] : [];
      return options.map(({ node, spends, discards }) => this.value(node, discards ? [] : seen, spends ? undefined : unspent).values[this.cell(ledger)]);
    }

    async settle(unspent) {
      const situations = this.tables.situations.map((_, number) => this.row(`situation ${number} ${unspent}`, []));
      for (const row of situations) row.moves = true;
      let change;
      for (const [number, { values }] of situations.entries()) {
        const entry = this.value(this.tables.situations[number].entry, [], unspent).values;
        this.steps.push(() => entry.forEach((value, at) => ((change = Math.max(change, value - values[at])), (values[at] = value))));
        if (number % 8 === 7) await breathe();
      }
      for (let round = 0; round < setup.mostRounds && !(change < SETTLED); round++) {
        change = 0;
        for (const step of this.steps) step();
        if ((this.work += this.steps.length * this.size) > MOST_WORK) throw new RangeError("Too long to settle");
        await breathe();
      }
      for (const row of this.rows.values()) row.moves = false;
      this.steps = [];
    }

    // Rows that are worked out alike are one row. One that rests on nothing unsettled is worked out only once.
    row(name, inputs, work) {
      return remember(this.rows, `${name} ${inputs.map((each) => each.id)}`, () => {
        if (this.rows.size * this.size > MOST_HELD) throw new RangeError("Too many values");
        const row = { id: this.rows.size, values: new Float32Array(this.size), moves: inputs.some((each) => each.moves) };
        const step = work?.bind(null, row.values, inputs.map((each) => each.values));
        step?.();
        if (row.moves) this.steps.push(step);
        return row;
      });
    }

    // Whether the value of the card on the table can still make a difference.
    needsCard(node, unspent) {
      return remember(this.onCard, `${node} ${unspent}`, () => {
        const { kind, detail, children } = nodeOf(this.tables, node);
        if (kind === "spend") return this.needsCard(children[1], unspent) || (detail[0] === unspent && this.needsCard(children[0], undefined));
        return kind === "reach" || (kind !== "draw" && children.some((child) => this.needsCard(child, unspent)));
      });
    }

    // `cards` are the values that the card on the table may have.
    value(node, cards, unspent) {
      if (!this.needsCard(node, unspent)) cards = [];
      return remember(this.values, `${node} ${cards} ${unspent}`, () => {
        const { kind, detail, children } = nodeOf(this.tables, node);
        const on = (child) => this.value(child, cards, unspent);
        if (kind === "end") return this.row("end", []);
        if (kind === "situation") return this.row(`situation ${detail} ${unspent}`, []);
        if (kind === "note" || kind === "sum" || (kind === "spend" && detail[0] !== unspent)) return on(children.at(-1));
        if (kind === "has" || kind === "added") return on(children[Math.max(0, play.traits.answer(kind, detail, this.traits))]);
        if (kind === "worn") return this.byPhase(this.most.floors[detail], children.map(on));
        const seesCard = DECISIONS.includes(kind) || (kind === "reach" && children.some((child) => this.needsCard(child, unspent)));
        if (seesCard && cards.length > 1) return this.mean(cards.map((card) => this.value(node, [card], unspent)));
        if (kind === "spend") return this.best([this.value(children[0], cards, undefined), on(children[1])]);
        if (DECISIONS.includes(kind)) return this.best(children.map(on));
        if (kind === "roll") return this.mean(children.map(on));
        if (kind === "apply") return this.moved(detail, on(children[0]));
        if (kind !== "draw") return this.either(this.chanceOfYes(kind, detail, cards), children.map(on));
        const faces = children.map((_, face) => setup.deck.filter((_, at) => this.tables.faces[at] === face).map((card) => card.value));
        return this.mean(children.map((child, face) => this.value(child, faces[face], unspent)), faces.map((face) => face.length / setup.deck.length));
      });
    }

    chanceOfYes(kind, detail, cards) {
      return remember(this.chances, `${kind} ${JSON.stringify(detail)} ${cards}`, () =>
        [...this.blocks.values()].map((block) => {
          const stat = block.stats[detail[0]];
          if (kind !== "reach") return kind === "test" ? atLeast(detail[1] - stat) : Number(stat > detail[1]);
          const { roll, target } = addedTo(detail, block, this);
          const margin = total(roll) - total(target);
          return cards.reduce((sum, card) => sum + atLeast(card - margin), 0) / cards.length;
        }),
      );
    }

    mean(rows, weights = rows.map(() => 1 / rows.length)) {
      return this.row(`mean ${weights}`, rows, (out, inputs) => {
        out.fill(0);
        for (let each = 0; each < inputs.length; each++) {
          const [input, weight] = [inputs[each], weights[each]];
          for (let at = 0; at < out.length; at++) out[at] += weight * input[at];
        }
      });
    }

    best(rows) {
      return this.row("best", rows, (out, inputs) => {
        out.fill(0);
        for (const input of inputs) for (let at = 0; at < out.length; at++) if (input[at] > out[at]) out[at] = input[at];
      });
    }

    either(chances, rows) {
      const { width } = this;
      return this.row(`either ${chances}`, rows, (out, [yes, no]) => {
        for (let block = 0, at = 0; block < chances.length; block++) {
          const chance = chances[block];
          for (const end = at + width; at < end; at++) out[at] = no[at] + chance * (yes[at] - no[at]);
        }
      });
    }

    byPhase(floor, rows) {
      const { monster } = this.most;
      return this.row(`worn ${floor}`, rows, (out, [over, going]) => {
        for (let at = 0; at < out.length; at++) out[at] = at % monster < floor ? over[at] : going[at];
      });
    }

    moved(changes, row) {
      const { number, cells } = remember(this.moves, changes, () => {
        const cells = new Int32Array(this.size);
        for (const block of this.blocks.values()) {
          for (let at = 0; at < this.width; at++) {
            const ledger = { ...block, hero: Math.floor(at / this.most.monster) + 1, monster: (at % this.most.monster) + 1 };
            cells[block.number * this.width + at] = this.cell(changes.reduce((sofar, change) => after(sofar, change, this.most), ledger));
          }
        }
        return { number: this.moves.size, cells };
      });
      return this.row(`moved ${number}`, [row], (out, [input]) => {
        for (let at = 0; at < out.length; at++) out[at] = cells[at] >= 0 ? input[cells[at]] : Number(cells[at] === WON);
      });
    }
  };
})();
