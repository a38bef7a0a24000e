import { expect, test } from "vitest";
import { keepingMarks } from "../editing/marking";
import { merging } from "./merging";
import { bytesOf, textOf } from "./text";

type Texts = Record<string, string>;
const PRIVATE = "---\nprivate: yes\n---\n\n";
const files = (texts: Texts) => new Map(Object.entries(texts).map(([path, text]) => [path, bytesOf(text)]));

function merged(made: Texts, own: Texts, earlier: Texts = {}, startsPrivate = true) {
  const { offers, missing } = merging(files(made), [...files(earlier)], files(own), startsPrivate);
  return {
    missing,
    texts: Object.fromEntries(offers.map(({ path, content }) => [path, textOf(content)])),
    changes: Object.fromEntries(offers.map(({ title, change }) => [title, change])),
  };
}

test("a chapter keeps its file and its mark, and links and pictures follow", () => {
  const own = { "text/1-a.md": "# Shore\n", "text/7-b.md": `${PRIVATE}# The Vault\n`, "art/old.png": "dots" };
  const shore = (picture: string, vault: string) => `# Shore\n\n![Map](${picture}) <a href="${vault}#door">Go</a>`;
  const made = {
    "art/new.png": "dots",
    "text/01-shore.md": shore("new.png", "02-the-vault.md"),
    "text/02-the-vault.md": '# <a id="door"></a>The vault\n\nNew.',
  };
  expect(merged(made, own).texts).toEqual({
    "text/1-a.md": shore("old.png", "7-b.md"),
    "text/7-b.md": PRIVATE + made["text/02-the-vault.md"],
  });
});

test("only what the copy has changed is offered, and it is told who else has", () => {
  const book = (words: Texts) =>
    Object.fromEntries(Object.entries(words).map(([x, said]) => [`text/${x}.md`, `# ${x}\n${said}`]));
  const earlier = book({ a: "Old", b: "Old", c: "Old", d: "Old", gone: "Old" });
  const own = { ...book({ a: "Mine", c: "Mine", gone: "Old" }), "text/b.md": `${PRIVATE}# b\nOld` };
  const { changes, missing } = merged(book({ a: "Old", b: "Theirs", c: "Theirs", d: "Old", e: "New" }), own, earlier);
  expect([changes, missing]).toEqual([{ b: "theirs", c: "both", e: "new" }, ["gone"]]);
});

test.each([true, false])("a new chapter takes no other's file, and is private if any is (%s)", (hasAny) => {
  const { texts } = merged({ "text/a.md": "# Crypt\n" }, { "text/a.md": "# Vault\n" }, {}, hasAny);
  expect(texts).toEqual({ "text/a-2.md": `${hasAny ? PRIVATE : ""}# Crypt\n` });
});

test("a mark in the copy counts, and two chapters of one title stay two", () => {
  const made = { "text/1.md": "# Rules\nOne", "text/2.md": `${PRIVATE}# Rules\nTwo` };
  const { texts } = merged(made, { "text/a.md": "# Rules\n", "text/b.md": "# Rules\n" }, {}, false);
  expect(texts).toEqual({ "text/a.md": made["text/1.md"], "text/b.md": made["text/2.md"] });
});

test("a collection whose only change here is a mark takes the copy's numbers", () => {
  const [earlier, made] = ["Name,HP\nEel,1\nKing,9\n", "Name,HP\nKing,12\nEel,1\n"].map((x) => ({
    "collections/Foes.csv": x,
  }));
  expect(
    merged(made ?? {}, { "collections/foes.csv": "Name,HP,private\nEel,1,\nKing,9,yes\n" }, earlier),
  ).toMatchObject({
    texts: { "collections/foes.csv": "Name,HP,private\nKing,12,yes\nEel,1,\n" },
    changes: { Foes: "theirs" },
  });
});

test.each([
  ["a.csv", "Name,Private\nKey,Yes\nRope,\n", "Name\nRope\nKey\nNet\n", "Name,private\nRope,\nKey,yes\nNet,\n"],
  ["a.csv", "Name,Private\nKey,Yes\nRope,\n", "Name\nRope\nOld key\n", "Name,private\nRope,\nOld key,yes\n"],
  [
    "a.csv",
    "d2,Clue,private\n1,Glove,x\n2,Mud,\n",
    "d2;Clue\n1;Mud\n2;Glove\n",
    "d2;Clue;private\n1;Mud;\n2;Glove;yes\n",
  ],
  ["a.md", `${PRIVATE}# A`, "# B", `${PRIVATE}# B`],
  ["a.yaml", "private: yes\nhp: 1\n", "hp: 2\n", "hp: 2\nprivate: yes\n"],
  ["a.md", "# A", "# B", "# B"],
])("what replaces %s keeps its marks", (path, old, text, kept) => {
  expect(textOf(keepingMarks(path, bytesOf(old), bytesOf(text)))).toBe(kept);
});
