// Controls that each stand for one key of a YAML file.

import { useSignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useId } from "preact/hooks";
import { Icons } from "../editing/Icons";
import { isRecord, isSound, lineOf, type Path, type Value, valueAt, withValue } from "../editing/yaml";
import { capital, stemOf } from "../keeping/text";
import type { Session } from "../session";
import { choicesOf, fieldsOf, schemaFor, takes, usualValue, within } from "./schema";

/** The file that the fields inside it edit. What it inherits from makes its schema's usual values untrue. */
export const Source = createContext({} as { session: Session; path: string; inherits?: string });

export function useValue(at: Path): [Value | undefined, (value: Value | undefined) => void] {
  const { session, path } = useContext(Source);
  const text = () => session.game.text(path) ?? "";
  return [valueAt(text(), at), (value) => session.game.write(path, withValue(text(), at, value))];
}

export const spoken = (key: unknown) =>
  capital(
    String(key)
      .replace(/[_-]/g, " ")
      .replace(/^(hp|isbn)$/, (x) => x.toUpperCase()),
  );

// For the keys of a monster or a foe whose names do not explain them.
const HINTS: Record<string, string> = {
  special: "Its own move.",
  special_name: "Another name for that move.",
  special_text: "Your own wording of its rule.",
  traits: "The names of any traits that it has.",
  phases: "For a boss, in place of HP. Write these as text.",
  art: "The name of one of your pictures.",
  article: "The word before its name, if that is not “the”. Write “none” for a proper name.",
  gender: "He, she, it or they.",
  forms: "Only a translation needs these.",
  tags: "What it is like, so that the stories suit it.",
  copies: "How many cards to print.",
};
const [FIRST, LAST] = [
  ["name", "hp"],
  ["article", "gender", "tags", "forms"],
];
const rankOf = (key: string) => (FIRST.includes(key) ? -1 : LAST.indexOf(key) + 1);

