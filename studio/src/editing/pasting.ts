// What is pasted or dropped on a chapter: a document keeps its structure, and a picture is added to the game.

import { EditorView } from "@codemirror/view";
import Turndown from "turndown";
import { bring } from "../adding";
import { chosen, PICTURES } from "../keeping/bringing";
import { suffixOf } from "../keeping/text";
import type { Session } from "../session";
import { block, inline, pipeTable, placePictures } from "./inserting";
import { addPictures } from "./pictures";

/** Google Docs and Word say with styles what other programs say with tags. */
function tidy(body: HTMLElement) {
  for (const each of body.querySelectorAll("style, script, meta, title, colgroup")) each.remove();
  for (const each of body.querySelectorAll<HTMLElement>("b"))
    if (each.style.fontWeight === "normal") each.replaceWith(...each.childNodes);
  for (const span of body.querySelectorAll<HTMLElement>("span")) {
    const { fontWeight, fontStyle, textDecoration } = span.style;
    const isBold = /bold|[6-9]00/.test(fontWeight) && !span.closest("h1, h2, h3, h4, h5, h6, th, tr:first-child");
    for (const tag of [
      isBold && "strong",
      fontStyle === "italic" && "em",
      textDecoration.includes("line-through") && "s",
    ]) {
      if (!tag) continue;
      const mark = body.ownerDocument.createElement(tag);
      mark.append(...span.childNodes);
      span.append(mark);
    }
  }
  for (const each of body.querySelectorAll("li > p:only-child")) each.replaceWith(...each.childNodes);
  for (const each of body.querySelectorAll(":is(ul, ol) > :is(ul, ol)")) each.previousElementSibling?.append(each);
  // Word's lists are paragraphs, each with its bullet or number written out.
  for (const bullet of body.querySelectorAll("[style*='mso-list:Ignore']")) {
    const [paragraph, tag] = [bullet.closest("p"), /\d/.test(bullet.textContent ?? "") ? "ol" : "ul"];
    const before = paragraph?.previousElementSibling;
    const list = before?.localName === tag ? before : body.ownerDocument.createElement(tag);
    bullet.remove();
    list.appendChild(body.ownerDocument.createElement("li")).append(...(paragraph?.childNodes ?? []));
    paragraph?.replaceWith(...(list === before ? [] : [list]));
  }
}

function cellsOf(table: HTMLTableElement, read: (cell: HTMLElement) => string): string[][] {
  const rows = [...table.rows].map((): string[] => []);
  [...table.rows].forEach((row, y) => {
    let x = 0;
    for (const cell of row.cells) {
      while (rows[y]?.[x] !== undefined) x++;
      for (const below of rows.slice(y, y + cell.rowSpan))
        for (let step = 0; step < cell.colSpan; step++) below[x + step] = step ? "" : read(cell);
    }
  });
  return rows;
}

/** `keep` is given each picture that came with the text, and says what to call it. */
export function markdownOf(html: string, keep: (suffix: string, content: Bytes) => string): string {
  // Nothing in a document that is only parsed is run or fetched.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  tidy(body);
  const writer = new Turndown({
    headingStyle: "atx",
    bulletListMarker: "-",
    emDelimiter: "*",
    codeBlockStyle: "fenced",
    br: "\\",
  });
  const escaped = writer.escape.bind(writer);
  writer.escape = (text) =>
    escaped(text)
      .replace(/<(?=[a-z!/])/gi, "\\<")
      .replace(/\\\[\\\[(.*?)\\\]\\\]/g, "[[$1]]");
  writer.addRule("struck", { filter: ["s", "del"], replacement: (text) => `~~${text}~~` });
  writer.addRule("gap", {
    filter: (node) => node.localName === "br" && !node.closest("p, li, td, div"),
    replacement: () => "\n\n",
  });
  writer.addRule("table", {
    filter: "table",
    replacement: (_, table) =>
      `\n\n${pipeTable(cellsOf(table as HTMLTableElement, (cell) => writer.turndown(cell).replaceAll("\\\n", "\n")))}\n\n`,
  });
  for (const picture of body.querySelectorAll("img")) {
    const [, kind, data] =
      /^data:image\/(png|jpeg|gif|webp);base64,([\w+/=]*)$/.exec(picture.getAttribute("src") ?? "") ?? [];
    if (data)
      picture.setAttribute(
        "src",
        keep(
          `.${kind}`,
          Uint8Array.from(atob(data), (each) => each.charCodeAt(0)),
        ),
      );
  }
  return writer
    .turndown(body)
    .replace(/^( *)(-|\d+\.) {2,3}/gm, "$1$2 ")
    .replaceAll("\u00a0", " ");
}

export function pasting(session: Session) {
  const arePictures = (files: File[]) =>
    files.length > 0 && files.every((each) => PICTURES.includes(suffixOf(each.name)));
  const keep = (suffix: string, content: Bytes) =>
    session.add(new Map([[`pasted${suffix}`, content]]), true)[0]?.replace("art/", "") ?? "";
  const place = (view: EditorView, files: File[]) =>
    addPictures(session, chosen(files), (paths) => placePictures(view, paths));
  return EditorView.domEventHandlers({
    paste({ clipboardData: data }, view) {
      const [html, files] = [data?.getData("text/html") ?? "", [...(data?.files ?? [])]];
      if (view.state.readOnly) return false;
      // A spreadsheet gives a picture of its cells too.
      if (arePictures(files) && !data?.getData("text/plain").trim()) {
        void place(view, files);
        return true;
      }
      if (!/<(h\d|table|li|a|b|i|strong|em|img|p)\b/i.test(html)) return false;
      const text = markdownOf(html, keep);
      (text.includes("\n") || text.startsWith("#") ? block : inline)(view, text, true);
      return true;
    },
    drop(event, view) {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return false;
      if (!arePictures(files) || view.state.readOnly) void bring(session, chosen(files));
      else {
        view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
        void place(view, files);
      }
      return true;
    },
  });
}
