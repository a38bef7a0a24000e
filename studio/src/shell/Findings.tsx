import { useSignal } from "@preact/signals";
import { Check, ChevronDown, ChevronUp, CircleAlert, Info } from "lucide-preact";
import type { Fault } from "../engine/answers";
import { formAt } from "../forms/forms";
import { counted } from "../keeping/text";
import type { Session } from "../session";
import { titleOf } from "./Contents";

const MOST_LISTED = 200;

const formOf = ({ game }: Session, { file, line }: Partial<Fault>) =>
  file === game.settingsFile && line ? formAt(game.text(file) ?? "", line) : undefined;

/** By the name that the list of contents has for its file. */
function placeOf(session: Session, { file = "", line, column, where }: Fault) {
  if (session.game.text(file) === undefined) return where?.replace(/^\/.*_data\/content\//, "");
  return (
    formOf(session, { file, line }) ??
    titleOf(session, file) + (!line ? "" : column ? `, cell ${column}${line}` : `, line ${line}`)
  );
}

export function Findings({ session }: { session: Session }) {
  const { faults = [], notes = [] } = session.findings.value ?? {};
  const asked = useSignal<boolean | undefined>(undefined);
  // One in the open file is told at its own line.
  const isOpen =
    (asked.value ?? faults.some(({ file, line, column }) => file !== session.path.value || !line || column)) &&
    faults.length + notes.length > 0;
  const said = counted(faults.length, "fault") + (notes.length ? `, and ${counted(notes.length, "note")}` : "");

  function row(fault: Fault, at: number) {
    const { file = "", line, column } = fault;
    const form = formOf(session, fault);
    // A workbook's tab is named as if it were a file inside it.
    const path = [...session.game.files.peek().keys()].find((each) => `${file}/`.startsWith(`${each}/`));
    return (
      <li key={at} class={at < faults.length ? "fault" : "note"}>
        <button
          type="button"
          onClick={() => (form ? session.open({ form }) : path && session.open({ path }, { line: line ?? 1, column }))}
        >
          {at < faults.length ? <CircleAlert role="img" aria-label="Fault" /> : <Info role="img" aria-label="Note" />}
          <span>
            {fault.message} <small>{placeOf(session, fault)}</small>
          </span>
        </button>
      </li>
    );
  }

  return (
    <section class="findings" aria-label="Faults and notes" data-stage={session.stage.value}>
      {isOpen && <ul>{[...faults, ...notes].slice(0, MOST_LISTED).map(row)}</ul>}
      <button
        type="button"
        class={faults.length ? "fault" : ""}
        aria-expanded={isOpen}
        onClick={() => {
          asked.value = !isOpen;
        }}
      >
        {session.findings.value && (faults.length ? <CircleAlert aria-hidden /> : <Check aria-hidden />)}
        <span role="status">{session.findings.value ? said : "Your game has not been read yet"}</span>
        {session.stage.value === "checking" && <small>Checking that it all fits…</small>}
        {faults.length + notes.length > 0 &&
          (isOpen ? <ChevronDown aria-hidden class="end" /> : <ChevronUp aria-hidden class="end" />)}
      </button>
    </section>
  );
}
