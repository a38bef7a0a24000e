// The fight page: which view the address asks for, and keeping each tap.

(() => {
  const { fight: setup, play, make } = meadhall;
  const { words } = setup;
  const { store, views } = play;
  const { box, para, icon, notice, sheet, openSheet, mainButton } = play.parts;
  // A second tap within so many milliseconds is taken for a slip.
  const SLIP = 450;
  const [form, table] = ["setup", "table"].map((id) => document.getElementById(id));
  const shelf = make("div", { id: "shelf" });
  const spoken = make("output", { id: "latest", className: "unseen", ariaLive: "polite" });
  form.before(shelf);
  table.after(spoken);

  // The saga in view, and its entry in the store as it was when last read or written.
  let saga, entry;
  let [isBusy, routes, resting] = [false, 0, undefined];
  const asked = () => new URLSearchParams(location.hash.slice(1));

  const app = {
    route,
    address: (view) => `#saga=${saga.data.page.id}${view ? `&${view}` : ""}`,
    go(id) {
      rest();
      // Back must not offer the hero who has just set out.
      history.replaceState(null, "", "#sagas");
      location.hash = `saga=${id}`;
    },

    // Changes the saga and keeps it, unless another tab has got there first.
    jot(act) {
      if (store.get(entry.key) !== entry.source) return void route();
      act();
      entry = store.keep(saga.data, entry.key);
      return true;
    },

    change(act) {
      const { stage } = saga.told;
      if (!app.jot(act)) return;
      rest();
      draw(stage !== saga.told.stage);
      spoken.textContent = ["round", "question"].map((id) => document.getElementById(id)?.innerText ?? "").join("\n");
    },

    async withMonster(id, act) {
      if (isBusy) return;
      isBusy = true;
      const monster = await play.fetchMonster(id).catch(() => {});
      isBusy = false;
      if (monster) act();
      else offerRetry(() => app.withMonster(id, act));
    },
  };

  const offerRetry = (again) => openSheet(words.not_loaded, [], [mainButton(words.retry, () => (sheet.close(), again()))]);

  function markResting() {
    table.classList.toggle("resting", Boolean(resting));
    for (const each of table.querySelectorAll(".choice, .foot .md-button")) each.ariaDisabled = resting ? "true" : null;
  }

  function rest() {
    clearTimeout(resting);
    resting = setTimeout(() => ((resting = undefined), markResting()), SLIP);
  }

  function openJournal() {
    const oninput = () => app.jot(() => (saga.journal.note = play.format.clean(text.value) || undefined));
    const text = make("textarea", { id: "journal", value: saga.journal.note ?? "", rows: 5, maxLength: 5000, ariaLabel: words.journal, oninput });
    openSheet(words.journal, [text, para("note", words["help.journal"])], [], words.done);
    sheet.addEventListener("close", () => saga && draw(false, "journal"), { once: true });
    text.focus();
  }

  function toolbar(view) {
    const tool = (tag, key, more) => make(tag, { id: `to-${key}`, ...more }, icon(setup.icons[key]), words[key]);
    const { page } = saga.data;
    const toggleHints = () => app.jot(() => (page.hints = !page.hints)) && draw(false, "hint");
    return make(
      "nav",
      { className: "toolbar", ariaLabel: saga.title },
      tool("a", "sagas", { href: "#sagas" }),
      tool("a", "chronicle", { href: app.address(view !== "chronicle" && "chronicle"), ariaCurrent: view === "chronicle" ? "page" : null }),
      tool("button", "journal", { type: "button", onclick: openJournal }),
      view === "fight" && tool("button", "hint", { type: "button", ariaPressed: `${Boolean(page.hints)}`, onclick: toggleHints }),
    );
  }

  const warning = () => !store.isKeeping() && notice("not_kept");
  const drawShelf = () => shelf.replaceChildren(...(saga ? [] : [warning(), ...views.shelf(app)].filter(Boolean)));

  function draw(isNewView, focusedTool) {
    const view = !saga ? "setup" : asked().has("chronicle") ? "chronicle" : saga.told.stage;
    document.body.dataset.play = view;
    [shelf.hidden, form.hidden, table.hidden] = [Boolean(saga), Boolean(saga), !saga];
    drawShelf();
    if (!saga) {
      table.replaceChildren();
      return views.setup(asked(), app);
    }
    const { content, focus } = views[view](saga, app);
    table.replaceChildren(box(`view in-${view}`, toolbar(view), warning(), ...content));
    markResting();
    fitRound();
    if (isNewView) scrollTo(0, 0);
    // The player may have scrolled down to the outcome table.
    if (view === "fight") table.firstChild.scrollIntoView({ block: "nearest" });
    (focusedTool ? document.getElementById(`to-${focusedTool}`) : focus).focus({ preventScroll: true });
  }

  // A long round is set closer, and then smaller. After that, only the prose that has no room gives way. The chronicle has it all.
  function fitRound() {
    const round = document.getElementById("round");
    if (!round) return;
    const overflows = () => round.scrollHeight > round.clientHeight;
    const squeezes = ["snug", "tight", "smaller", "tighter"];
    const prose = [...round.querySelectorAll(".story, .jotted, .looming")];
    const show = (each, isShown) => each.classList.toggle("crowded-out", !isShown);
    round.classList.add(...squeezes);
    for (const each of prose) show(each, false);
    for (const each of prose) {
      show(each, true);
      show(each, !overflows());
    }
    round.classList.remove(...squeezes);
    for (const squeeze of squeezes) if (overflows()) round.classList.add(squeeze);
    round.scrollTop = round.querySelector(".pieces")?.offsetTop ?? 0;
  }

  async function route() {
    const turn = ++routes;
    const underWay = ({ data }) => data && new play.Saga(data).goesOn;
    const found = location.hash ? asked().has("saga") && store.find(asked().get("saga")) : store.all().slice(0, 1).find(underWay);
    const opened = found && new play.Saga(found.data);
    const isLoaded = !opened || (await opened.resume().then(() => true, () => false));
    if (turn !== routes) return;
    [saga, entry] = isLoaded ? [opened, found] : [];
    const { hash } = location;
    if (saga && !hash) history.replaceState(null, "", app.address());
    sheet.close();
    draw(true);
    if (!isLoaded) {
      history.replaceState(null, "", hash || location.pathname);
      offerRetry(route);
    }
  }

  // Another tab has played on, or this page was asleep while one did.
  function catchUp() {
    if (!saga) drawShelf();
    else if (store.get(entry.key) !== entry.source) route();
  }

  const ignore = (event) => (event.preventDefault(), event.stopPropagation());
  const isForSlips = ({ target, detail }) => target.closest(detail > 1 ? "article" : "[aria-disabled], #begin");
  // A press would move the focus, perhaps to an answer that costs something.
  for (const type of ["mousedown", "click"]) addEventListener(type, (event) => resting && isForSlips(event) && ignore(event), true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.target.closest("article :is(a, button, input)") && ignore(event), true);
  addEventListener("beforeunload", (event) => store.holdsUnkept() && event.preventDefault());
  addEventListener("storage", catchUp);
  addEventListener("pageshow", (event) => event.persisted && catchUp());
  addEventListener("hashchange", route);
  document.fonts.ready.then(fitRound);
  route();
})();
