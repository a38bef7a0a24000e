// Putting a newer copy of a Word file or a workbook in place of what an earlier one became.

import { keepingMarks } from "../editing/marking";
import { frontMatter, valueAt, withFrontValue } from "../editing/yaml";
import { freePath } from "./bringing";
import { areSame, bytesOf, nameOf, slug, stemOf, suffixOf, textOf } from "./text";

export interface Offer {
  path: string;
  title: string;
  content: Bytes;
  /** Who has changed it since the earlier copies. */
  change: "new" | "theirs" | "both";
}

const ADDRESS = /(?<=href="|src="|\]\()[^"#)]+/g;
const isPicture = (path: string) => path.startsWith("art/");
const titleOf = (path: string, content?: Bytes) =>
  (suffixOf(path) === ".md" && /^# +(.*)/m.exec(textOf(content) ?? "")?.[1]?.replace(/<.*?>|\{.*\}|[*\\]/g, "")) ||
  stemOf(path);
const keyOf = (path: string, content?: Bytes) =>
  `${path.split("/")[0]} ${slug(titleOf(path, content))}${suffixOf(path)}`;

/** Without its settings, or the names that its links and pictures happen to have. */
function wordsOf(content?: Bytes) {
  const text = textOf(content) ?? "";
  return text.slice(frontMatter(text)[1]).replace(ADDRESS, "").trim();
}

/** Where each file goes: in place of the game's own of that title, or of the same picture. */
function placesOf(made: Files, own: Files) {
  const [places, taken] = [new Map<string, string>(), new Map(own)];
  for (const [path, content] of made) {
    const isLike = ([other, held]: [string, Bytes]) =>
      isPicture(path)
        ? isPicture(other) && areSame(held, content)
        : keyOf(other, held) === keyOf(path, content) && ![...places.values()].includes(other);
    const place = [...own].find(isLike)?.[0] ?? freePath(path, taken);
    places.set(path, place);
    taken.set(place, content);
  }
  return places;
}

/** `made` is what the copy becomes, and `earlier` what those before it did. What it has not changed is not offered. */
export function merging(made: Files, earlier: [string, Bytes][], own: Files, startsPrivate: boolean) {
  const [places, offers] = [placesOf(made, own), [] as Offer[]];
  const names = new Map([...places].map(([from, to]) => [nameOf(from), nameOf(to)]));
  for (const [from, given] of [...made].filter(([each]) => !isPicture(each))) {
    const path = places.get(from) as string;
    const [old, text] = [own.get(path), (textOf(given) ?? "").replace(ADDRESS, (to) => names.get(to) ?? to)];
    const before = earlier.filter((each) => keyOf(...each) === keyOf(from, given)).map(([, each]) => each);
    if ([...before, old].some((each) => each && wordsOf(each) === wordsOf(given))) continue;
    const isUntouched = before.some((each) => wordsOf(keepingMarks(path, old, each)) === wordsOf(old));
    const content =
      suffixOf(path) === ".md"
        ? bytesOf(chapter(text, textOf(old), startsPrivate), old)
        : keepingMarks(path, old, given);
    offers.push({ path, content, title: titleOf(from, given), change: !old ? "new" : isUntouched ? "theirs" : "both" });
  }
  const [keys, earlierKeys] = [[...made], earlier].map((files) => files.map((each) => keyOf(...each)));
  return {
    offers,
    pictures: [...made]
      .filter(([from]) => isPicture(from))
      .map(([from, x]) => [places.get(from) as string, x] as const),
    missing: [...own]
      .filter((each) => !isPicture(each[0]) && earlierKeys?.includes(keyOf(...each)) && !keys?.includes(keyOf(...each)))
      .map((each) => titleOf(...each)),
  };
}

/** It keeps its settings, so one that is private stays so. */
function chapter(text: string, old: string | undefined, startsPrivate: boolean) {
  const [settings, length] = frontMatter(text);
  const joined = (old?.slice(0, frontMatter(old)[1]) ?? "") + text.slice(length);
  const isPrivate = valueAt(settings, ["private"]) || (old === undefined && startsPrivate);
  return isPrivate ? withFrontValue(joined, "private", "yes") : joined;
}
