import { useSignal } from "@preact/signals";
import { Check, Download } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { catalogue } from "../catalogue";
import type { Privacy } from "../engine/answers";
import { download, downloadFolder, fileName, zipped } from "../keeping/downloading";
import { capital, nameOf, textOf } from "../keeping/text";
import { mayPublish } from "../lapses";
import { type Session, worded } from "../session";
import { hasBattles } from "../showing/Dangers";
import { Dialog, Working } from "./controls";
import { KeptBack } from "./KeptBack";
import { copyNote } from "./Welcome";

const LANE = "download";
const TURN = { lane: LANE, urgency: 3 };
const EXPORTS: Record<string, string> = {
  epub: "E-book (EPUB)",
  "game-crafter": "The Game Crafter",
  foundry: "Foundry VTT",
};

/** What came of the last download. */
interface Outcome {
  file?: string;
  said?: string;
  privacy?: Privacy;
  hasFailed?: boolean;
}

export function Downloads({ session, close }: { session: Session; close(): void }) {
  const { game, slow } = session;
  const [isBusy, outcome] = [useSignal(false), useSignal<Outcome>({})];
  useEffect(() => () => slow.cancel(LANE), []);

  const doing = (work: () => Promise<Outcome>) => async () => {
    isBusy.value = true;
    outcome.value = await work();
    isBusy.value = false;
  };

  const pdf = (name: string) =>
    doing(async () => {
      const { value, faults = [] } = await slow.ask(["pdf", name, false], TURN);
      if (!value) return { said: faults.map(worded).join("\n") };
      download(`${name}.pdf`, value);
      return { file: `${name}.pdf` };
    });

  /** Runs a command, and downloads what `wanted` finds among its files. Its first group is the name to use. */
  const made = (words: string[], name: string, wanted = /(.*)/) =>
    doing(async () => {
      const { value: privacy, faults } = words[0] === "build" ? await session.readPrivacy(TURN) : {};
      if (words[0] === "build" && !privacy) return { said: faults?.map(worded).join("\n") };
      if (privacy && !(await mayPublish(session))) return {};
      const ran = await session.run([...words, "--out", "/out"], slow, LANE);
      const files = Object.entries(ran?.out ?? {}).flatMap(([path, content]) => {
        const own = wanted.exec(path)?.[1];
        return own && !nameOf(path).startsWith(".meadhall") ? [[own, content] as const] : [];
      });
      const [first] = files;
      if (!ran || (ran.status && !first))
        return { said: ran?.told.replace(/^(Typesetting|Reading|Exporting) .*\n/gm, "") };
      if (!first) return { said: "A draft has no files for a store." };
      const [file, content] = files[1]
        ? [`${fileName(game)}-${name}.zip`, zipped(files)]
        : [nameOf(first[0]), first[1]];
      const known = session.findings.peek()?.notes ?? [];
      const notes = ran.told.match(/^Note: .*\n/gm)?.filter((line) => !known.some((x) => line.includes(x.message)));
      const preflight = textOf(files.find(([path]) => path.endsWith("-preflight.txt"))?.[1]);
      const said = privacy ? "" : (preflight ?? ran.said.replace(/^\/out.*\n/gm, ""));
      download(file, content);
      return { file, privacy, said: said + (notes ?? []).join(""), hasFailed: !!ran.status };
    });

  const button = (label: string, onClick: () => void, hint?: string) => (
    <li key={label + hint}>
      <button type="button" disabled={isBusy.value} onClick={onClick}>
        <Download aria-hidden />
        <span>
          {label} <small>{hint}</small>
        </span>
      </button>
    </li>
  );

  return (
    <Dialog title="Download" close={close} isWide>
      <div class="downloads">
        <section class="own">
          <div>
            <h3>Your game’s folder</h3>
            <p>
              All that you have written. Keep a copy, since a browser can lose what it stores.{" "}
              {copyNote(game.about.value)}.
            </p>
          </div>
          <button type="button" class="primary" onClick={() => downloadFolder(game)}>
            <Download aria-hidden /> Download the folder
          </button>
        </section>
        <section>
          <h3>To print</h3>
          <ul>{session.outline.value?.pdfs.map(({ name, title }) => button(title, pdf(name), `${name}.pdf`))}</ul>
          {!session.outline.value && (
            <p class="hint">The PDFs are listed once your game has been read without a fault.</p>
          )}
        </section>
        <section>
          <h3>To publish</h3>
          <ul>
            {button("The website", made(["build"], "site", /^site\/(.*)/), "Public things only. Ready for itch.io.")}
            {button(
              "Files for a store",
              made(["build"], "store", /^([^/]*)$/),
              "For buyers, so private things are in its PDFs",
            )}
            {button("Everything", made(["build"], "built"), "The website and every PDF, private things too")}
            {hasBattles(session) && button("Balance report", made(["balance"], "balance"), "What your numbers do")}
          </ul>
        </section>
        <section>
          <h3>For printers and other programs</h3>
          <ul>
            {Object.entries(catalogue.printers).map(([id, name]) =>
              button(`The book for ${name}`, made(["print", "rulebook", "--for", id], id)),
            )}
            {catalogue.exports.map((id) =>
              button(EXPORTS[id] ?? id.split("-").map(capital).join(" "), made(["export", id], id)),
            )}
          </ul>
        </section>
      </div>
      <div class="outcome" role="status">
        {isBusy.value ? (
          <Working progress={slow.progress.value} cancel={() => slow.cancel(LANE)} />
        ) : (
          <Told session={session} outcome={outcome.value} />
        )}
      </div>
    </Dialog>
  );
}

function Told({ session, outcome: { file, said = "", privacy, hasFailed } }: { session: Session; outcome: Outcome }) {
  return (
    <>
      {file && (
        <h3>
          <Check aria-hidden /> {file} is in your downloads
        </h3>
      )}
      {said.trim() && <p class={file && !hasFailed ? "" : "fault"}>{said.replaceAll("/out/", "").trim()}</p>}
      {privacy && (
        <>
          <p class="hint">Kept off the website</p>
          <KeptBack session={session} privacy={privacy} />
        </>
      )}
    </>
  );
}
