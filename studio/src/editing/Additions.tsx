// What can be added to a generator or a sheet, for someone who does not know how it is written.

import { useSignal } from "@preact/signals";
import { SquarePlus } from "lucide-preact";
import { slug, spokenId, stemOf } from "../keeping/text";
import type { Session } from "../session";
import { type Item, listed, Menu, Question } from "../shell/controls";
import { isRecord, isSound, lineOf, type Value, valueAt, withValue } from "./yaml";

interface Addition {
  label: string;
  hint?: string;
  name?: string;
  value(name: string): Value;
}

const FIELDS: Addition[] = [
  { label: "A number", hint: "Dice, or a sum of earlier fields", value: () => "3d6" },
  { label: "One of a few choices", value: () => ({ one_of: ["First", "Second", "Third"] }) },
  { label: "A list of things", value: () => ["Rope", "Lantern"] },
  { label: "Words that never change", value: () => ({ text: "Your words" }) },
];
const PARTS: Addition[] = [
  { label: "A line to write on", value: (line) => ({ line }) },
  { label: "A number in a ring", value: (stat) => ({ stat }) },
  { label: "Spaces to cross off", value: (track) => ({ track, count: "8" }) },
  { label: "Numbered slots", value: (slots) => ({ slots, count: "6" }) },
  { label: "A box for notes", value: (box) => ({ box }) },
  { label: "A tick box", value: (name) => ({ ticks: [name] }) },
  { label: "A heading", value: (heading) => ({ heading }) },
];

export const hasAdditions = (path: string) => /^(generators|sheets)\/.*\.ya?ml$/i.test(path);

function fieldsIn(text = "") {
  const fields = valueAt(text, ["fields"]);
  return isRecord(fields) ? Object.keys(fields) : [];
}

export function Additions({ session, path }: { session: Session; path: string }) {
  const [{ game }, asked, isSheet] = [session, useSignal<Addition | undefined>(undefined), /^sheets/i.test(path)];
  const item = (addition: Addition): Item => ({
    ...addition,
    act: () => {
      asked.value = addition;
    },
  });
  const rolledOn = (heading: string, ids: string[]) =>
    listed(
      heading,
      ids.map((table) => item({ label: spokenId(table), name: table, value: () => ({ table }) })),
    );
  function items() {
    const { tables = [], entries = {} } = session.outline.peek() ?? {};
    if (isSheet) return PARTS.map(item);
    return [
      ...FIELDS.map(item),
      ...rolledOn("A roll on a table", tables),
      ...rolledOn("One of a collection", Object.keys(entries)),
    ];
  }
  function add({ name = "" }: Record<string, string>) {
    const text = game.text(path) ?? "";
    if (!isSound(text)) return "First mend the fault in this file.";
    if (fieldsIn(text).map(slug).includes(slug(name))) return `There is already a field called ${name}.`;
    const at = isSheet ? ["rows", [valueAt(text, ["rows"]) ?? []].flat().length] : ["fields", name];
    const changed = withValue(text, at, asked.value?.value(name));
    game.write(path, changed);
    setTimeout(() => session.open({ path }, { line: lineOf(changed, at) }));
  }
  const generator = isSheet ? session.generatorFile(stemOf(path)) : undefined;
  const fillers = generator && fieldsIn(game.text(generator));
  return (
    <div class="toolbar" role="toolbar" aria-label="Additions">
      <Menu icon={SquarePlus} label={isSheet ? "Add a part" : "Add a field"} says items={items} />
      {asked.value && (
        <Question
          title={asked.value.label}
          action="Add"
          submit={add}
          close={() => {
            asked.value = undefined;
          }}
        >
          <label>
            Name
            <input name="name" required autocomplete="off" list="fields" defaultValue={asked.value.name} />
          </label>
          {asked.value.name && (
            <p class="hint">
              A later field can use any of its columns. For a column called Gear, that is “
              {`{${asked.value.name}.gear}`}”.
            </p>
          )}
          {fillers && (
            <>
              <datalist id="fields">
                {fillers.map((each) => (
                  <option key={each} value={each} />
                ))}
              </datalist>
              <p class="hint">To have it filled in, use one of these: {fillers.join(", ")}.</p>
            </>
          )}
        </Question>
      )}
    </div>
  );
}
