// Changing one value in a YAML file. Only its own letters are touched, so comments, order and spacing stay.

import { isMap, isNode, isPair, isScalar, isSeq, type Pair, parseDocument, type YAMLMap, type YAMLSeq } from "yaml";

/** As in Meadhall, every scalar is text. */
export type Value = string | Value[] | { [key: string]: Value };
export type Path = readonly (string | number)[];

let last = { text: "", document: parseDocument("") };

function parsed(text: string) {
  if (last.text !== text) last = { text, document: parseDocument(text, { schema: "failsafe" }) };
  return last.document;
}

export const isSound = (text: string) => !parsed(text).errors.length && !isScalar(found(text, []));
export const isRecord = (value: unknown): value is Record<string, Value> =>
  !!value && typeof value === "object" && !Array.isArray(value);

const keyOf = (key: unknown) =>
  String(key).toLowerCase().replace(/[ -]/g, "_").replace("license", "licence").replace("color", "colour");

function itemOf(parent: unknown, step: string | number) {
  if (isSeq(parent)) return parent.items[step as number];
  if (!isMap(parent)) return undefined;
  return parent.items.find((x) => String(x.key) === step) ?? parent.items.find((x) => keyOf(x.key) === keyOf(step));
}

function found(text: string, path: Path): unknown {
  const node = path.reduce<unknown>((parent, step) => {
    const item = itemOf(parent, step);
    return isPair(item) ? item.value : item;
  }, parsed(text).contents);
  return isScalar(node) && !node.value && node.type === "PLAIN" ? undefined : (node ?? undefined);
}

export function valueAt(text: string, path: Path): Value | undefined {
  const node = found(text, path);
  try {
    return isNode(node) ? node.toJS(parsed(text)) : undefined;
  } catch {
    return undefined;
  }
}

export function written(value: Value, inBrackets: boolean): string {
  if (Array.isArray(value)) return `[${value.map((each) => written(each, true)).join(", ")}]`;
  if (isRecord(value))
    return `{${Object.entries(value)
      .map(([key, each]) => pair(key, each, true))
      .join(", ")}}`;
  const isPlain = /^[+-]?[\p{L}\p{N}]/u.test(value) && !/:(\s|$)|\s#|\s$|\p{C}/u.test(value);
  return isPlain && !(inBrackets && /[,[\]{}]/.test(value)) ? value : JSON.stringify(value);
}

const pair = (key: string, value: Value, inBrackets: boolean) => `${written(key, true)}: ${written(value, inBrackets)}`;
const spliced = (text: string, from: number, to: number, put: string) => text.slice(0, from) + put + text.slice(to);
const lineStart = (text: string, at: number) => text.slice(0, at).lastIndexOf("\n") + 1;
const lineEnd = (text: string, at: number) => `${text}\n`.indexOf("\n", at);
const startOf = (item: unknown): number => (isPair(item) ? startOf(item.key) : (isNode(item) && item.range?.[0]) || 0);

/** Before any comment that follows it. */
function endOf(text: string, item: unknown): number {
  if (isPair(item)) return endOf(text, item.value ?? item.key);
  if ((isMap(item) || isSeq(item)) && !item.flow) return endOf(text, item.items.at(-1));
  return text.slice(0, (isNode(item) && item.range?.[1]) || 0).trimEnd().length;
}

function added(text: string, parent: YAMLMap | YAMLSeq, step: string | number, value: Value): string {
  const item = isMap(parent) ? pair(String(step), value, !!parent.flow) : written(value, !!parent.flow);
  const end = parent.items.length ? endOf(text, parent.items.at(-1)) : startOf(parent) + 1;
  if (parent.flow) return spliced(text, end, end, (parent.items.length ? ", " : "") + item);
  const indent = " ".repeat(startOf(parent) - lineStart(text, startOf(parent)));
  return spliced(text, lineEnd(text, end), lineEnd(text, end), `\n${indent}${isMap(parent) ? "" : "- "}${item}`);
}

function removed(text: string, parent: YAMLMap | YAMLSeq, item: unknown): string {
  const items: unknown[] = parent.items;
  const [before, after] = [items[items.indexOf(item) - 1], items[items.indexOf(item) + 1]];
  const [start, end] = [startOf(item), endOf(text, item)];
  const sharesLine = parent.flow || text.slice(lineStart(text, start), start).trim() !== (isMap(parent) ? "" : "-");
  if (sharesLine)
    return spliced(text, after || !before ? start : endOf(text, before), after ? startOf(after) : end, "");
  const comment = text.slice(end, lineEnd(text, end)).trim();
  return comment
    ? spliced(text, start - (isSeq(parent) ? 2 : 0), end, "")
    : spliced(text, lineStart(text, start), lineEnd(text, end) + 1, "");
}

/** With no value, it takes the key out, and any group that is then empty. The text must be sound. */
export function withValue(text: string, path: Path, value: Value | undefined): string {
  const [node, old, above, step] = [found(text, path), valueAt(text, path), path.slice(0, -1), path.at(-1)];
  if (JSON.stringify(old) === JSON.stringify(value)) return text;
  if (isSeq(node) && Array.isArray(old) && Array.isArray(value) && value.length) {
    // One that is taken out goes with its own line, and the others keep theirs.
    const gone = old.findIndex((each, at) => JSON.stringify(each) !== JSON.stringify(value[at]));
    if (old.length > value.length) return withValue(withValue(text, [...path, gone], undefined), path, value);
    return value.reduce<string>((now, each, at) => withValue(now, [...path, at], each), text);
  }
  if (isMap(node) && isRecord(old) && isRecord(value) && Object.keys(value).length) {
    const keys = new Set([...Object.keys(value), ...Object.keys(old)]);
    return [...keys].reduce((now, key) => withValue(now, [...path, key], value[key]), text);
  }
  if (step === undefined) {
    const lines = Array.isArray(value)
      ? value.map((each) => `- ${written(each, false)}\n`)
      : Object.entries(value ?? {}).map(([key, each]) => `${pair(key, each, false)}\n`);
    return (node ? "" : text.replace(/(?<=[^\n])$/, "\n")) + lines.join("");
  }
  const parent = found(text, above);
  if (!isMap(parent) && !isSeq(parent))
    return value === undefined ? text : withValue(text, above, typeof step === "number" ? [value] : { [step]: value });
  const item = itemOf(parent, step);
  if (value === undefined)
    return parent.items.length === 1 && above.length ? withValue(text, above, undefined) : removed(text, parent, item);
  if (!item) return added(text, parent, step, value);
  const put = written(value, !!parent.flow);
  if (!isPair(item)) return spliced(text, startOf(item), endOf(text, item), put);
  return spliced(text, endOf(text, (item as Pair).key), endOf(text, item), `: ${put}`);
}

const FRONT = /^---\n([\s\S]*?)^---[ \t]*(?:\n\n?|$)/my;

export function frontMatter(text: string): [yaml: string, length: number] {
  FRONT.lastIndex = 0;
  const match = FRONT.exec(text);
  return [match?.[1] ?? "", match?.[0].length ?? 0];
}

/** The same, for the settings at the top of a Markdown file. */
export function withFrontValue(text: string, key: string, value: Value | undefined): string {
  const [yaml, length] = frontMatter(text);
  const changed = withValue(yaml, [key], value);
  return (changed.trim() ? `---\n${changed}---\n\n` : "") + text.slice(length);
}

/** Where a value starts, counting from 1. */
export function lineOf(text: string, path: Path): number | undefined {
  const node = found(text, path);
  return node ? text.slice(0, startOf(node)).split("\n").length : undefined;
}
