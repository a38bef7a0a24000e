// What the toolbar does to a chapter's Markdown.

import { syntaxTree } from "@codemirror/language";
import { EditorSelection, EditorState, type Line, Prec, type Text } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import { artName } from "../keeping/bringing";
import { stemOf } from "../keeping/text";
import { isYes } from "./marking";
import { frontMatter, valueAt } from "./yaml";

const LONGEST_SETTINGS = 5_000;

const select = (view: EditorView, anchor: number, head: number) =>
  view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
export const selected = ({ state }: EditorView) => state.sliceDoc(state.selection.main.from, state.selection.main.to);

/** In `text`, what is between « and » is the selection if there is one, and is then selected, to be typed over. */
export function inline(view: EditorView, text: string, isLiteral = false) {
  const { from, to } = view.state.selection.main;
  const [, before = text, sample = "", after = ""] = (!isLiteral && /^(.*)«(.*)»(.*)$/s.exec(text)) || [];
  const middle = sample && (selected(view) || sample);
  const selection = EditorSelection.single(from + before.length, from + before.length + middle.length);
  view.dispatch({
    changes: { from, to, insert: before + middle + after },
    selection,
    scrollIntoView: true,
    userEvent: "input",
  });
  view.focus();
}

/** A link, on the selected words if there are any. Typing goes on after it. */
export const link = (view: EditorView, written: (words: string) => string) =>
  inline(view, written(selected(view)), true);

const isRow = (line: Line) => line.text.trimStart().startsWith("|");

/** The last row of the table that has this line, or else the line itself. */
function lastRow(doc: Text, line: Line): Line {
  const next = line.number < doc.lines && doc.line(line.number + 1);
  return next && isRow(line) && isRow(next) ? lastRow(doc, next) : line;
}

/** As `inline`, in a paragraph of its own. With nothing selected, it follows the cursor's line or table. */
export function block(view: EditorView, text: string, isLiteral = false) {
  const { doc, selection } = view.state;
  const line = doc.lineAt(selection.main.from);
  const isInRow = isRow(line) && selection.main.to <= line.to;
  if (isInRow || (selection.main.empty && selection.main.head !== line.from))
    view.dispatch({ selection: { anchor: lastRow(doc, line).to } });
  const { from, to } = view.state.selection.main;
  const above = from ? (/\n*$/.exec(doc.sliceString(Math.max(0, from - 2), from))?.[0].length ?? 0) : 2;
  const below = /^\n*/.exec(doc.sliceString(to, to + 2))?.[0].length ?? 0;
  inline(view, "\n".repeat(2 - above) + text + "\n".repeat(2 - below), isLiteral);
}

export function wrap(view: EditorView, mark: string) {
  const { state } = view;
  const { main } = state.selection;
  const range = main.empty ? (state.wordAt(main.head) ?? main) : main;
  // Marks count only if they touch the words.
  const text = state.sliceDoc(range.from, range.to);
  const from = range.from + text.length - text.trimStart().length;
  const to = from + text.trim().length;
  const stars = Math.min(
    /\**$/.exec(state.sliceDoc(Math.max(0, from - 3), from))?.[0].length ?? 0,
    /^\**/.exec(state.sliceDoc(to, to + 3))?.[0].length ?? 0,
  );
  const isOn = mark === "*" ? stars % 2 === 1 : stars > 1;
  const shift = isOn ? -mark.length : mark.length;
  const changes = isOn
    ? [
        { from: from + shift, to: from },
        { from: to, to: to - shift },
      ]
    : [
        { from, insert: mark },
        { from: to, insert: mark },
      ];
  view.dispatch({ changes, selection: EditorSelection.single(from + shift, to + shift), userEvent: "input" });
  view.focus();
  return true;
}

