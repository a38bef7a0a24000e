import { expect, test } from "vitest";
import { merging } from "./merging";
import { bytesOf, textOf } from "./text";

const PRIVATE = "---\nprivate: yes\n---\n\n";
const files = (texts: Record<string, string>) =>
  new Map(Object.entries(texts).map(([path, text]) => [path, bytesOf(text)]));

function merged(made: Record<string, string>, own: Record<string, string>, hasAny = true) {
  const { changes, ...titles } = merging(files(made), files(own), {
    hasAny,
    hasPrivateCells: (path) => /Gear/.test(path),
  });
  return { ...titles, changes: Object.fromEntries([...changes].map(([path, content]) => [path, textOf(content)])) };
}

test("a chapter keeps its file and its mark, and links and pictures follow", () => {
  const own = { "text/1-a.md": "# Shore\n", "text/7-b.md": `${PRIVATE}# The Vault\n`, "art/old.png": "dots" };
  const shore = (picture: string, vault: string) => `# Shore\n\n![Map](${picture}) <a href="${vault}#door">Go</a>`;
  const made = {
    "art/new.png": "dots",
    "text/01-shore.md": shore("new.png", "02-the-vault.md"),
    "text/02-the-vault.md": '# <a id="door"></a>The vault\n\nNew.',
  };
  expect(merged(made, own).changes).toEqual({
    "art/old.png": "dots",
    "text/1-a.md": shore("old.png", "7-b.md"),
    "text/7-b.md": PRIVATE + made["text/02-the-vault.md"],
  });
});

test.each([true, false])("a new chapter takes no other's file, and is private if any is (%s)", (hasAny) => {
  const { changes, added } = merged({ "text/a.md": "# Crypt\n" }, { "text/a.md": "# Vault\n" }, hasAny);
  expect([changes, added]).toEqual([{ "text/a-2.md": `${hasAny ? PRIVATE : ""}# Crypt\n` }, ["Crypt"]]);
});

test("a mark in the copy counts, and two chapters of one title stay two", () => {
  const made = { "text/1.md": "# Rules\nOne", "text/2.md": `${PRIVATE}# Rules\nTwo` };
  const { changes } = merged(made, { "text/a.md": "# Rules\n", "text/b.md": "# Rules\n" }, false);
  expect(changes).toEqual({ "text/a.md": made["text/1.md"], "text/b.md": made["text/2.md"] });
});

test("rows that have private marks are never replaced", () => {
  const own = { "collections/Gear.csv": "Name,private\nKey,yes\n", "collections/beasts.csv": "Name\nEel\n" };
  expect(merged({ "collections/gear.csv": "Name\nKey\n", "collections/Beasts.csv": "Name\nCrab\n" }, own)).toEqual({
    changes: { "collections/beasts.csv": "Name\nCrab\n" },
    replaced: ["Beasts"],
    added: [],
    left: ["gear"],
  });
});
