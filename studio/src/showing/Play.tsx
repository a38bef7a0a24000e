// Rolling and fighting, by the same commands as at a terminal.

import { useSignal } from "@preact/signals";
import { Dices, Save, Swords } from "lucide-preact";
import { freePath } from "../keeping/bringing";
import { spokenId } from "../keeping/text";
import type { Session } from "../session";
import { Choice, Tool } from "../shell/controls";
import { useAnswer } from "./asking";
import { Dangers, hasBattles } from "./Dangers";
import { Frame } from "./Frame";
import { State } from "./State";

const anySeed = () => Math.floor(Math.random() * 1_000_000);

/** `names` are any that the open monster could have. */
export function Play({ session, names }: { session: Session; names: string[] }) {
  const parts = hasBattles(session) ? ["Danger", "Battle", "Roll"] : ["Roll"];
  const [asked, seed] = [useSignal(""), useSignal(anySeed())];
  const [foe, thing, count] = [useSignal<string | undefined>(undefined), useSignal(""), useSignal("1")];
  const part = parts.includes(asked.value) ? asked.value : (parts[0] ?? "");
  const foes = useAnswer(session, session.quick, part === "Battle" ? ["dangers"] : undefined).value ?? [];
  const { generators = {}, tables = [], system } = session.outline.value ?? {};
  const things: Record<string, string> = {
    ...generators,
    ...(system !== "none" && { hero: "A hero" }),
    ...(hasBattles(session) && { encounter: "An encounter" }),
    ...Object.fromEntries(tables.map((id) => [`table ${id}`, `Table: ${spokenId(id)}`])),
  };
  const rolled = thing.value in things ? thing.value : Object.keys(things)[0];
  const isGenerator = !!rolled && rolled in generators;
  const roll = rolled && ["roll", ...rolled.split(" "), ...(isGenerator ? [`--count=${count}`] : []), `--seed=${seed}`];
  const against = foes.find(({ name }) => (foe.value === undefined ? names.includes(name) : name === foe.value))?.name;
  const battle = ["battle", ...(against ? [`--monster=${against}`] : []), `--seed=${seed}`];
  const again = () => {
    seed.value = anySeed();
  };
  const select = (label: string, chosen: typeof foe, value: string, options: [string, string][]) => (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => {
        chosen.value = event.currentTarget.value;
      }}
    >
      {options.map(([key, words]) => (
        <option key={key} value={key}>
          {words}
        </option>
      ))}
    </select>
  );

  return (
    <>
      <div class="toolbar">
        {parts.length > 1 && (
          <Choice
            label="Play"
            of={parts}
            value={part}
            set={(to) => {
              asked.value = to;
            }}
          />
        )}
        {part === "Battle" &&
          select("Against", foe, against ?? "", [
            ["", "Any opponent"],
            ...foes.map(({ name }): [string, string] => [name, name]),
          ])}
        {part === "Battle" && <Tool icon={Swords} label="Fight again" says onClick={again} />}
        {part === "Roll" && roll && (
          <>
            {select("What to roll", thing, rolled, Object.entries(things))}
            {isGenerator &&
              select(
                "How many",
                count,
                count.value,
                [..."123456"].map((each) => [each, each]),
              )}
            <Tool icon={Dices} label="Roll again" says onClick={again} />
            {isGenerator && (
              <Tool
                icon={Save}
                label="Keep, to edit and print"
                onClick={() => session.write([...roll, `--out=${freePath("party.yaml", session.game.files.value)}`])}
              />
            )}
          </>
        )}
      </div>
      {part === "Danger" && <Dangers session={session} />}
      {part === "Battle" && <Told session={session} words={battle} />}
      {part === "Roll" &&
        (roll ? (
          <Told session={session} words={roll} />
        ) : (
          <div class="stage">
            <div class="state alone">
              <p>
                There is nothing to roll yet. Add a table, or a generator under Characters. For battles, add Battle
                rules.
              </p>
            </div>
          </div>
        ))}
    </>
  );
}

function Told({ session, words }: { session: Session; words: string[] }) {
  const asked = useAnswer(session, session.slow, ["command", words]);
  const { status, told = "", said, pages: [page] = [] } = asked.value ?? {};
  return (
    <div class="stage">
      {page ? <Frame title="What was rolled" html={page} /> : said && <pre class="report">{said}</pre>}
      <State
        session={session}
        asked={{ ...asked, faults: asked.faults ?? (status && !asked.isBusy ? [{ message: told }] : undefined) }}
        hasAny={!!(page || said)}
      />
    </div>
  );
}
