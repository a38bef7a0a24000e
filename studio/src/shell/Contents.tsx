import { useComputed, useSignal } from "@preact/signals";
import { EyeOff, Lock, Palette, Plus, Scale, Settings2, Upload } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { bring } from "../adding";
import { isSafePath, ORIGINALS } from "../keeping/bringing";
import { capital, nameOf, stemOf, suffixOf } from "../keeping/text";
import { byNumber, type Form, type Opened, type Session } from "../session";
import { chooseFiles, Menu, Question, Tool } from "./controls";
import { CHAPTERS, GROUPS, type Group, groupOf, type Kind, OTHERS } from "./kinds";

const FORMS = { Settings: Settings2, Look: Palette, Licence: Scale, Privacy: EyeOff };
// More than these of what a game inherits start folded away.
const MOST_INHERITED = 8;
const MACHINERY = /^mkdocs\.yml$|(^|\/)(\.(?!originals\/)|README\.txt$)/;

export function titleOf(session: Session, path: string): string {
  const group = groupOf(session, path);
  const own = session.chaptersIn(path).find((each) => each.file);
  if (path === session.game.settingsFile) return "Settings as text";
  if (group === OTHERS) return path.startsWith(ORIGINALS) ? `${nameOf(path)} (original)` : path;
  if (/^battle\.ya?ml$/i.test(path)) return "Battle rules";
  if (!group.kinds.length || /\.(docx|xlsx)$/i.test(path)) return nameOf(path);
  const kind = /^(sheets|specials)\//i.exec(path)?.[1]?.slice(0, -1);
  const name = capital(
    stemOf(path)
      .replace(group === CHAPTERS ? /^\d+[-_. ]+/ : /^$/, "")
      .replace(/-/g, " "),
  );
  return own?.title ?? (kind ? `${name} (${kind})` : name);
}

/** A folder of entries is folded away as one collection, and so is what an author never needs. */
const foldOf = (path: string) =>
  MACHINERY.test(path) ? "For other programs" : /^collections\/([^/]+)\//.exec(path)?.[1];

const folded = (title: string, rows: ComponentChildren, isOpen = false) => (
  <details open={isOpen}>
    <summary>{title}</summary>
    <ul>{rows}</ul>
  </details>
);

