// The sagas in this browser: to carry on, read, save to a file, open from one, or delete.

(() => {
  const { fight: setup, play, make } = meadhall;
  const { words } = setup;
  const { store } = play;
  const { box, para, button, mainButton, notice, sheet, openSheet, download, fileName } = play.parts;
  // As much as `meadhall replay` will read.
  const LARGEST_FILE = 5e6;

  function entryView({ key, source, data, trouble }, app) {
    const saga = data && new play.Saga(data);
    const title = saga ? meadhall.capital(saga.title) : words[trouble];
    const tool = (label, onclick) => button(label, onclick, { className: "plain", ariaLabel: `${label}: ${title}` });
    const remove = () => (sheet.close(), store.remove(key), app.route());
    const save = () => download(fileName(title), source);
    const confirm = () => openSheet(play.fill(words.really_delete, { title }), [], [button(words.save_file, save), mainButton(words.delete, remove)], words.cancel);
    const tools = [tool(words.save_file, save), tool(words.delete, confirm)];
    if (!saga) return make("li", {}, notice(trouble), para("tools", ...tools));
    const { told } = saga;
    const now = told.outcome ? words[told.outcome] : `${words.round} ${told.rounds.length + 1}`;
    const when = new Date(data.page.played).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
    const href = `#saga=${data.page.id}`;
    return make(
      "li",
      {},
      make("a", { className: "resume", href }, make("strong", {}, title), " ", make("span", {}, `${told.title} · ${now}`), " ", make("small", {}, when)),
      saga.goesOn && make("a", { className: "carry-on", href, ariaLabel: `${words.go_on}: ${title}` }, words.go_on),
      para("tools", make("a", { href: `${href}&chronicle`, ariaLabel: `${words.chronicle}: ${title}` }, words.chronicle), ...tools),
    );
  }

  // A file never takes the place of a saga that is here: if they differ, both are kept.
  async function open(file, app, complain) {
    const { data, trouble } = play.format.read(file.size > LARGEST_FILE ? "" : await file.text().catch(() => ""));
    if (trouble) return complain(notice(trouble));
    if (data.game !== setup.saga.log.game && !store.hasOurMonsters(data)) return complain(notice("other_game", { game: data.game }));
    const twin = store.all().find((each) => each.data && JSON.stringify(each.data.battles) === JSON.stringify(data.battles));
    app.go((twin ?? store.keep(data)).data.page.id);
  }

  play.views.shelf = (app) => {
    const entries = store.all();
    const trouble = make("div", { role: "alert" });
    const picker = make("input", { type: "file", id: "file", hidden: true });
    picker.onchange = () => picker.files[0] && open(picker.files[0], app, (why) => (trouble.replaceChildren(why), (picker.value = "")));
    const opener = button(words.open_file, () => picker.click(), { className: "plain" });
    const heading = (text, ...more) => box("heading", make("h2", {}, text), ...more);
    return entries.length
      ? [heading(words.sagas, opener), picker, trouble, make("ul", { className: "sagas" }, ...entries.map((each) => entryView(each, app))), heading(words.new)]
      : [heading(words.new, opener), picker, trouble];
  };
})();
