// What has been rolled: where it is shown, its Copy button, and the history, which outlasts the page.

(() => {
  const { make, button, copyButton, labels, memory } = meadhall;
  const MOST_KEPT = 100;
  const opener = document.getElementById("open-history");
  // Newest first. Another tab may have added to what is stored, and where nothing is stored this is all there is.
  let rolls = [];
  const recall = () => (rolls = memory.read("rolls") ?? rolls);
  const line = ([what, result]) => `${what}: ${result}`;

  function keep(all) {
    memory.write("rolls", (rolls = all.slice(0, MOST_KEPT)));
    if (opener) opener.hidden = !rolls.length;
  }

  const list = make("ol");
  const clear = button(labels.clear, () => (keep([]), past.close()));
  const copyAll = copyButton(() => rolls.map(line).reverse().join("\n"), labels.copy_all);
  const past = meadhall.dialog("history", labels.history, make("h2", {}, labels.history), make("p", { className: "actions" }, copyAll, clear), list);

  function showHistory() {
    const item = (roll) => make("li", {}, make("span", {}, make("b", {}, roll[0]), " ", roll[1]), make("span", { className: "actions" }, copyButton(() => line(roll))));
    list.replaceChildren(...recall().map(item));
    past.showModal();
  }

  // A place for one result at a time. It takes up no room until it has one.
  meadhall.resultPlace = (...moreActions) => {
    let latest;
    const output = make("output", { ariaLive: "polite" });
    const actions = make("span", { className: "actions" }, copyButton(() => line(latest)), button(labels.history, showHistory), ...moreActions);
    return {
      element: make("div", { className: "result" }, output, actions),
      output,
      show(what, result, shown) {
        output.replaceChildren(...shown);
        keep([(latest = [what, result]), ...recall()]);
      },
    };
  };

  if (opener) Object.assign(opener, { hidden: !recall().length, ariaLabel: labels.history, title: labels.history, onclick: showHistory });
})();
