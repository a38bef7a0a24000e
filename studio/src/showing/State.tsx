import type { Session } from "../session";
import { Working } from "../shell/controls";
import type { Asked } from "./asking";

/** Why what is shown is not, or not yet, what the files say. */
export function State({ session, asked, hasAny }: { session: Session; asked: Asked; hasAny: boolean }) {
  const isSlow = asked.engine === session.slow;
  const faults = asked.faults ?? (session.outline.value ? undefined : session.findings.value?.faults);
  const isListed = session.findings.value?.faults.some(({ message }) => faults?.[0]?.message.includes(message));
  if (faults?.length)
    return (
      <div class={`state fault ${hasAny ? "" : "alone"}`}>
        <p>
          {hasAny ? "This is from before the fault. " : "There is a fault to mend first. "}
          {!(hasAny && isListed) && faults[0]?.message}
        </p>
      </div>
    );
  if (asked.isCancelled)
    return (
      <div class={`state ${hasAny ? "" : "alone"}`}>
        <p>Cancelled.</p>
        <button type="button" onClick={asked.retry}>
          Try again
        </button>
      </div>
    );
  if (!asked.isBusy) return null;
  // Pages that follow typing are seldom waited for, so nothing is said until they are.
  return (
    <div key={asked.round} class={`state ${hasAny ? (isSlow ? "" : "late") : "alone"}`}>
      <Working
        progress={
          asked.engine.progress.value ?? session.quick.progress.value ?? { step: "Typesetting", done: 0, of: 0 }
        }
        cancel={session.findings.value && asked.cancel}
      />
      {!session.findings.value && <p class="hint">You can write while you wait.</p>}
    </div>
  );
}
