import { useSignal } from "@preact/signals";
import { Columns3, Image, Redo2, Rows3, Undo2 } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { artName } from "../keeping/bringing";
import type { Session } from "../session";
import { type Item, Menu, Switch, Tool } from "../shell/controls";
import { Cells } from "./cells";
import { Icons } from "./Icons";
import { isYes, privateColumn } from "./marking";
import { picturesOf } from "./pictures";
import type { Rows } from "./sheets";
import "tabulator-tables/dist/css/tabulator_simple.min.css";

export function Grid({ session, path }: { session: Session; path: string }) {
  const [box, cells] = [useRef<HTMLDivElement>(null), useSignal<Cells | undefined>(undefined)];
  useLayoutEffect(() => {
    cells.value = new Cells(session, path, box.current as HTMLElement);
    return cells.value.close;
  }, [path]);
  return (
    <>
      {cells.value && <Tools session={session} cells={cells.value} hasCards={!/^tables\//i.test(path)} />}
      <div class="grid">
        <div ref={box} />
      </div>
      {cells.value && <Said cells={cells.value} />}
    </>
  );
}

function Tools({ session, cells, hasCards }: { session: Session; cells: Cells; hasCards: boolean }) {
  const [[row], rows, isPicking] = [cells.at.value, cells.rows.value, useSignal(false)];
  const isPrivate = isYes(rows[row]?.[privateColumn(rows)]);
  const item = (label: string, work: Parameters<Cells["change"]>[0]): Item => ({
    label,
    act: () => cells.change(work),
  });
  const moved =
    (by: number) =>
    (all: Rows, at: number, column: number): [number, number] => {
      const to = Math.min(Math.max(at + by, 1), all.length - 1);
      if (at) all.splice(to, 0, ...all.splice(at, 1));
      return [at && to, column];
    };
  const ofRows = () => [
    item("Add a row below", (all, at) => [all.splice(at + 1, 0, []).length + at + 1, 0]),
    item("Copy this row", (all, at, column) => [all.splice(at + 1, 0, [...(all[at] ?? [])]).length + at + 1, column]),
    item("Move it up", moved(-1)),
    item("Move it down", moved(1)),
    item("Delete this row", (all, at) => void all.splice(at, cells.isList && !at ? 0 : 1)),
  ];
  const ofColumns = () => [
    item("Add a column on the right", (all, _, column) => {
      for (const each of all) each.splice(column + 1, 0, "");
      return [0, column + 1];
    }),
    item("Delete this column", (all, _, column) => void all.map((each) => each.splice(column, 1))),
  ];
  /** Fills the row's cell under such a heading. If there is none, it adds a column. */
  const fill = (heading: string, like: RegExp, text: string) =>
    cells.change((all, at) => {
      const [head = [], own = []] = [all[0], all[at]];
      const found = head.findIndex((each) => like.test(each.trim()));
      const column = found < 0 ? Math.max(...all.map((each) => each.findLastIndex(Boolean))) + 1 : found;
      head[column] ||= heading;
      own[column] = text;
      return undefined;
    });
  const pictures = () => [
    {
      label: "An icon…",
      act: () => {
        isPicking.value = true;
      },
    },
    ...picturesOf(session, ([path = ""]) => fill("Art", /^(art|image|picture)$/i, artName(path))),
  ];
  return (
    <div class="toolbar" role="toolbar" aria-label="Rows and columns">
      <Menu icon={Rows3} label="Row" says items={ofRows} />
      {!cells.isList && <Menu icon={Columns3} label="Column" says items={ofColumns} />}
      {hasCards && row > 0 && <Menu icon={Image} label="Picture" says items={pictures} />}
      {!cells.isList && (
        <Switch
          label="Private row"
          isOn={isPrivate}
          disabled={!row}
          turn={() => fill("private", /^private$/i, isPrivate ? "" : "yes")}
        />
      )}
      {isPicking.value && (
        <Icons
          session={session}
          pick={(name) => fill("Icon", /^icon$/i, name)}
          close={() => {
            isPicking.value = false;
          }}
        />
      )}
      <span class="end">
        <Tool icon={Undo2} label="Undo" onClick={() => cells.undo()} />
        <Tool icon={Redo2} label="Redo" onClick={() => cells.undo(true)} />
      </span>
    </div>
  );
}

function Said({ cells }: { cells: Cells }) {
  const [fault] = cells.faultsAt(...cells.at.value);
  if (fault) return <p class={`message ${fault.isNote ? "note" : "fault"}`}>{fault.message}</p>;
  return (
    <p class="hint under">
      {cells.isList ? "Each row is one result." : "The first row names the columns."} You can paste from a spreadsheet.
      Esc leaves the grid.
    </p>
  );
}
