// The kinds of file that a game has, as its list of contents groups them, each with what a new one starts as.

import { catalogue } from "../catalogue";
import { isSound, valueAt, withValue, written } from "../editing/yaml";
import { slug, stemOf } from "../keeping/text";
import type { Session, Target } from "../session";

export interface Kind {
  name: string;
  about: string;
  /** The systems that have it, if not all do. */
  systems?: string[];
  /** If it is chosen from a list, and not named. */
  choices?: Record<string, string>;
  make(session: Session, name: string): unknown;
}

export interface Group {
  title: string;
  paths: RegExp;
  kinds: Kind[];
}

const file = (path: string, text: string, target?: Target | null) => (session: Session, name: string) =>
  session.create(
    path.replace("*", slug(name) || "new"),
    text.replace("NAME", () => (path.endsWith(".md") ? name : JSON.stringify(name))),
    target,
  );

function chapter(session: Session, name: string) {
  const paths = [...session.game.files.value.keys(), ...Object.values(session.inherited.value).map(({ path }) => path)];
  const numbers = paths.filter((path) => session.isChapter(path)).map((path) => Number.parseInt(stemOf(path), 10) || 0);
  file(`${session.chapters.value}${Math.max(0, ...numbers) + 1}-*.md`, "# NAME\n\n")(session, name);
}

/** For a generator, it starts as the sheet that was made for that. */
async function sheet(session: Session, name: string) {
  const rows = session.generatorFile(name)
    ? (await session.quick.ask(["sheet_rows", name], { urgency: 3 })).value
    : undefined;
  const lines = rows?.map((row) => `  - ${written(row, false)}\n`).join("");
  file("sheets/*.yaml", lines ? SHEET.replace(/^ {2}- .*/ms, () => lines) : SHEET)(session, name);
}

/** Where the rules take the game's own heroes, these get what they lack of the example's fields. */
async function battle(session: Session, name: string) {
  await session.write(["copy", `battles/${name}`]);
  const { game } = session;
  const id = valueAt(game.text("battle.yaml") ?? "", ["heroes", "generator"]);
  const path = session.generatorFile(String(id));
  const text = game.text(path ?? "");
  if (!path || text === undefined || !isSound(text)) return;
  const needed = Object.entries(valueAt(catalogue.battles[name]?.hero ?? "", ["fields"]) ?? {});
  const lacking = needed.filter(([key]) => valueAt(text, ["fields", key]) === undefined);
  if (!lacking.length) return;
  game.write(
    path,
    lacking.reduce((now, [key, value]) => withValue(now, ["fields", key], value), text),
  );
  session.notice.value =
    `Your ${id} now has ${lacking.map(([key]) => key).join(", ")} as well, with dice for you to change. ` +
    "If you have your own name for one, use that in Battle rules instead.";
}

const GENERATOR = `# Each line under "fields" is one thing to roll. 3d6kh2 means "roll 3d6 and keep the highest two".
title: NAME
fields:
  name: {one_of: [Ash, Bramble, Corin, Dell]}
  might: 3d6
  wits: 3d6kh2
  health: d6 + might / 3
  gear: [A lantern, "{wits} coins"]
`;
const SHEET = `# Each dash is a row. Parts in square brackets stand side by side.
# A generator of the same name fills them in.
title: NAME
size: half
rows:
  - {line: name}
  - [{stat: might}, {stat: wits}, {track: health, count: 8, width: 2}]
  - [{slots: gear, count: 6}, {box: Notes}]
`;
const FOE = `name: NAME
BODY: 10
MOVE: 10
GRIT: 10
weapon: spear
`;
const SPECIAL = `name: NAME
effects:
  - damage: 1
`;

export const CHAPTERS: Group = {
  title: "Chapters",
  paths: /^$/,
  kinds: [{ name: "Chapter", about: "Part of the book, and a page of the site.", make: chapter }],
};

export const OTHERS: Group = {
  title: "Other files",
  paths: /(^|\/)\.|(^|\/)README\.txt$/,
  kinds: [
    {
      name: "File",
      about: "Any other file. Give its whole name, such as traits.csv or site/extra.css.",
      make: (session, path) => session.create(path, ""),
    },
  ],
};

export const GROUPS: Group[] = [
  CHAPTERS,
  {
    title: "Cards",
    paths: /^(collections|monsters|foes|traits|specials)[/.]/i,
    kinds: [
      {
        name: "Collection",
        about: "Spells, gear, monsters or any other things. Each row becomes a card, and an entry in the book.",
        make: file("collections/*.csv", "Name,Cost,Description\nLantern,2,It lights the way.\n"),
      },
      {
        name: "Monster",
        about: "An opponent, with its card and its danger.",
        systems: ["hwaet"],
        make: file("monsters/*.yaml", "name: NAME\nhp: 6\nspecial: grab\n", null),
      },
      {
        name: "Foe",
        about: "An opponent, with its card and its danger.",
        systems: ["feud"],
        make: file("foes/*.yaml", FOE, null),
      },
      { name: "Special", about: "A monster’s own move.", systems: ["hwaet"], make: file("specials/*.yaml", SPECIAL) },
    ],
  },
  {
    title: "Tables",
    paths: /^tables[/.]/i,
    kinds: [
      {
        name: "Table",
        about: "Something to roll on, in the book and on the site.",
        make: file("tables/*.csv", "d6,Result\n1-3,Nothing stirs\n4-5,Distant voices\n6,An ambush\n", {
          line: 2,
          column: "B",
        }),
      },
    ],
  },
  {
    title: "Characters",
    paths: /^(generators|sheets|heroes)\//i,
    kinds: [
      {
        name: "Generator",
        about: "How to roll a character, or anything else.",
        make: file("generators/*.yaml", GENERATOR),
      },
      {
        name: "Sheet",
        about: "A character sheet. Name it as its generator is named.",
        make: sheet,
      },
    ],
  },
  {
    title: "Rules and words",
    paths: /^(battle|rules|gear|words|phrases)\.ya?ml$/i,
    kinds: [
      {
        name: "Battle rules",
        about:
          "How a fight goes. Meadhall then works out each monster’s danger. Choose the nearest to your rules. Your characters get any stat that it needs and they lack.",
        systems: ["none"],
        choices: Object.fromEntries(Object.entries(catalogue.battles).map(([name, { about }]) => [name, about])),
        make: battle,
      },
      {
        name: "Phrases",
        about: "Put Meadhall’s own labels and sentences in your words.",
        choices: { all: "Copy them all, to change those that I like" },
        make: (session, name) => session.write(["copy", `phrases/${name}`]),
      },
    ],
  },
  {
    title: "Handouts",
    paths: /^handouts\//i,
    kinds: [{ name: "Handout", about: "A loose page for the table.", make: file("handouts/*.md", "# NAME\n\n") }],
  },
  { title: "Pictures and fonts", paths: /\.(png|jpe?g|webp|gif|svg|ttf|otf)$/i, kinds: [] },
];

export function groupOf(session: Session, path: string): Group {
  if (session.isChapter(path) || (path.startsWith("text/") && path.endsWith(".md"))) return CHAPTERS;
  return (!OTHERS.paths.test(path) && GROUPS.findLast((each) => each.paths.test(path))) || OTHERS;
}
