// Click any dice or any table to roll it.

(() => {
  const { make, die, labels, tables } = meadhall;

  function rollDice({ pools, plus }) {
    const faces = [];
    let total = plus;
    for (const { count, sides, digits, keep, highest, times } of pools) {
      const one = () => (digits ? Number(Array.from({ length: digits }, () => die(6)).join("")) : die(sides));
      const rolled = Array.from({ length: count }, one);
      faces.push(...rolled);
      total += times * rolled.sort((a, b) => (highest ? b - a : a - b)).slice(0, keep).reduce((a, b) => a + b);
    }
    return { total, faces };
  }

  function rollTable(id) {
    const { dice, rows } = tables[id];
    const { total } = rollDice(dice);
    const index = rows.findIndex((row) => row.low <= total && total <= row.high);
    if (index < 0) return rollTable(id);
    const parts = rows[index].parts;
    let text = "";
    for (const part of parts) {
      const opensSentence = text ? /[.!?] $/.test(text) : /[.!?]$/.test(parts.at(-1));
      if (part.table) text += (opensSentence ? meadhall.capital : String)(rollTable(part.table).text);
      else text += part.pools ? rollDice(part).total : part;
    }
    return { total, index, text };
  }

  const toast = document.body.appendChild(make("output", { className: "toast", ariaLive: "polite" }));
  let fading;

  function showDice(button) {
    const dice = JSON.parse(button.dataset.dice);
    const { total, faces } = rollDice(dice);
    toast.replaceChildren(`${dice.notation} → `, make("b", {}, total), faces.length > 1 || dice.plus ? ` (${faces.join(", ")})` : "");
    clearTimeout(fading);
    fading = setTimeout(() => toast.replaceChildren(), 6000);
  }

  function showRow(box) {
    const { total, index, text } = rollTable(box.dataset.table);
    box.querySelector(".rolled")?.classList.remove("rolled");
    box.querySelector("tbody").rows[index].classList.add("rolled");
    box.querySelector("output").replaceChildren(make("b", {}, total), " ", text);
  }

  // They are buttons only where this script runs, so the page reads as plain text without it.
  meadhall.offerDice = (within) => {
    for (const dice of within.querySelectorAll("span[data-dice]")) {
      const button = make("button", { type: "button", className: "dice", title: labels.roll }, dice.textContent);
      button.dataset.dice = dice.dataset.dice;
      dice.replaceWith(button);
    }
  };

  for (const box of document.querySelectorAll("[data-table]")) {
    const button = make("button", { type: "button", className: "roller", ariaLabel: `${labels.roll}: ${tables[box.dataset.table].title}` }, `${labels.roll} ${tables[box.dataset.table].dice.notation}`);
    box.querySelector(".note b").replaceWith(button);
    box.querySelector(".note").after(make("output", { ariaLive: "polite" }));
  }
  meadhall.offerDice(document);

  document.addEventListener("click", ({ target }) => {
    const [dice, box] = [target.closest("button[data-dice]"), target.closest("[data-table]")];
    if (dice) showDice(dice);
    else if (box && target.closest(".roller, tbody") && getSelection().isCollapsed) showRow(box);
  });
})();
