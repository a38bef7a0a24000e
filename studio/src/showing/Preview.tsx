// The right-hand side: whatever the open file goes into.

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { Dices, ZoomIn, ZoomOut } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { frontMatter, valueAt } from "../editing/yaml";
import type { Call } from "../engine/answers";
import { slug, stemOf } from "../keeping/text";
import type { Session } from "../session";
import { Choice, Tool } from "../shell/controls";
import { Dangers } from "./Dangers";
import { lettersOf } from "./following";
import { Pages, type Shown } from "./Pages";
import { Play } from "./Play";
import { newBrowsing, Site } from "./Site";

const TABS = ["Book", "Cards", "Sheets", "Site", "Play"] as const;
type Tab = (typeof TABS)[number];
const ZOOMS = [0.5, 1, 1.5, 2];
const NOT_PUBLIC = "This is private, so the public does not get it.";

/** The generator that a file of saved results came from. */
const savedFrom = (session: Session, path: string) =>
  /^[^/]*\.ya?ml$/.test(path) && valueAt(session.game.text(path) ?? "", ["results"])
    ? String(valueAt(session.game.text(path) ?? "", ["generator"]))
    : "";

function tabFor(session: Session, path: string): Tab {
  if (/^(collections|monsters|foes|traits|specials)[/.]/i.test(path)) return "Cards";
  if (/^(generators|sheets|handouts)\//i.test(path) || savedFrom(session, path)) return "Sheets";
  return /^battle\.ya?ml$/i.test(path) ? "Play" : "Book";
}

/** The one that the cursor is in, or else one that shows the open file. */
function chapterAt(session: Session) {
  const [path, all] = [session.path.value, session.outline.value?.chapters ?? []];
  const [held, heading] = [session.chaptersIn(path), lettersOf(session.focus.value.heading ?? "")];
  const titled = [...held, ...all.filter((each) => !each.file)].find((each) => lettersOf(each.title) === heading);
  const thing = `${path.split("/")[0]}/${slug(stemOf(path.split("/")[1] ?? ""))}`;
  return titled ?? held[0] ?? all.find((each) => each.uses.includes(thing));
}

/** What the cursor is on, by any name that its card could have. */
function namesAt(session: Session): string[] {
  const [path, opened] = [session.path.value, session.opened.value];
  const text =
    ("inherited" in opened ? session.inherited.value[opened.inherited]?.text : session.game.text(path)) ?? "";
  const named = valueAt(/\.ya?ml$/i.test(path) ? text : frontMatter(text)[0], ["name"]);
  return (
    session.focus.value.names ??
    [named, session.focus.value.heading, stemOf(path)].filter((each) => typeof each === "string")
  );
}

function choices(session: Session, tab: Tab, chapter: string, names: string[], seed: number): Record<string, Shown> {
  const { quick, slow, outline } = session;
  const [path, isPublic, pdfs] = [session.path.value, session.isPublic.value, outline.value?.pdfs ?? []];
  const [kind = "", name = ""] = [path.split("/")[0], slug(stemOf(path.split("/")[1] ?? path))];
  const part = (call: Call | undefined, lacking: string): Shown => ({
    call: outline.value && call,
    engine: quick,
    subject: `${tab} ${path} ${chapter} ${isPublic}`,
    lacking: isPublic ? NOT_PUBLIC : lacking,
  });
  const whole = (id: string): Shown => ({
    call: ["pdf", id, isPublic],
    engine: slow,
    subject: `${id} ${isPublic}`,
    lacking: NOT_PUBLIC,
  });
  const listed = (wanted: typeof pdfs) =>
    Object.fromEntries(
      wanted.map((each) => [
        wanted.some((x) => x !== each && x.title === each.title) ? each.name : each.title,
        whole(each.name),
      ]),
    );
  const isBook = (each: { name: string }) => each.name.startsWith("rulebook");

  if (tab === "Book") {
    const own = outline.value?.chapters.find((each) => each.id === chapter);
    const near: Record<string, Shown> =
      kind === "tables" && outline.value?.tables.includes(name)
        ? { "This table": part(["table", name, isPublic], "This table is not printed.") }
        : own
          ? { "This chapter": part(["chapter", own.id, false, isPublic], "This is not in the book.") }
          : { "Cover and first chapter": part(["chapter", "", true, isPublic], "There is no book yet.") };
    const book: Record<string, Shown> = pdfs.some(isBook)
      ? { "Whole book": { ...whole("rulebook"), title: own?.title } }
      : {};
    return { ...near, ...book, ...listed(pdfs.filter((each) => isBook(each) && each.name !== "rulebook")) };
  }
  if (tab === "Cards") {
    const decks = listed(
      pdfs
        .filter((each) => each.isDeck)
        .sort((one, other) => +other.name.startsWith(name) - +one.name.startsWith(name)),
    );
    const isOnOne = tabFor(session, path) === "Cards" && kind !== "specials" && !/\.xlsx$/i.test(path);
    const none = part(
      undefined,
      "There are no cards yet. Add a collection under Cards, and each of its rows becomes one.",
    );
    const own = part(["card", names, name, isPublic], "Click on a row to see its card.");
    return isOnOne ? { "This card": own, ...decks } : Object.keys(decks).length ? decks : { Cards: none };
  }
  const saved = savedFrom(session, path);
  const words = saved
    ? [saved, path]
    : ["generators", "sheets", "handouts"].includes(kind)
      ? [slug(stemOf(path))]
      : undefined;
  const trust = session.game.about.value.trusted ? ["--trust-templates"] : [];
  const sample =
    words && !isPublic && part(["command", ["print", ...words, `--seed=${seed}`, "--out=/out", ...trust]], "");
  const all = {
    ...(sample ? { [saved || kind === "handouts" ? "This file" : "A sample"]: sample } : {}),
    ...listed(pdfs.filter((each) => !each.isDeck && !isBook(each))),
  };
  return Object.keys(all).length
    ? all
    : { Sheets: part(undefined, "There are no sheets yet. Add a generator or a sheet under Characters.") };
}

export function Preview({ session }: { session: Session }) {
  const [tab, picked, zoom, seed] = [useSignal<Tab>("Book"), useSignal(""), useSignal(1), useSignal(1)];
  const browsing = useMemo(newBrowsing, []);
  const chapter = useComputed(() => chapterAt(session)?.id ?? "");
  const names = useComputed(() => JSON.stringify(["Cards", "Play"].includes(tab.value) ? namesAt(session) : []));
  const natural = useComputed(() => `${tabFor(session, session.path.value)} ${session.path.value}`);
  useSignalEffect(() => {
    const wanted = natural.value.split(" ")[0] as Tab;
    // One who is looking at the site, or at the danger of a monster, goes on doing so.
    const stays = (tab.peek() === "Site" && wanted !== "Play") || (tab.peek() === "Play" && wanted === "Cards");
    if (!stays) tab.value = wanted;
    if (picked.peek() !== "Whole book") picked.value = "";
  });

  useSignalEffect(() => {
    // A look is judged by the cover and a page together.
    const opened = session.opened.value;
    if ("form" in opened && opened.form === "Look") zoom.value = 0.5;
    else if (zoom.peek() < 1) zoom.value = 1;
  });

  const hasPages = tab.value !== "Site" && tab.value !== "Play";
  const offered = hasPages ? choices(session, tab.value, chapter.value, JSON.parse(names.value), seed.value) : {};
  const name = picked.value in offered ? picked.value : (Object.keys(offered)[0] ?? "");
  const shown = offered[name];
  const zoomed = (by: number) => ZOOMS[ZOOMS.indexOf(zoom.value) + by];
  const zoomer = (by: number) => ({
    disabled: !zoomed(by),
    onClick: () => {
      zoom.value = zoomed(by) ?? 1;
    },
  });

  return (
    <aside class="preview" aria-label="Preview">
      <div class="head">
        <Choice
          class="tabs"
          label="Show"
          of={TABS}
          value={tab.value}
          set={(to) => {
            tab.value = to;
          }}
        />
        {tab.value !== "Play" && (
          <Choice
            label="Who sees it"
            of={["Everything", "Public"]}
            value={session.isPublic.value ? "Public" : "Everything"}
            set={(to) => {
              session.isPublic.value = to === "Public";
            }}
          />
        )}
      </div>
      {shown && (
        <div class="toolbar">
          <select
            aria-label="Pages to show"
            value={name}
            onChange={(event) => {
              picked.value = event.currentTarget.value;
            }}
          >
            {Object.keys(offered).map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
          {name === "A sample" && <Tool icon={Dices} label="Roll again" says onClick={() => seed.value++} />}
          <span class="end">
            <Tool icon={ZoomOut} label="Smaller" {...zoomer(-1)} />
            <Tool icon={ZoomIn} label="Larger" {...zoomer(1)} />
          </span>
        </div>
      )}
      {shown && <Pages session={session} shown={shown} zoom={zoom.value} key={`${tab} ${session.isPublic}`} />}
      {name === "This card" && !session.game.setting("print", "layout") && (
        <p class="hint under">Only the fronts are printed. To print backs too, choose Backs of cards under Settings.</p>
      )}
      {name === "This card" && <Dangers session={session} only={JSON.parse(names.value)} />}
      {tab.value === "Site" && <Site session={session} chapter={chapter.value} kept={browsing} />}
      {tab.value === "Play" && <Play session={session} names={JSON.parse(names.value)} />}
    </aside>
  );
}
