import type { Session } from "../session";
import { type Rows, sheetOf } from "./sheets";
import { frontMatter, isRecord, isSound, valueAt, withFrontValue, withValue } from "./yaml";

export const isYes = (value: unknown) => /^(yes|true|y|x|on)$/i.test(String(value ?? "").trim());

/** A file's own `private: yes`, where it can have one. What is really kept back is for Meadhall to say. */
export function privateMark(session: Session, path: string, text: string) {
  const isPage = /\.(md|markdown)$/i.test(path) && (session.isChapter(path) || /^(handouts|collections)\//.test(path));
  const yaml = isPage ? frontMatter(text)[0] : text;
  const isThing = /^(tables|generators|sheets|monsters|foes|traits|collections\/.*)\/.*\.ya?ml$/i.test(path);
  if (!(isPage || (isThing && isRecord(valueAt(yaml, [])))) || !isSound(yaml)) return undefined;
  const isOn = isYes(valueAt(yaml, ["private"]));
  const value = isOn ? undefined : "yes";
  return {
    isOn,
    turned: () => (isPage ? withFrontValue(text, "private", value) : withValue(text, ["private"], value)),
  };
}

/** It is asked of every file at each keystroke, so most are not parsed. */
export const isMarked = (session: Session, path: string, text = "") =>
  /private/i.test(text) && !!privateMark(session, path, text)?.isOn;

export const privateColumn = (rows: Rows) => rows[0]?.findIndex((each) => /^private$/i.test(each.trim())) ?? -1;

/** Whether it marks itself, or any of its rows. */
export function hasMarks(session: Session, path: string, text = "") {
  const rows = sheetOf(path, text)?.rows ?? [];
  return isMarked(session, path, text) || rows.some((row) => isYes(row[privateColumn(rows)]));
}
