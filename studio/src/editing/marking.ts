import { bytesOf, slug, textOf } from "../keeping/text";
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

/** What is to replace a file, with the marks that the file has. */
export function keepingMarks(path: string, old: Bytes | undefined, content: Bytes): Bytes {
  const [before, text] = [textOf(old), textOf(content)];
  if (before === undefined || text === undefined) return content;
  const marked = withOwnMark(path, before, text) ?? withRowMarks(path, before, text);
  return marked === undefined ? content : bytesOf(marked, content);
}

function withOwnMark(path: string, before: string, text: string) {
  const isPage = /\.(md|markdown)$/i.test(path);
  const settingsOf = (each: string) => (isPage ? frontMatter(each)[0] : each);
  const wasMarked = (isPage || /\.ya?ml$/i.test(path)) && isYes(valueAt(settingsOf(before), ["private"]));
  if (!wasMarked || !isSound(settingsOf(text)) || Array.isArray(valueAt(settingsOf(text), []))) return undefined;
  return isPage ? withFrontValue(text, "private", "yes") : withValue(text, ["private"], "yes");
}

/** If a private row is gone, any new one may be it under another name. */
function withRowMarks(path: string, before: string, text: string) {
  const [oldRows, sheet] = [sheetOf(path, before)?.rows ?? [], sheetOf(path, text)];
  const nameOf = (row: string[]) => slug(row.find((cell) => /\p{L}/u.test(cell)) ?? "");
  const secrets = oldRows.filter((row) => isYes(row[privateColumn(oldRows)])).map(nameOf);
  if (!sheet || sheet.isList || !secrets.length) return undefined;
  const [[head = [], ...rows], known] = [sheet.rows, new Set(oldRows.map(nameOf))];
  const isOneGone = secrets.some((name) => !rows.map(nameOf).includes(name));
  const isSecret = (name: string) => name && (secrets.includes(name) || (isOneGone && !known.has(name)));
  const column = privateColumn([head]) < 0 ? Math.max(...sheet.rows.map((row) => row.length)) : privateColumn([head]);
  const put = (row: string[], cell: string) => Array.from(Object.assign([...row], { [column]: cell }), (x) => x ?? "");
  const marked = rows.map((row) => (isSecret(nameOf(row)) ? put(row, "yes") : row));
  return sheet.written([put(head, head[column] || "private"), ...marked]);
}
