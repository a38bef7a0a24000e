// The game's random tables, each with a button that rolls on it.

(() => {
  const { make, die, labels, tables, rollDice } = meadhall;

  const holds = (band, total) => band[0] <= total && total <= band[1];
  const any = (things) => things[die(things.length) - 1];
  // The cards that each table has left. A deck is shuffled when it runs out.
  const decks = new Map();

  // The number of a row, and the totals, values or card that led to it.
  function land(table) {
    const { dice, rows, keys } = table;
    if (rows[0].cards) {
      if (!decks.get(table)?.length) decks.set(table, rows.flatMap((row) => row.cards));
      const [card] = decks.get(table).splice(die(decks.get(table).length) - 1, 1);
      return { rolls: [card], index: rows.findIndex((row) => row.cards.includes(card)) };
    }
    if (keys) {
      const totals = keys.map((each) => each && rollDice(each).total);
      const row = any(rows.filter(({ bands }) => totals.every((total, at) => total === null || holds(bands[at], total))));
      return { rolls: totals.map((total, at) => total ?? row.values[at]), index: rows.indexOf(row) };
    }
    const { total } = rollDice(dice);
    const index = rows.findIndex((row) => holds([row.low, row.high], total));
    return index < 0 ? land(table) : { rolls: [total], index };
  }

  function fill(parts) {
    let text = "";
    for (const part of parts) {
      const opensSentence = text ? /[.!?] $/.test(text) : /[.!?]$/.test(parts.at(-1));
      if (part.table) text += (opensSentence ? meadhall.capital : String)(rollText(tables[part.table]));
      else text += part.pools ? rollDice(part).total : part;
    }
    return text;
  }

  function rollText(table) {
    // One that its author keeps private gives nothing.
    if (!table) return "";
    return (table.separate ?? [table]).map((each) => fill(each.rows[land(each).index].parts)).join(table.between);
  }

  // One result, or several under their headings.
  function answer(place, title, rolls, results) {
    const said = (result) => (result.textContent ?? result).trim();
    const given = results.filter(([, result]) => said(result)).map(([heading, result]) => [meadhall.capital(heading ?? ""), result]);
    const isList = given.length > 1 && given.every(([heading]) => heading);
    const numbers = rolls.join(", ").replaceAll("-", "−");
    const text = given.map(([heading, result]) => (isList ? `${heading}: ${said(result)}` : said(result))).join(" · ");
    const words = isList
      ? [make("span", { className: "named" }, ...given.flatMap((pair) => pair.map((each) => make("span", {}, each, " "))))]
      : given.flatMap(([, result]) => [" · ", result]).slice(1);
    place.show(`${title} (${numbers})`, text, [make("b", {}, numbers), " ", ...words]);
  }

  function mark(box, rolled) {
    for (const each of box.querySelectorAll(".rolled")) each.classList.remove("rolled");
    for (const each of rolled) each.classList.add("rolled");
  }

  meadhall.rolling = { holds, answer, mark };

  function showRow(box, place) {
    const table = tables[box.dataset.table];
    const landed = (table.separate ?? [table]).map((part) => ({ part, ...land(part) }));
    const results = landed.flatMap(({ part, index }) => {
      const { cells, parts } = part.rows[index];
      return (cells ?? [parts]).map(fill);
    });
    const cells = box.querySelectorAll(landed.map(({ index }, part) => `[data-row="${part}:${index}"]`).join());
    mark(box, cells.length ? cells : [...box.querySelector("tbody").rows].slice(landed[0].index, landed[0].index + 1));
    const { output } = place;
    answer(place, table.title, landed.flatMap(({ rolls }) => rolls), results.map((result, at) => [table.columns?.[at], result]));
    if (!decks.has(table)) return;
    const shuffle = make("button", { type: "button" }, labels.shuffle);
    shuffle.onclick = () => {
      decks.delete(table);
      mark(box, []);
      output.replaceChildren();
      box.querySelector(".roller").focus();
    };
    (output.querySelector(".named") ?? output).append(make("span", { className: "deck" }, `${labels.cards_left}: ${decks.get(table).length} · `, shuffle));
  }

  for (const box of document.querySelectorAll("[data-table]")) {
    const { title, dice, rows, keys, rolled } = tables[box.dataset.table];
    const isDeck = rows[0]?.cards;
    // A scale that is only looked up, such as of modifiers, has nothing to roll.
    if (keys?.length === 1 && !keys[0] && !isDeck) continue;
    const words = isDeck ? labels.draw_card : `${labels.roll} ${rolled ?? (keys ? "" : dice.notation)}`.trim();
    const place = meadhall.resultPlace();
    const properties = { className: "roller", ariaLabel: `${isDeck ? words : labels.roll}: ${title}` };
    box.querySelector(".note b").replaceWith(meadhall.button(words, () => showRow(box, place), properties));
    box.querySelector(".note").after(place.element);
  }
})();
