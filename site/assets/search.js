// Search. What a rule or a monster is called counts for more than where it is mentioned.

(() => {
  const { make, folded, root } = meadhall;
  const opener = document.getElementById("open-search");
  const [MOST_SHOWN, EXCERPT, LEAD_IN] = [40, 170, 50];
  const WORD = /[\p{L}\p{M}\p{N}]+|[♠♥♦♣]/gu;
  const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

  const wordsOf = (text) => folded(text).match(WORD) ?? [];
  const spaced = (text) => ` ${wordsOf(text).join(" ")} `;
  // A word is found by its beginning, and a plural by its singular.
  const needle = (words) => (UNSPACED.test(words) ? words : ` ${words.replace(/(?<=\p{L}{3})(?<!s)s$/u, "")}`);
  const needlesOf = (typed) => wordsOf(typed).map(needle);

  let entries;
  async function prepared() {
    await meadhall.load(new URL("search/search_index.js", root));
    return meadhall.index.map((entry) => ({
      entry,
      title: spaced(entry.title),
      names: [entry.title, entry.title.replace(/^(the|an?) /i, ""), ...entry.names].map(spaced),
      bold: entry.bold.map(spaced),
      all: spaced(`${entry.title} ${entry.names.join(" ")} ${entry.text} ${entry.page}`),
    }));
  }

  function score({ entry, title, names, bold, all }, typed, needles) {
    const [whole, phrase] = [spaced(typed), needle(wordsOf(typed).join(" "))];
    const isSaid = (name) => name === whole || name === `${phrase} `;
    const grades = [names.some(isSaid), title.includes(phrase), bold.some(isSaid), needles.every((each) => title.includes(each)), all.includes(whole), all.includes(phrase)];
    const mentions = Math.min(all.split(phrase).length, 6);
    return { thing: 1005, rule: 1000, story: 0 }[entry.kind] + 10 * (6 - [...grades, true].indexOf(true)) + mentions / 2;
  }

  const hits = (text, needles) => [...text.matchAll(WORD)].filter(([word]) => needles.some((each) => ` ${folded(word)}`.includes(each)));

  function marked(text, needles) {
    let from = 0;
    const parts = hits(text, needles).flatMap(({ 0: word, index }) => [text.slice(from, index), make("mark", {}, text.slice(index, (from = index + word.length)))]);
    return [...parts, text.slice(from)];
  }

  function excerpt(text, needles) {
    const first = hits(text, needles)[0]?.index ?? 0;
    const start = first < EXCERPT - LEAD_IN ? 0 : Math.min(first, text.indexOf(" ", first - LEAD_IN) + 1 || first);
    const end = text.length > start + EXCERPT ? Math.max(text.lastIndexOf(" ", start + EXCERPT), start + LEAD_IN * 2) : text.length;
    return `${start ? "… " : ""}${text.slice(start, end)}${end < text.length ? " …" : ""}`;
  }

  function result({ address, title, page, text }, typed, needles) {
    const [path, anchor] = address.split("#");
    const href = Object.assign(new URL(path.split("/").map(encodeURIComponent).join("/"), root), { search: new URLSearchParams({ h: typed }), hash: anchor ?? "" });
    const parts = [make("strong", {}, ...marked(title, needles)), " ", make("small", {}, page), " ", make("span", {}, ...marked(excerpt(text, needles), needles))];
    return make("li", {}, make("a", { href, onclick: () => box.close() }, ...parts));
  }

  async function search() {
    const all = await (entries ??= prepared());
    const typed = field.value.trim();
    const needles = needlesOf(typed);
    const found = all.filter((each) => needles.length && needles.every((word) => each.all.includes(word)));
    const ranked = found.map((each) => [score(each, typed, needles), each.entry]).sort(([a], [b]) => b - a);
    list.replaceChildren(...ranked.slice(0, MOST_SHOWN).map(([, entry]) => result(entry, typed, needles)));
    const { none, one, many } = opener.dataset;
    count.textContent = typed && ([none, one][found.length] ?? many.replace("#", found.length));
  }

  const field = make("input", { type: "search", ariaLabel: opener.ariaLabel, placeholder: opener.ariaLabel, autocapitalize: "off", spellcheck: false, oninput: search });
  const [count, list] = [make("output", { className: "note" }), make("ol")];
  const box = meadhall.dialog("search", opener.ariaLabel, field, count, list);

  box.addEventListener("keydown", (event) => {
    // Or Material would turn the page for some letters.
    event.stopPropagation();
    const stops = [field, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    else if (event.key === "Escape") box.close();
    else if (event.key === "Enter" && event.target === field && !event.isComposing) search().then(() => list.querySelector("a")?.click());
    else return;
    event.preventDefault();
  });

  function open() {
    box.showModal();
    field.select();
    search();
  }

  Object.assign(opener, { hidden: false, onclick: open });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.closest("input, textarea, select, dialog")) return;
    event.preventDefault();
    open();
  });

  // On arriving from a result, what was looked for is lit up.
  const asked = new URLSearchParams(location.search);
  if (asked.has("h") && CSS.highlights) {
    const [lit, texts] = [new Highlight(), document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT)];
    const needles = needlesOf(asked.get("h")).filter((each) => each.length > 2);
    for (let node; (node = texts.nextNode()); ) {
      for (const { 0: word, index } of hits(node.data, needles)) {
        lit.add(new StaticRange({ startContainer: node, startOffset: index, endContainer: node, endOffset: index + word.length }));
      }
    }
    CSS.highlights.set("found", lit);
  }
  if (asked.has("q")) {
    field.value = asked.get("q");
    open();
  }
})();
