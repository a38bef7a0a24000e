import { redo, undo } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { useSignal } from "@preact/signals";
import {
  Bold,
  Heading,
  Image,
  Italic,
  Link,
  List,
  ListOrdered,
  PanelTop,
  Redo2,
  SquarePlus,
  Table,
  Undo2,
} from "lucide-preact";
import { spokenId } from "../keeping/text";
import type { Session } from "../session";
import { type Item, listed, Menu, Question, Tool } from "../shell/controls";
import { block, inline, link, pipeTable, placePictures, selected, startLines, wrap } from "./inserting";
import { picturesOf } from "./pictures";

const BOXES = {
  sidebar: ["Sidebar", "Tinted, with a title", " A title"],
  "read-aloud": ["Read aloud", "Italics in a frame", ""],
  example: ["Example", "Beside a dotted line", ""],
  warning: ["Warning", "Tinted and outlined", " Take care"],
  stats: ["Stat block", "For a monster or a person", " A name"],
};

export function Toolbar({ session, view }: { session: Session; view(): EditorView }) {
  const isLinking = useSignal(false);
  const outline = () => session.outline.peek();
  const paragraph = (label: string, text: string, hint?: string): Item => ({
    label,
    hint,
    act: () => block(view(), text),
  });
  const words = (label: string, text: string, hint?: string): Item => ({
    label,
    hint,
    act: () => inline(view(), text),
  });
  const placed = (kind: string, ids: string[] = []) => ids.map((id) => paragraph(spokenId(id), `[[${kind}:${id}]]`));

  const headings = () =>
    Object.entries({ "Chapter title": "# ", Heading: "## ", Subheading: "### ", "Plain text": "" }).map(
      ([label, start]) => ({ label, act: () => startLines(view(), start) }),
    );
  const boxes = () =>
    Object.entries(BOXES).map(([name, [label = "", hint, title]]) => {
      const inside = title && !selected(view()) ? ` «${title.trim()}»\nYour words` : `${title}\n«Your words»`;
      return paragraph(label, `::: ${name}${inside}\n:::`, hint);
    });
  const tables = () => [
    paragraph(
      "Plain table",
      pipeTable([
        ["«Item»", "Cost"],
        ["Rope", "2"],
        ["Lantern", "5"],
      ]),
      "Tab goes from cell to cell",
    ),
    paragraph(
      "Table to roll on",
      pipeTable([
        ["d6", "«Result»"],
        ["1-3", "Nothing"],
        ["4-5", "Something"],
        ["6", "Trouble"],
      ]),
      "Readers can roll it on the site",
    ),
    ...listed("Your tables", placed("table", outline()?.tables)),
  ];
  const pictures = () => picturesOf(session, (paths) => placePictures(view(), paths));
  const linked = (label: string, target: string): Item => ({
    label,
    act: () => link(view(), (words) => `[[${target}|${words || label}]]`),
  });
  const links = () => [
    {
      label: "A web address…",
      act: () => {
        isLinking.value = true;
      },
    },
    ...(outline()?.chapters ?? []).flatMap(({ id, title, headings }) =>
      listed(
        session.privacy.peek()?.chapters.includes(id)
          ? `${title} (private, so the website shows only its name)`
          : title,
        [linked(title, id), ...headings.map((each) => linked(each, `${id}#${each}`))],
      ),
    ),
  ];
  function linkOut({ words = "", address = "" }: Record<string, string>) {
    const whole = /^[a-z]+:/i.test(address) ? address : `https://${address}`;
    // The editor cannot take the focus until the dialog has gone.
    setTimeout(() => link(view(), () => `[${words || address}](${/[\s()]/.test(whole) ? `<${whole}>` : whole})`));
  }
  const others = () => [
    ...listed("Whole collections", placed("collection", Object.keys(outline()?.entries ?? {}))),
    ...listed("Sheets", placed("sheet", outline()?.sheets)),
    ...listed("From the rules", placed("part", outline()?.parts)),
    ...listed("Layout", [
      paragraph("New page", "\\page"),
      paragraph("New column", "\\column"),
      paragraph("Across both columns", "::: wide\n«Your words»\n:::"),
      paragraph("The odds of a roll", "[[odds:«2d6»]]"),
      words("Footnote", "^[«Your note»]"),
      words("Note to yourself", "<!-- «Your note» -->", "It is never printed"),
    ]),
    ...Object.entries(outline()?.entries ?? {}).flatMap(([id, names]) =>
      listed(
        `One of the ${spokenId(id).toLowerCase()}`,
        names.map((name) => paragraph(name, `![[${id}/${name}]]`)),
      ),
    ),
  ];

  return (
    <div class="toolbar" role="toolbar" aria-label="Formatting">
      <Menu icon={Heading} label="Heading" items={headings} />
      <Tool icon={Bold} label="Bold" onClick={() => wrap(view(), "**")} />
      <Tool icon={Italic} label="Italic" onClick={() => wrap(view(), "*")} />
      <Tool icon={List} label="List" onClick={() => startLines(view(), "- ")} />
      <Tool icon={ListOrdered} label="Numbered list" onClick={() => startLines(view(), "1. ")} />
      <hr />
      <Menu icon={PanelTop} label="Box" items={boxes} />
      <Menu icon={Table} label="Table" items={tables} />
      <Menu icon={Image} label="Picture" items={pictures} />
      <Menu icon={Link} label="Link" items={links} />
      <Menu icon={SquarePlus} label="Insert" says items={others} />
      <span class="end">
        <Tool icon={Undo2} label="Undo" onClick={() => undo(view())} />
        <Tool icon={Redo2} label="Redo" onClick={() => redo(view())} />
      </span>
      {isLinking.value && (
        <Question
          title="Link to a web address"
          action="Add"
          submit={linkOut}
          close={() => {
            isLinking.value = false;
          }}
        >
          <label>
            Address
            <input name="address" required autocomplete="off" />
          </label>
          <label>
            The words to click
            <input name="words" autocomplete="off" defaultValue={selected(view())} />
          </label>
        </Question>
      )}
    </div>
  );
}