export function Contents({ session }: { session: Session }) {
  const making = useSignal<Kind | undefined>(undefined);
  // So that a keystroke does not draw the list again.
  const listed = useComputed(() => [...session.game.files.value.keys()].sort(byNumber).join("\n"));
  const locked = useComputed(() =>
    listed.value
      .split("\n")
      .filter((path) => session.isPrivate(path))
      .join("\n"),
  );
  const lockedPaths = new Set(locked.value.split("\n"));
  const paths = listed.value.split("\n").filter(Boolean);
  const plain = (path: string) => path.replace(/\.\w+$/, "").replace(/\/\d+-/, "/");
  const owned = new Set(paths.map(plain));
  const inherited = Object.entries(session.inherited.value).filter(([, { path }]) => !owned.has(plain(path)));
  const kindsOf = (group: Group) =>
    group.kinds.filter((each) => each.systems?.includes(session.family.value.system) ?? true);
  const add = () => chooseFiles((files) => bring(session, files));
  const order = session.outline.value?.chapters.map((each) => session.chapters.value + each.file) ?? [];

  function row(path: string, opened: Opened) {
    const faults = session.faultsIn(path);
    const isOpen = JSON.stringify(opened) === JSON.stringify(session.opened.value);
    return (
      <li key={path}>
        <button
          type="button"
          title={path}
          aria-current={isOpen}
          class={"inherited" in opened ? "inherited" : ""}
          onClick={() => session.open(opened)}
        >
          <span>{titleOf(session, path)}</span>
          {lockedPaths.has(path) && <Lock role="img" aria-label="private" />}
          {faults.length > 0 && (
            <i
              role="img"
              aria-label={faults[0]?.isNote ? "has a note" : "has a fault"}
              class={faults[0]?.isNote ? "note" : "fault"}
            />
          )}
        </button>
      </li>
    );
  }

  function section(group: Group) {
    const own = paths.filter((path) => groupOf(session, path) === group);
    const theirs = inherited.filter(([, { path }]) => groupOf(session, path) === group);
    const [kinds, others] = [kindsOf(group), theirs.map(([name, { path }]) => row(path, { inherited: name }))];
    if (own.every((path) => order.includes(path))) own.sort((one, other) => order.indexOf(one) - order.indexOf(other));
    const folders = [...new Set(own.flatMap((path) => foldOf(path) ?? []))];
    const within = (folder?: string) =>
      own.filter((path) => foldOf(path) === folder).map((path) => row(path, { path }));
    const rows = (
      <ul>
        {within(undefined)}
        {folders.map((each) => (
          <li key={each}>{folded(capital(each), within(each), foldOf(session.path.value) === each)}</li>
        ))}
        {others.length <= MOST_INHERITED && others}
      </ul>
    );
    const [only] = kinds;
    const ask = (kind: Kind) => () => {
      making.value = kind;
    };
    return (
      <section key={group.title}>
        <div class="heading">
          <h2>{group.title}</h2>
          {kinds.length > 1 && (
            <Menu
              icon={Plus}
              label={`Add to ${group.title}`}
              items={() => kinds.map((x) => ({ label: x.name, hint: x.about, act: ask(x) }))}
            />
          )}
          {only && kinds.length === 1 && (
            <Tool icon={Plus} label={`New ${only.name.toLowerCase()}`} onClick={ask(only)} />
          )}
          {!group.kinds.length && <Tool icon={Plus} label="Add pictures or fonts" onClick={add} />}
        </div>
        {rows}
        {others.length > MOST_INHERITED && folded(`${others.length} inherited`, others)}
      </section>
    );
  }

  const opened = session.opened.value;
  return (
    <nav class="contents" aria-label="Contents">
      <ul class="forms">
        {Object.entries(FORMS).map(([form, Icon]) => (
          <li key={form}>
            <button
              type="button"
              aria-current={"form" in opened && opened.form === form}
              onClick={() => session.open({ form: form as Form })}
            >
              <Icon aria-hidden /> {form}
            </button>
          </li>
        ))}
      </ul>
      {[...GROUPS, OTHERS].map(section)}
      <button type="button" class="add" onClick={add}>
        <Upload aria-hidden /> Add files
      </button>
      {making.value && (
        <Making
          session={session}
          kind={making.value}
          close={() => {
            making.value = undefined;
          }}
        />
      )}
    </nav>
  );
}

/** Why a game cannot have a new file there, if it cannot. */
export function troubleWith(path: string, session: Session, from = ""): string | undefined {
  if (!isSafePath(path) || !suffixOf(path)) return "Give a name with its ending, such as tables/loot.csv.";
  const inWay = (one: string, other: string) => `${one}/`.toLowerCase().startsWith(`${other}/`.toLowerCase());
  const taken = [...session.game.files.value.keys()].find(
    (each) => each !== from && (inWay(each, path) || inWay(path, each)),
  );
  return taken && `There is already a file called ${taken}.`;
}

function Making({ session, kind, close }: { session: Session; kind: Kind; close(): void }) {
  function submit({ name = "" }: Record<string, string>) {
    const trouble = OTHERS.kinds.includes(kind) && troubleWith(name, session);
    return trouble || void kind.make(session, name);
  }
  return (
    <Question title={`New ${kind.name.toLowerCase()}`} action="Add" close={close} submit={submit}>
      <p>{kind.about}</p>
      {kind.choices ? (
        Object.entries(kind.choices).map(([name, about], at) => (
          <label class="tick" key={name}>
            <input type="radio" name="name" value={name} defaultChecked={!at} /> {about}
          </label>
        ))
      ) : (
        <label>
          Name
          <input name="name" required autocomplete="off" />
        </label>
      )}
    </Question>
  );
}
