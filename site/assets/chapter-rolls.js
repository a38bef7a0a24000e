// A chapter's own tables and numbered lists, where their first column is dice. The result is copied from the page.

(() => {
  const { make, labels, rolling } = meadhall;
  let earlier;

  function copy(cell) {
    const words = make("span");
    for (const node of [...cell.cloneNode(true).childNodes]) words.append(...(node.tagName === "P" ? [...node.childNodes, " "] : [node]));
    for (const named of words.querySelectorAll("[id]")) named.removeAttribute("id");
    return words;
  }

  // By row and column, where the head is row 0.
  function cellsOf(block) {
    const table = block.matches("ol, ul") ? null : block.querySelector("table");
    return table ? meadhall.gridOf([...(table.tHead ? [] : [{ cells: [] }]), ...table.rows]) : [...block.children].map((item) => [item]);
  }

  const headings = [...document.querySelectorAll("main :is(h1, h2, h3, h4, h5, h6)")];
  const titleOf = (block) => headings.findLast((each) => each.compareDocumentPosition(block) & Node.DOCUMENT_POSITION_FOLLOWING)?.textContent;

  function roll({ dice, entries, is_each }) {
    const columns = is_each ? entries[0].results.map((_, at) => [at, at + 1]) : [[0]];
    return columns.map((column) => {
      const totals = dice.map((each) => meadhall.rollDice(each).total);
      const found = entries.filter(({ bands }) => bands.every((band, at) => rolling.holds(band, totals[at])));
      return { totals, keys: is_each ? [] : found.flatMap(({ keys }) => keys), results: found.flatMap(({ results }) => results.slice(...column)) };
    });
  }

  function show(roller, place) {
    const rolled = roll(roller);
    const results = [...new Map(rolled.flatMap((each) => each.results).map((each) => [each.cell, each.heading]))];
    for (const box of roller.boxes) rolling.mark(box, []);
    rolling.mark(place.output, [...rolled.flatMap(({ keys }) => keys), ...results.map(([cell]) => cell)]);
    const shown = results.length ? results.map(([cell, heading]) => [heading, copy(cell)]) : [["", "—"]];
    rolling.answer(place, titleOf(place.element) ?? roller.label, rolled.flatMap(({ totals }) => totals), shown);
  }

  for (const marker of document.querySelectorAll("[data-rolls]")) {
    const block = marker.nextElementSibling;
    const grid = cellsOf(block);
    const [bar, place] = [make("div", { className: "bar" }), meadhall.resultPlace()];
    const box = make("div", { className: "rolls" }, bar, place.element);
    marker.replaceWith(box);
    box.append(block);
    for (const data of JSON.parse(marker.dataset.rolls)) {
      const result = ([y, x]) => ({ cell: grid[y][x], heading: grid[data.heads.findLast((head) => head < y)]?.[x]?.textContent.trim() });
      const entries = data.entries.map(([bands, keys, results]) => ({ bands, keys: keys.map(([y, x]) => grid[y][x]), results: results.map(result) }));
      // A table that is printed in pieces is rolled as one.
      const roller = (earlier = data.goes_on && earlier ? earlier : { ...data, entries: [], boxes: [] });
      roller.entries.push(...entries);
      roller.boxes.push(box);
      bar.append(make("button", { type: "button", className: "roller", onclick: () => show(roller, place) }, `${labels.roll} ${data.label}`));
    }
  }
})();
