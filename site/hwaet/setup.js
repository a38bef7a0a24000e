// The form that begins a saga, with a hero who was rolled or one of the player's own.

(() => {
  const { fight: setup, play } = meadhall;
  const { box, named, traitPicker } = play.parts;
  const form = document.getElementById("setup");
  const field = (name) => form.elements.namedItem(name);
  const details = box("details");
  const picks = box("details");
  form.querySelector(".buttons").before(...(setup.saga.starting.length ? [picks] : []), details);
  let traits;

  play.views.setup = (asked, app) => {
    let number = Object.hasOwn(setup.heroes, asked.get("hero")) && setup.heroes[asked.get("hero")].stats ? asked.get("hero") : undefined;
    // The address holds what was drawn, so a reload gives the same.
    const remember = () => history.replaceState(null, "", `#${new URLSearchParams({ hero: number, monster: field("monster").value })}`);

    function fill(wanted) {
      const hero = setup.heroes[(number = wanted ?? meadhall.die(setup.heroes.length) - 1)];
      field("called").value = hero.name;
      field("hp").value = hero.hp;
      field("bonus").value = hero.bonus ?? "";
      setup.stats.forEach(([id], at) => (field(`stat-${at}`).value = hero.stats[id]));
      traits = hero.traits;
      picks.replaceChildren(traitPicker(setup.saga.starting, traits, (picked) => (traits = picked)));
      details.replaceChildren(...Object.entries(hero.details).map(([id, text]) => named(setup.saga.titles[id], text)));
      remember();
    }

    function begin(event) {
      event.preventDefault();
      const stats = Object.fromEntries(setup.stats.map(([id], at) => [id, field(`stat-${at}`).valueAsNumber]));
      const typed = { name: play.format.clean(field("called").value), stats, hp: field("hp").valueAsNumber, bonus: field("bonus").value || null, traits };
      const monsterId = field("monster").value;
      app.withMonster(monsterId, () => app.go(play.store.keep(play.Saga.begin({ ...setup.heroes[number], ...typed }, monsterId).data).data.page.id));
    }

    field("monster").value = Object.hasOwn(setup.monsters, asked.get("monster")) ? asked.get("monster") : play.any(Object.keys(setup.monsters));
    fill(number);
    field("monster").onchange = remember;
    document.getElementById("draw").onclick = () => fill();
    form.onsubmit = begin;
  };
})();
