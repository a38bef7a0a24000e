// What the words in a list's Filter mean. "5 hp", "danger 5" and "cost < 10" ask about a number, and the rest are looked for.

(() => {
  const { folded } = meadhall;
  const NUMBER = /^([<>]=?|[≤≥=])?([-+]?\d+(?:\.\d+)?)(\+)?$/;
  const TESTS = { "<": (a, b) => a < b, ">": (a, b) => a > b, "<=": (a, b) => a <= b, ">=": (a, b) => a >= b, "=": (a, b) => a === b };
  const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

  // Fractions such as 1½ included. A dash is 0, and what is no number comes after all that are.
  function number(text) {
    const plain = text.trim().replace("−", "-").replace(/(?<=\d),(?=\d{3}\b)/g, "").replace(/^[$£€]/, "");
    const split = plain.replace(/^(\d)\/(\d+)/, "0 $1⁄$2").replace(/(\d)?([¼-¾⅐-⅞])/, (_, whole, part) => `${whole ?? 0} ${part.normalize("NFKC")}`);
    const found = split.match(/^\+?(-?[\d.]+)(?: (\d+)⁄(\d+))?(?![\w⁄])/);
    return found ? Number(found[1]) + (found[2] ? found[2] / found[3] : 0) : /^[—–-]?$/.test(plain) ? 0 : Infinity;
  }

  // With a break between blocks, so that the end of one and the start of the next are never read as a phrase.
  const texts = new WeakMap();
  function textOf(item) {
    const blocks = () => [...item.querySelectorAll("header, h3, h4, h5, h6, p, dl, th, td, pre, summary")];
    if (!texts.has(item)) texts.set(item, folded(blocks().map((each) => each.textContent).join(" | ")).replace(/\s+/g, " "));
    return texts.get(item);
  }

  // Each item's number of that name: one of its facts, or else what its text has beside the word. Null if none has one.
  function numbersCalled(word, facts) {
    const keys = [...new Set([...facts.values()].flatMap((each) => [...each.keys()]))];
    const key = keys.find((each) => folded(each) === word) ?? keys.find((each) => word.length > 1 && ` ${folded(each)}`.includes(` ${word}`));
    const beside = (pattern) => (item) => [...textOf(item).matchAll(new RegExp(pattern, "gu"))].map((found) => Number(found[1]));
    const readers = [
      (item) => [String(facts.get(item).get(key) ?? "")].filter(Boolean).map(number).filter(Number.isFinite),
      beside(`(?<![\\p{L}\\d])${escaped(word)}:? ([-+]?\\d+)(?![\\p{L}\\d])`),
      beside(`(?<![\\p{L}\\d])(\\d+) ${escaped(word)}`),
    ];
    return readers.find((read) => [...facts.keys()].some((item) => read(item).length));
  }

  // `facts` maps each item to its values by name. It gives a function that says whether an item is wanted.
  function wantedBy(typed, facts) {
    const spaced = folded(typed).replace(/[:,] |:/g, " ").replace(/ ?([<>]=?|[≤≥=]) ?/g, " $1").replace(/(?<![\w])(\d+)(?!d[\d%f])(?=\p{L})/gu, "$1 ");
    const [words, tests] = [spaced.split(/\s+/).filter(Boolean), []];
    for (let at = 0; at < words.length; at++) {
      const pair = words.slice(at, at + 2);
      const [amount, name] = [pair.map((word) => word.match(NUMBER)).find(Boolean), pair.find((word) => !NUMBER.test(word))];
      const read = amount && name && numbersCalled(name, facts);
      if (read) {
        const test = TESTS[amount[3] ? ">=" : { "≤": "<=", "≥": ">=" }[amount[1]] ?? amount[1] ?? "="];
        tests.push((item) => read(item).some((value) => test(value, Number(amount[2]))));
        at++;
      } else {
        const word = new RegExp(/^\d+$/.test(words[at]) ? `(?<!\\d)${words[at]}(?!\\d)` : escaped(words[at]));
        tests.push((item) => word.test(textOf(item)));
      }
    }
    return (item) => tests.every((test) => test(item));
  }

  meadhall.filtering = { wantedBy, compare: (a, b) => number(a) - number(b) || a.localeCompare(b, undefined, { numeric: true }) };
})();
