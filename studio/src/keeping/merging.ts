// Putting a newer copy of a Word file or a workbook in place of what an earlier one became.

import { frontMatter, valueAt, withFrontValue } from "../editing/yaml";
import { freePath } from "./bringing";
import { areSame, bytesOf, nameOf, slug, stemOf, suffixOf, textOf } from "./text";

export interface Merging {
  changes: Map<string, Bytes>;
  /** The titles of what takes the place of something, of what is new, and of what is left as it was. */
  replaced: string[];
  added: string[];
  left: string[];
}

export interface Secrets {
  /** Whether the game has anything private. What is new may then be that under another name. */
  hasAny: boolean;
  hasPrivateCells(path: string): boolean;
}

const titleOf = (path: string, content?: Bytes) =>
  (suffixOf(path) === ".md" && /^# +(.*)/m.exec(textOf(content) ?? "")?.[1]?.replace(/<.*?>|\{.*\}|[*\\]/g, "")) ||
  stemOf(path);

/** `made` is what the copy becomes. A chapter keeps its file and its settings, so one that is private stays so. */
export function merging(made: Files, own: Files, { hasAny, hasPrivateCells }: Secrets): Merging {
  const [places, taken] = [new Map<string, string>(), new Map(own)];
  const result: Merging = { changes: new Map(), replaced: [], added: [], left: [] };
  for (const [path, content] of made) {
    const isPicture = path.startsWith("art/");
    const isLike = (other: string) =>
      isPicture
        ? areSame(own.get(other), content)
        : ![...places.values()].includes(other) &&
          slug(titleOf(other, own.get(other))) === slug(titleOf(path, content));
    const top = path.slice(0, path.indexOf("/") + 1);
    const like = [...own.keys()].find((x) => x.startsWith(top) && suffixOf(x) === suffixOf(path) && isLike(x));
    places.set(path, like ?? freePath(path, taken));
    taken.set(places.get(path) as string, content);
  }
  const names = new Map([...places].map(([from, to]) => [nameOf(from), nameOf(to)]));
  for (const [path, content] of made) {
    const [place, title] = [places.get(path) as string, titleOf(path, content)];
    const old = own.get(place);
    if (path.startsWith("art/")) result.changes.set(place, content);
    else if (old && hasPrivateCells(place)) result.left.push(title);
    else {
      const text = (textOf(content) ?? "").replace(/(?<=href="|src="|\]\()[^"#)]+/g, (to) => names.get(to) ?? to);
      result.changes.set(place, suffixOf(path) === ".md" ? bytesOf(chapter(text, textOf(old), hasAny), old) : content);
      (old ? result.replaced : result.added).push(title);
    }
  }
  return result;
}

function chapter(text: string, old: string | undefined, startsPrivate: boolean) {
  const [settings, length] = frontMatter(text);
  const joined = (old?.slice(0, frontMatter(old)[1]) ?? "") + text.slice(length);
  const isPrivate = valueAt(settings, ["private"]) || (old === undefined && startsPrivate);
  return isPrivate ? withFrontValue(joined, "private", "yes") : joined;
}
