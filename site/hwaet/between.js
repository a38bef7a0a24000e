// What comes before a battle and after it: the scene, and then the interlude or the last words.

(() => {
  const { fight: setup, play, make } = meadhall;
  const { words } = setup;
  const { box, para, mainButton, buttons, named, jotted, icon, notice, lineView, traitPicker, statsOf, titled } = play.parts;

  const panel = (sign, name, hp, ...lines) =>
    make("section", { className: "panel" }, make("header", {}, icon(sign), make("strong", {}, name), make("b", {}, `${hp} ${words.hp}`)), ...lines);
  const field = (label, control) => make("label", { className: "field" }, label, control);

  function heroPanel({ told }) {
    const { hero, start } = told;
    const bonus = setup.rules[`:bonus/${Object.keys(setup.bonuses).find((id) => setup.bonuses[id].stat === hero.bonus)}`];
    const traits = play.traits.held(hero).map(play.traits.rule).map(({ name, text }) => named(name, text || " "));
    const hp = start.hero < hero.hp ? `${start.hero}/${hero.hp}` : hero.hp;
    const lines = [para("", make("strong", {}, statsOf(told, start))), named(bonus?.name, bonus?.text), ...traits, ...titled(told, hero.details)];
    return panel(setup.icons.hero, meadhall.capital(play.heroName(hero)), hp, ...lines);
  }

  function monsterPanel({ id, icon: sign, name, art, description, paragraphs, danger }) {
    const picture = art && make("img", { src: `../${art.split("/").map(encodeURIComponent).join("/")}`, alt: "" });
    return panel(sign, name, setup.monsters[id].label, picture, para("flavour", description), ...paragraphs.map((each) => named(each.name, each.text, each.is_phase)), para("note", danger));
  }

  play.views.scene = (saga, app) => {
    if (saga.isStale) return play.views.ending(saga, app);
    const { battle, told } = saga;
    const heading = make("h2", { tabIndex: -1 }, told.title);
    const opening = make("p", { className: "lead" }, told.opening);
    const scene = box("setting", ...titled(told, battle.scene));
    const panels = box("gallery", monsterPanel(saga.monster), heroPanel(saga));
    function rename({ target }) {
      app.jot(() => saga.rename(play.format.clean(target.value)));
      [heading.textContent, opening.textContent] = [told.title, told.opening];
      scene.replaceChildren(...titled(told, battle.scene).filter(Boolean));
      panels.lastChild.replaceWith(heroPanel(saga));
    }
    const isHeir = battle.hero && saga.battles.length > 1;
    const name = isHeir && field(meadhall.labels.name, make("input", { value: told.hero.name, maxLength: 60, autocomplete: "off", oninput: rename }));
    function retrain(traits) {
      app.jot(() => saga.retrain(traits));
      panels.lastChild.replaceWith(heroPanel(saga));
    }
    const { starting } = setup.saga;
    const canPick = isHeir && starting.length > 0 && starting.every(({ offered }, at) => offered.includes(told.hero.traits?.[at]));
    const picker = canPick && traitPicker(starting, told.hero.traits, retrain);
    const begin = mainButton(words.title, () => app.change(() => (told.stage = "fight")), { id: "onward" });
    const tale = box("tale", heading, opening, told.rest && lineView(told.rest), name, picker, scene, jotted(battle.note), panels);
    return { content: [tale, box("foot", buttons(begin))], focus: heading };
  };

  function whatNext(saga, app) {
    const { told, choices } = saga;
    if (!choices.length) {
      const link = (label, href, className) => make("a", { className: `md-button ${className}`, href }, label);
      return [para("finis", words.the_end), buttons(link(words.chronicle, app.address("chronicle"), "md-button--primary"), link(words.new, "#sagas", ""))];
    }
    const options = choices.map((id) => make("option", { value: id, selected: id === told.next }, `${setup.monsters[id].name} (${setup.monsters[id].label} ${words.hp})`));
    const select = make("select", { id: "next", onchange: () => app.jot(() => (told.next = select.value)) }, ...options);
    const advance = () => app.withMonster(select.value, () => app.change(() => saga.advance(select.value)));
    return [choices.length > 1 && field(words.monster, select), buttons(mainButton(told.ledger.hero ? words.again : words.go_on, advance, { id: "onward" }))];
  }

  play.views.ending = (saga, app) => {
    const { battle, told } = saga;
    const heading = make("h2", { tabIndex: -1 }, words[told.outcome ?? "unfinished"]);
    const deaths = (told.rounds.at(-1) ?? []).filter(({ kind }) => kind === "death").map((line) => lineView(line, battle.monster.id));
    const scars = told.stats.flatMap(([, stat], at) => {
      const [before, after] = [told.start.stats[at], told.ledger.stats[at]];
      return told.ledger.hero && before !== after ? [para("scar", play.fill(words.stat, { stat, before, after }))] : [];
    });
    function writing(key, label) {
      const oninput = ({ target }) => app.jot(() => (battle[key] = play.format.clean(target.value) || undefined));
      return field(label, make("textarea", { value: battle[key] ?? "", rows: 3, maxLength: 2000, oninput }));
    }
    const lastWords = !told.ledger.hero && writing("last_words", told.titles.last_words ?? words.last_said);
    const sign = box("looming", icon(told.ledger.monster ? saga.monster?.icon : setup.icons.hero));
    const verdict = box("verdict", sign, heading, para("lead", told.ending), ...deaths, ...scars);
    const interlude = battle.interlude && box("interlude", make("h3", {}, told.titles.interlude), para("", battle.interlude), writing("answer", words.answer));
    const { rewards } = saga;
    const slot = { title: setup.saga.rewards.title, offered: rewards };
    const reward = rewards.length > 0 && traitPicker([slot], [rewards.includes(told.reward) ? told.reward : rewards[0]], ([id]) => app.jot(() => (told.reward = id)));
    const tale = box("tale", verdict, saga.isStale && notice("changed"), reward, interlude, lastWords, jotted(saga.journal.note));
    return { content: [tale, box("foot", ...whatNext(saga, app))], focus: heading };
  };
})();
