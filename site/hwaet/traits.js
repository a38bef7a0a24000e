// A hero's traits, as far as they are plain numbers. The tables play their triggers, and ask here which the hero has.

(() => {
  const { fight: setup, play } = meadhall;
  const { total } = play.score;
  const PREFIX = "trait:";

  // A stored hero may have one that the game has since lost.
  const held = (hero) => (hero.traits ?? []).filter((id) => Object.hasOwn(setup.traits, id));
  const rule = (id) => ({ key: PREFIX + id, ...setup.rules[PREFIX + id] });

  function adding(ids, action, amountOf) {
    const counted = ids.filter((id) => !setup.traits[id].actions.length || setup.traits[id].actions.includes(action));
    return counted.toSorted().map((id) => [PREFIX + id, amountOf(setup.traits[id])]).filter(([, amount]) => amount);
  }

  const damage = (ids, side, action) => adding(ids, action, (each) => each.damage[side]);

  // The child that a question about the hero's traits leads to, or −1 if the tables do not allow for this hero.
  const answer = (kind, detail, ids) => (kind === "has" ? Number(!ids.some((id) => PREFIX + id === detail)) : detail[2].indexOf(total(damage(ids, ...detail))));

  // The hero's most HP and the first ledger, once these are gained.
  function gaining(ids, hp, start) {
    const sum = (amountOf) => ids.reduce((sofar, id) => sofar + amountOf(setup.traits[id]), 0);
    const most = Math.max(1, hp + sum((each) => each.hp));
    const stats = start.stats.map((value, at) => Math.max(0, value + Math.min(start.locked[at] ? 0 : Infinity, sum((each) => each.stats[at]))));
    return { most, start: { ...start, stats, hero: Math.max(1, start.hero + most - hp) } };
  }

  function rewards(hero) {
    const { offered, most } = setup.saga.rewards;
    return held(hero).length < most ? offered.filter((id) => !held(hero).includes(id)) : [];
  }

  play.traits = { held, rule, adding, damage, answer, gaining, rewards };
})();