/** Makes the selected lines headings or items, or plain again if they are that already. */
export function startLines(view: EditorView, start: string) {
  const { doc, selection } = view.state;
  const first = doc.lineAt(selection.main.from).number;
  const lines = Array.from({ length: doc.lineAt(selection.main.to).number - first + 1 }, (_, at) =>
    doc.line(first + at),
  );
  const startOf = (text: string) => /^(#{1,6} |[-*] |\d+\. )?/.exec(text)?.[0] ?? "";
  const filled = lines.filter((line) => line.text || lines.length === 1);
  const isOn = filled.every((line) => startOf(line.text).replace(/\d+/, "1") === start);
  const changes = view.state.changes(
    filled.map((line, at) => ({
      from: line.from,
      to: line.from + startOf(line.text).length,
      insert: isOn ? "" : start.replace("1", `${at + 1}`),
    })),
  );
  view.dispatch({ changes, selection: selection.map(changes, 1), userEvent: "input" });
  view.focus();
}

export function placePictures(view: EditorView, paths: string[]) {
  for (const [at, path] of paths.entries()) {
    const name = artName(path);
    if (at) view.dispatch({ selection: { anchor: view.state.doc.lineAt(view.state.selection.main.to).to } });
    block(view, `![«${stemOf(name).replace(/[-_[\]]+/g, " ")}»](${/[\s()]/.test(name) ? `<${name}>` : name})`);
  }
}

export function pipeTable([head = [], ...rows]: string[][]): string {
  const width = Math.max(head.length, ...rows.map((row) => row.length));
  const line = (cells: string[]) =>
    `| ${Array.from({ length: width }, (_, at) =>
      (cells[at] ?? "")
        .trim()
        .replaceAll("|", "\\|")
        .replace(/\s*\n\s*/g, "<br>"),
    ).join(" | ")} |`;
  return [head, Array<string>(width).fill("---"), ...rows].map(line).join("\n");
}

/** Selects the next cell of a table, or the one before. After the last, it adds a row, as a word processor does. */
function toCell(view: EditorView, by: 1 | -1) {
  const { doc, selection } = view.state;
  let first = doc.lineAt(selection.main.head);
  if (!isRow(first) || view.state.readOnly) return false;
  while (first.number > 1 && isRow(doc.line(first.number - 1))) first = doc.line(first.number - 1);
  const [start, last] = [first.from, lastRow(doc, first)];
  const cells = [...doc.sliceString(start, last.to).matchAll(/\|( ?)((?:\\.|[^|\n])*?) *(?=\|)/g)]
    .filter(([, , words = ""]) => !/^:?-{3,}:?$/.test(words))
    .map(({ index, 1: space = "", 2: words = "" }) => ({
      bar: start + index,
      from: start + index + 1 + space.length,
      words,
    }));
  const next = cells[cells.findLastIndex(({ bar }) => bar < selection.main.head) + by];
  if (next) select(view, next.from, next.from + next.words.length);
  else if (by > 0) {
    const insert = `\n|${"  |".repeat(cells.filter(({ bar }) => bar >= last.from).length)}`;
    view.dispatch({ changes: { from: last.to, insert }, selection: { anchor: last.to + 3 }, scrollIntoView: true });
  }
  return !!next || by > 0;
}

/** From a box's title to its words. Elsewhere it stays, since what was typed after leaving the editor would be lost. */
function toWords(view: EditorView) {
  const { doc, selection } = view.state;
  const line = doc.lineAt(selection.main.head);
  if (/^::: *\w/.test(line.text) && line.number < doc.lines) select(view, line.to + 1, doc.line(line.number + 1).to);
  return !view.state.readOnly;
}

/** Where the words of a private chapter start. For any other it is 0. */
export function afterMark(doc: Text) {
  const [settings, length] = frontMatter(doc.sliceString(0, LONGEST_SETTINGS));
  return isYes(valueAt(settings, ["private"])) ? length : 0;
}

/** So that neither typing at the very top nor typing over it all takes the mark away. */
export const markKept = EditorState.transactionFilter.of((change) => {
  const { from, to } = change.newSelection.main;
  const start = !from && (!to || to === change.newDoc.length) && afterMark(change.newDoc);
  return start ? [change, { selection: { anchor: start, head: Math.max(start, to) }, sequential: true }] : change;
});

/** In a plain paragraph, Enter starts another, as in a word processor. One line break would be printed as a space. */
function newParagraph(view: EditorView) {
  const { state } = view;
  const { from, empty } = state.selection.main;
  const [line, node] = [state.doc.lineAt(from), syntaxTree(state).resolveInner(from, -1)];
  const isPlain = node.name === "Paragraph" && node.parent?.name === "Document" && !/^[:|]/.test(line.text);
  if (!isPlain || !empty || from === line.from || state.readOnly) return false;
  inline(view, "\n\n", true);
  return true;
}

export const paragraphKey = Prec.high(keymap.of([{ key: "Enter", run: newParagraph }]));

export const formatKeys = Prec.high(
  keymap.of([
    { key: "Mod-b", run: (view) => wrap(view, "**") },
    { key: "Mod-i", run: (view) => wrap(view, "*") },
    { key: "Tab", run: (view) => toCell(view, 1) || toWords(view), shift: (view) => toCell(view, -1) },
  ]),
);
