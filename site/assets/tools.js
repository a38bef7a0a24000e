// What the site's scripts share.

Object.assign(meadhall, {
  die: (sides) => Math.floor(Math.random() * sides) + 1,
  capital: (text) => text.charAt(0).toUpperCase() + text.slice(1),

  // Strings among the children become text nodes, so a game's words are never read as markup.
  make(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.filter((child) => child || child === 0));
    return element;
  },

  load: (src) => new Promise((onload, onerror) => document.head.append(meadhall.make("script", { src, onload, onerror }))),
});