/** Of a colour by any name that a browser knows, or in the quotes that a file needs. */
function inHex(typed: string) {
  const [bare, pen] = [typed.replace(/["“”]/g, ""), document.createElement("canvas").getContext("2d")];
  if (!pen || !CSS.supports("color", bare)) return bare;
  pen.fillStyle = bare;
  return pen.fillStyle;
}

interface Props {
  at: Path;
  label?: string;
  hint?: string;
  /** To choose from, with the words for each. */
  options?: Record<string, string>;
  kind?: "long" | "list" | "colour";
  usual?: string;
}

export function Field({ at, label = spoken(at.at(-1)), hint, options, kind, usual }: Props) {
  const { session, path, inherits } = useContext(Source);
  const [[value, set], id, isPicking] = [useValue(at), useId(), useSignal(false)];
  // What is being typed, which may have spaces and empty lines that the file does not keep.
  const draft = useSignal<string | undefined>(undefined);
  const place = within(schemaFor(session, path) ?? { root: {}, schemas: [] }, at);
  const isOpenEnded = takes(place, "string") && !takes(place, "array");
  const choices =
    options ??
    Object.fromEntries(
      (isOpenEnded && choicesOf(place).includes("yes") ? [] : choicesOf(place)).map((each) => [each, spoken(each)]),
    );
  const isList = kind === "list" || (!kind && takes(place, "array"));
  const line = lineOf(session.game.text(path) ?? "", at);
  const fault = session.faultsIn(path).find((each) => line && each.line === line);
  const parts = [value ?? []].flat();
  const [text, fallback] = [draft.value ?? parts.join("\n"), usual ?? inherits ?? usualValue(place)];
  const shared = {
    id,
    value: text,
    "aria-invalid": !!fault && !fault.isNote,
    "aria-describedby": `${id}-said`,
    onBlur: () => {
      draft.value = undefined;
    },
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      draft.value = currentTarget.value;
      const typed = isList
        ? draft.value
            .split("\n")
            .map((each) => each.trim())
            .filter(Boolean)
        : kind === "colour"
          ? inHex(draft.value.trim())
          : draft.value.trim();
      set(typed.length ? typed : undefined);
    },
  };

  function control() {
    if (parts.some((each) => typeof each !== "string"))
      return (
        <button type="button" id={id} onClick={() => session.open({ path }, { line })}>
          Edit as text
        </button>
      );
    if (isList || kind === "long")
      return <textarea {...shared} rows={isList ? 2 : 3} placeholder={isList ? "One on each line" : fallback} />;
    if (Object.keys(choices).length)
      return (
        <select {...shared}>
          <option value="">{choices[fallback] ? `${choices[fallback]} (usual)` : fallback || "Not set"}</option>
          {Object.entries({ ...(text ? { [text]: text } : {}), ...choices }).map(([key, words]) => (
            <option key={key} value={key}>
              {words}
            </option>
          ))}
        </select>
      );
    const input = (
      <input
        {...shared}
        placeholder={fallback}
        autocomplete="off"
        inputMode={takes(place, "integer") ? "numeric" : undefined}
      />
    );
    if (at.at(-1) === "icon")
      return (
        <div class="chosen">
          {input}
          <button
            type="button"
            onClick={() => {
              isPicking.value = true;
            }}
          >
            Choose…
          </button>
          {isPicking.value && (
            <Icons
              session={session}
              pick={set}
              close={() => {
                isPicking.value = false;
              }}
            />
          )}
        </div>
      );
    if (kind !== "colour") return input;
    return (
      <div class="chosen">
        <input
          type="color"
          aria-label={`Pick the ${label.toLowerCase()}`}
          value={/^#[\da-f]{6}$/i.test(text) ? text : "#888888"}
          onInput={(event) => set(event.currentTarget.value)}
        />
        {input}
      </div>
    );
  }

  return (
    <div class={`field ${isList || kind === "long" ? "long" : ""}`}>
      <label for={id}>{label}</label>
      {control()}
      <p id={`${id}-said`} class={fault ? `message ${fault.isNote ? "note" : "fault"}` : "hint"}>
        {fault?.message ?? hint}
      </p>
    </div>
  );
}

/** Every key that the schema has at this place, each group of them folded away. */
export function AllFields({ at, except = [] }: { at: Path; except?: string[] }) {
  const { session, path } = useContext(Source);
  const place = within(schemaFor(session, path) ?? { root: {}, schemas: [] }, at);
  const keys = fieldsOf(place)
    .filter((key) => key !== "format" && !except.includes(key))
    .sort((one, other) => rankOf(one) - rankOf(other));
  const isOpponent = /^(monsters|foes)\//.test(path);
  const paths = [
    ...session.game.files.value.keys(),
    ...Object.values(session.inherited.value).map((each) => each.path),
  ];
  const specials = paths
    .filter((each) => each.startsWith("specials/"))
    .map((each) => [stemOf(each), spoken(stemOf(each))]);
  const isGroup = (key: string) => fieldsOf(within(place, [key])).length > 0 && !takes(within(place, [key]), "array");
  const isPlain = (key: string) =>
    !isGroup(key) &&
    (!takes(within(place, [key]), "object") ||
      takes(within(place, [key]), "string") ||
      valueAt(session.game.text(path) ?? "", [...at, key]));
  const isColour = (key: string) => at.at(-1) === "colours" || (key === "colour" && at.at(-1) === "page");
  return (
    <>
      <div class="fields pairs">
        {keys.filter(isPlain).map((key) => (
          <Field
            key={key}
            at={[...at, key]}
            hint={isOpponent ? HINTS[key] : undefined}
            options={isOpponent && key === "special" ? Object.fromEntries(specials) : undefined}
            kind={isColour(key) ? "colour" : /^(description|flavour)$/.test(key) ? "long" : undefined}
          />
        ))}
      </div>
      {keys.filter(isGroup).map((key) => (
        <Folded key={key} title={spoken(key)} at={[...at, key]} />
      ))}
    </>
  );
}

export function Folded({ title, at, except }: { title: string; at: Path; except?: string[] }) {
  const [isOpen, [value]] = [useSignal(false), useValue(at)];
  const { session, path } = useContext(Source);
  // A key that stands for its whole group, as `margin: 16mm` does, would be lost under one of its parts.
  const inside = () =>
    value === undefined || isRecord(value) ? <AllFields at={at} except={except} /> : <Field at={at} />;
  return (
    <details
      onToggle={(event) => {
        isOpen.value = event.currentTarget.open;
      }}
    >
      <summary>{title}</summary>
      {isOpen.value && (isSound(session.game.text(path) ?? "") ? inside() : <p>Mend {path} as text first.</p>)}
    </details>
  );
}

export function FileForm({ session, path }: { session: Session; path: string }) {
  const inherits =
    !path.includes("/") && (session.game.setting("extends") || path.startsWith("theme")) ? "As inherited" : undefined;
  return (
    <Source.Provider value={{ session, path, inherits }}>
      <AllFields at={[]} />
    </Source.Provider>
  );
}
