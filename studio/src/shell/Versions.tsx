import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { keepingMarks } from "../editing/marking";
import { PICTURES } from "../keeping/bringing";
import { type Reason, type VersionKey, versionAt, versionsOf } from "../keeping/database";
import { dataAddress } from "../keeping/downloading";
import { suffixOf, textOf } from "../keeping/text";
import { byNumber, type Session } from "../session";
import { titleOf } from "./Contents";
import { Dialog } from "./controls";

const REASONS: Record<Reason, string> = {
  edited: "",
  deleted: "Before it was deleted",
  renamed: "Before it was moved",
  replaced: "Before a large change",
  clashed: "Changed somewhere else",
};
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export function Versions({ session, close }: { session: Session; close(): void }) {
  const { game } = session;
  const [keys, path] = [
    useSignal<VersionKey[] | undefined>(undefined),
    useSignal(game.clash.value || session.path.value || game.settingsFile),
  ];
  const [at, content] = [useSignal(0), useSignal<Bytes | undefined>(undefined)];
  const own = () => keys.value?.filter((key) => key[1] === path.value) ?? [];
  useEffect(() => {
    void game.save().then(async () => {
      keys.value = await versionsOf(game.id).catch(() => []);
    });
  }, []);
  useSignalEffect(() => {
    const key = own()[at.value];
    content.value = undefined;
    if (key)
      void versionAt(key).then((found) => {
        if (own()[at.value] === key) content.value = found;
      });
  });

  function restore() {
    if (content.value)
      game.change([[path.value, keepingMarks(path.value, game.files.value.get(path.value), content.value)]]);
    session.open({ path: path.value });
    close();
  }

  const paths = [...new Set([path.value, ...(keys.value ?? []).map((key) => key[1])])].sort(byNumber);
  const [text, now] = [textOf(content.value), new Set(game.text(path.value)?.split("\n"))];
  return (
    <Dialog title="Versions" close={close} isWide>
      <div class="versions">
        <div class="fields">
          <label>
            File
            <select
              value={path.value}
              onChange={(event) => {
                [path.value, at.value] = [event.currentTarget.value, 0];
              }}
            >
              {paths.map((each) => (
                <option key={each} value={each}>
                  {titleOf(session, each)}
                  {titleOf(session, each) === each ? "" : ` · ${each}`}
                  {game.files.value.has(each) ? "" : " (deleted)"}
                </option>
              ))}
            </select>
          </label>
          <ul>
            {own().map(([, , time, reason], index) => (
              <li key={time}>
                <button
                  type="button"
                  aria-current={index === at.value}
                  onClick={() => {
                    at.value = index;
                  }}
                >
                  {when.format(time)}
                  <small>{REASONS[reason]}</small>
                </button>
              </li>
            ))}
          </ul>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it. */}
        <section class="version" aria-label="That version" tabIndex={0}>
          {keys.value && !own().length && (
            <p class="hint">This file has no earlier versions yet. They are kept as you write.</p>
          )}
          {content.value && PICTURES.includes(suffixOf(path.value)) ? (
            <img src={dataAddress(path.value, content.value)} alt="That version" />
          ) : (
            text?.split("\n").map((line, index) => (
              <div key={index} class={now.has(line) ? "" : "differs"}>
                {line || " "}
              </div>
            ))
          )}
        </section>
      </div>
      <div class="actions">
        <p class="hint">
          Marked lines are not in the file now. Going back keeps today’s text as a version too, and what is private
          stays so.
        </p>
        <button type="button" class="primary" disabled={!content.value} onClick={restore}>
          Go back to this version
        </button>
      </div>
    </Dialog>
  );
}
