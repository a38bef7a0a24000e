// The fight page: the form that sets a duel up, and the table that it is played on.

(() => {
  const { fight: setup, make } = meadhall;
  const words = setup.words;
  const find = (id) => document.getElementById(id);
  const form = find("setup");
  const field = (name) => form.elements.namedItem(name);
  const asked = new URLSearchParams(location.hash.slice(1));

  function fill(hero) {
    field("called").value = hero.name;
    field("hp").value = hero.hp;
    field("bonus").value = hero.bonus ?? "";
    hero.stats.forEach((value, index) => (field(`stat-${index}`).value = value));
  }

  async function start() {
    const monsterId = field("monster").value;
    const name = setup.monsters[monsterId].duel;
    if (!Object.hasOwn(meadhall.duels, name)) await meadhall.load(`../data/duels/${name}.js`);
    const stats = setup.stats.map((_, index) => field(`stat-${index}`).valueAsNumber);
    const called = field("called").value.replace(/[\x00-\x1f\x7f-\x9f]/g, "").trim();
    meadhall.duel = new meadhall.Duel({ name: called, stats, hp: field("hp").valueAsNumber, bonus: field("bonus").value || null }, monsterId);
    [form.hidden, find("table").hidden] = [true, false];
    show();
  }

  function side(duel, which, lines) {
    const meter = make("meter", { min: 0, max: duel.most[which], value: duel.hp[which], ariaHidden: "true" });
    const total = make("b", {}, `${duel.hp[which]}/${duel.most[which]} ${words.hp}`);
    find(which).replaceChildren(make("header", {}, make("strong", {}, duel.name(which)), total), meter, ...lines.filter(Boolean));
  }

  function sides(duel) {
    const { conditions, opening, monster_opening: monsterOpening } = duel.state;
    const tags = (names) => duel.question && make("p", { className: "tags" }, ...names.filter(Boolean).map((name) => make("span", {}, name)));
    const held = conditions.map(([id, timer, marks]) => [duel.monster.conditions[id], timer ? `(${timer})` : "", "✕".repeat(marks)].join(" ").trim());
    const bonus = setup.bonuses[duel.unspent];
    side(duel, "hero", [
      make("p", {}, setup.stats.map(([, name], index) => `${name}\u00a0${duel.stats[index]}`).join(" · ")),
      bonus && make("p", { className: "rule" }, make("strong", {}, `${bonus.name}. `), bonus.text),
      tags([...held, opening && words.opening]),
    ]);
    const rules = duel.monster.rules.filter((rule) => rule.text).map((rule) => make("p", { className: "rule" }, make("strong", {}, `${rule.name}. `), rule.text));
    side(duel, "monster", [...rules, tags([monsterOpening && words.opening])]);
  }

  function sum(start, added, total) {
    const terms = added.map(([why, amount]) => ` ${amount < 0 ? "−" : "+"}\u00a0${Math.abs(amount)}\u00a0${why}`);
    return terms.length ? `${start}${terms.join("")} =\u00a0${total}` : `${start}`;
  }

  function roundView(round) {
    const [roll, card] = [round.rolls.at(-1), round.card];
    const parts = [make("b", { className: "count" }, round.number)];
    const piece = (shape, face, title, detail) => make("div", { className: "piece" }, make("span", { className: shape }, face), make("span", {}, make("strong", {}, title), make("br"), detail));
    if (roll) parts.push(piece("die", roll.face, setup.actions[round.action][0], sum(roll.face, roll.added, roll.total)));
    if (card) {
      const target = `${words.target} ${roll ? sum(card.value, roll.toTarget, roll.target) : card.value}`;
      parts.push(piece(/[♥♦]/.test(card.face) ? "card reds" : "card", card.face, setup.suits[card.suit], target));
    }
    const result = roll ? (roll.total >= roll.target ? words.success : words.failure) : round.hp && card ? words.no_action : "";
    return make("li", {}, ...parts, make("p", {}, result && make("strong", {}, `${result}. `), round.said.join(" · ")));
  }

  function choices(duel) {
    const button = (label, hint, act) => make("button", { type: "button", className: "md-button", onclick: act }, label, hint && make("small", {}, hint));
    const answers = (...options) => options.map(([label, hint], number) => button(label, hint, () => (duel.answer(number), show())));
    if (!duel.question) return [words[duel.outcome], [button(words.again, "", () => ([form.hidden, find("table").hidden] = [false, true], field("monster").focus()))]];
    const { kind, detail } = duel.question;
    if (kind === "discard") return [`${words.card}: ${duel.round.card.face}`, answers([words.discard], [words.keep])];
    if (kind === "spend") {
      const stake = detail[1] ? ` (${words.damage} ${detail[1]})` : "";
      return [`${setup.bonuses[detail[0]].name}?${stake}`, answers([words.spend], [words.save])];
    }
    const [options, last] = detail;
    const hint = (action) => setup.actions[action][1] + (action === last ? ` · ${words["repeat-die"]} ${setup.repeatDice[duel.state.run - 1]}` : "");
    return [`${words.round} ${duel.round.number}`, answers(...options.map((action) => [setup.actions[action][0], hint(action)]))];
  }

  function show() {
    const duel = meadhall.duel;
    const [question, buttons] = choices(duel);
    const underWay = duel.question && (duel.round.card || duel.round.said.length) ? [duel.round] : [];
    sides(duel);
    find("question").textContent = question;
    find("choices").replaceChildren(...buttons);
    find("rounds").replaceChildren(...[...duel.rounds, ...underWay].reverse().map(roundView));
    find("latest").textContent = find("rounds").firstChild?.innerText ?? "";
    find("log").value = duel.log();
    // The safe answer has the focus, so that a held key spends nothing.
    buttons[duel.question?.kind === "spend" ? 1 : 0].focus({ preventScroll: duel.rounds.length > 0 });
  }

  const draw = () => fill(setup.heroes[meadhall.die(setup.heroes.length) - 1]);
  setup.heroes[asked.get("hero")]?.stats ? fill(setup.heroes[asked.get("hero")]) : draw();
  if (Object.hasOwn(setup.monsters, asked.get("monster"))) field("monster").value = asked.get("monster");
  find("draw").onclick = draw;
  find("copy").onclick = () => (find("log").select(), document.execCommand("copy"));
  form.onsubmit = (event) => (event.preventDefault(), start());
  form.hidden = false;
})();
