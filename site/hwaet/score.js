// Keeping score: a ledger of HP and stats, as the changes in a duel's tables move it.

meadhall.play = {};

(() => {
  const setup = meadhall.fight;

  const total = (terms) => terms.reduce((sum, [, amount]) => sum + amount, 0);
  const outcome = ({ hero, monster }) => (hero ? (monster ? "unfinished" : "victory") : monster ? "death" : "mutual");

  // The monster's HP is that of all its phases, and no change passes from one phase to another.
  function span(side, hp, most) {
    const floors = side === "monster" ? most.floors : [];
    const phase = floors.filter((floor) => hp <= floor).length;
    return { phase, floor: floors[phase] ?? 0, top: floors[phase - 1] ?? most[side] };
  }

  // A ledger is {hero, monster, stats, locked}, and `most` has each side's starting HP, and the monster's `floors`.
  function after(ledger, [kind, ...change], most) {
    if (kind === "StatChanged") {
      const [stat, by, becomes, lock] = change;
      const before = ledger.stats[stat];
      const ceiling = ledger.locked[stat] ? before : Math.max(before, setup.highestStat);
      const stats = ledger.stats.with(stat, Math.max(0, Math.min(ceiling, becomes ?? before + by)));
      return { ...ledger, stats, locked: lock ? ledger.locked.with(stat, true) : ledger.locked };
    }
    const [side, amount] = change;
    const hp = ledger[side];
    const { floor, top } = span(side, hp, most);
    if (kind === "Healed") return { ...ledger, [side]: hp && Math.min(top, hp + amount) };
    return { ...ledger, [side]: kind === "Killed" ? floor : Math.max(floor, hp - amount) };
  }

  // All that is added to an action's die and to its card, each with its reason. A stat's reason is its number.
  function addedTo([stat, toRoll, toTarget, action], ledger, { vengeance, traits }) {
    const { adding } = meadhall.play.traits;
    const roll = [[stat, ledger.stats[stat]], ...(vengeance ? [[":vengeance", vengeance]] : []), ...adding(traits, action, (each) => each.roll), ...toRoll];
    return { roll, target: [...adding(traits, action, (each) => each.target), ...toTarget] };
  }

  // A node's kind, its detail, and the node that each answer leads to. Yes comes before no, and 0 is the end.
  function nodeOf(tables, node) {
    const [step, ...back] = tables.nodes[node];
    const [kind, detail] = tables.steps[step];
    return { kind, detail, children: back.map((distance) => distance && node - distance) };
  }

  // One of these, where `ticket` is below the sum of their weights.
  const weighted = (things, ticket) => things.find(([, weight]) => (ticket -= weight) < 0);

  meadhall.play.score = { total, outcome, span, after, addedTo, nodeOf, weighted };
})();
