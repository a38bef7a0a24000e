// The navigation by keyboard. Material's drawer opens with a label, which only a pointer can press.

(() => {
  const [label, toggle] = ["open-menu", "__drawer"].map((id) => document.getElementById(id));
  const drawer = document.querySelector(".md-sidebar--primary");
  const opener = meadhall.button(label.firstElementChild, () => toggle.click(), { id: label.id, className: label.className });
  Object.assign(opener, { ariaLabel: label.dataset.name, ariaExpanded: "false" });
  label.replaceWith(opener);

  toggle.addEventListener("change", () => {
    opener.ariaExpanded = toggle.checked;
    const links = [".md-nav__item--active a", "a"].flatMap((each) => [...drawer.querySelectorAll(each)]);
    if (toggle.checked) links.find((link) => link.getClientRects().length)?.focus({ preventScroll: true });
  });

  drawer.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !toggle.checked) return;
    toggle.click();
    opener.focus();
  });

  drawer.addEventListener("focusout", ({ relatedTarget }) => {
    if (toggle.checked && relatedTarget && relatedTarget !== opener && !drawer.contains(relatedTarget)) toggle.click();
  });

  // In the drawer each section is a pane that slides over the rest, so the one that has the focus is brought forward.
  drawer.addEventListener("focusin", ({ target }) => {
    if (!toggle.checked || !target.matches(":focus-visible")) return;
    for (const pane of drawer.querySelectorAll(".md-nav__toggle")) {
      pane.checked = Boolean(pane.parentElement.querySelector(":scope > nav")?.contains(target));
    }
  });
})();
