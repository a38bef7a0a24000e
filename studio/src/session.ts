// An open game, with what Python has said of it and what its author is looking at.

import { computed, effect, signal } from "@preact/signals";
import { catalogue } from "./catalogue";
import { isMarked, keepingMarks } from "./editing/marking";
import type { Calls, Fault, Findings, Outline, Privacy, Ran } from "./engine/answers";
import { Engine, type Turn } from "./engine/engine";
import { freePath, placeFor, TEXTS } from "./keeping/bringing";
import { Folder } from "./keeping/folder";
import type { Game } from "./keeping/game";
import { bytesOf, slug, stemOf, suffixOf, textOf } from "./keeping/text";
import { rememberPrivate } from "./lapses";

export type Form = "Settings" | "Look" | "Licence" | "Privacy";
export type Opened = { path: string } | { form: Form } | { inherited: string };

/** What is at the cursor. */
export interface Focus {
  /** The text on each side of it, and how far through its chapter it is. */
  before?: string;
  after?: string;
  share?: number;
  /** The heading that its chapter starts with. */
  heading?: string;
  /** The cells of its row. */
  names?: string[];
}

/** Somewhere in the open file to put the cursor. */
export type Target = { line?: number; column?: string; words?: string };

interface Tick {
  id: string;
  label: string;
  hint?: string;
  isOn: boolean;
}

interface Asking {
  title: string;
  action: string;
  reasons: string[];
  ticks?: Tick[];
}

// In milliseconds after the last keystroke.
export const [AT_ONCE, AT_REST] = [60, 1_500];
const NOTHING: Findings = { faults: [], notes: [] };

export class Session {
  /** One answers each keystroke. The other does what takes seconds, and can be cancelled. */
  readonly quick: Engine;
  readonly slow: Engine;
  readonly folder?: Folder;
  readonly opened = signal<Opened>({ form: "Settings" });
  readonly focus = signal<Focus>({});
  readonly target = signal<Target | undefined>(undefined);
  readonly isPublic = signal(false);
  readonly notice = signal("");
  readonly asking = signal<(Asking & { answer(ticked?: string[]): void }) | undefined>(undefined);
  /** From the last reading that had no fault. */
  readonly outline = signal<Outline | undefined>(undefined);
  readonly privacy = signal<(Privacy & { of: Files }) | undefined>(undefined);
  readonly inherited = signal<ReturnType<Calls["inherited"]>>({});
  private readonly read = signal<(Findings & { of: Files }) | undefined>(undefined);
  /** What only typesetting finds. It stands until that has been done again. */
  private readonly checked = signal<Findings & { of?: Files }>(NOTHING);
  private readonly stops: (() => void)[];

  readonly findings = computed<Findings | undefined>(() => {
    const [read, checked] = [this.read.value, this.checked.value];
    const rest = read?.faults.length ? NOTHING : checked;
    return read && { faults: [...read.faults, ...rest.faults], notes: [...read.notes, ...rest.notes] };
  });
  readonly stage = computed(() => {
    const files = this.game.files.value;
    if (this.read.value?.of !== files) return "reading";
    return this.read.value.faults.length || this.checked.value.of === files ? "checked" : "checking";
  });
  readonly path = computed(() => {
    const opened = this.opened.value;
    if ("inherited" in opened) return this.inherited.value[opened.inherited]?.path ?? "";
    return "path" in opened ? opened.path : "";
  });
  private readonly parent = computed(() => ["extends", "system"].map((key) => this.game.setting(key)).join());
  /** The bundled game whose schemas and licences this one has. */
  readonly family = computed(() => {
    const names = this.parent.value.toLowerCase().split(/[@,]/);
    return names.map((name) => catalogue.games[name]).find(Boolean) ?? catalogue.games.blank;
  });
  /** Ends with a slash, or is empty. */
  readonly chapters = computed(() =>
    `${this.game.setting("text") || "text"}/`.replace(/\/+$/, "/").replace(/^\.\//, ""),
  );
  readonly templates = computed(() =>
    [...this.game.files.value.keys()].filter((path) => /^templates\/.*\.(typ|j2)$/i.test(path)),
  );

  constructor(readonly game: Game) {
    const source = () => ({ files: game.files.peek(), trustsTemplates: !!game.about.peek().trusted });
    [this.quick, this.slow] = [new Engine(source, () => this.slow.rest()), new Engine(source)];
    const { folder } = game.about.peek();
    this.folder = folder && new Folder(game, folder);
    const trusted = computed(() => game.about.value.trusted);
    const inheritance = computed(() => game.text(game.settingsFile));
    this.stops = [
      effect(() => after(AT_ONCE, () => this.readAgain(), game.files.value, trusted.value)),
      effect(() => after(AT_REST, () => this.check(), this.read.value, game.files.value)),
      effect(() => after(AT_ONCE, () => this.listInherited(), inheritance.value)),
    ];
    this.openFirstChapter();
  }

  openFirstChapter() {
    const first = [...this.game.files.peek().keys()].sort(byNumber).find((path) => this.isChapter(path));
    this.open(first ? { path: first } : { form: "Settings" }, {});
  }

  close() {
    for (const stop of this.stops) stop();
    this.quick.end();
    this.slow.end();
    this.folder?.close();
    this.game.close();
  }

  open(opened: Opened, target?: Target) {
    if (JSON.stringify(opened) !== JSON.stringify(this.opened.peek())) {
      this.focus.value = {};
      this.opened.value = opened;
    }
    this.target.value = target;
  }

  isChapter(path: string) {
    const isElsewhere = /^(collections|handouts|tables)\/|(^|\/)\./.test(path);
    return TEXTS.includes(suffixOf(path)) && path.startsWith(this.chapters.value) && !isElsewhere;
  }

  generatorFile(name: string) {
    return [...this.game.files.peek().keys()].find(
      (path) => /^generators\//i.test(path) && slug(stemOf(path)) === slug(name),
    );
  }

  /** Those that a file may hold, the likeliest first. */
  chaptersIn(path: string) {
    const all = this.outline.value?.chapters ?? [];
    const own = all.filter(({ file }) => file && [this.chapters.value, "text/"].some((top) => top + file === path));
    return own.length ? own : all.filter((each) => !each.file && this.isChapter(path));
  }

  faultsIn(path: string): (Fault & { isNote: boolean })[] {
    const { faults, notes } = this.findings.value ?? NOTHING;
    return [...faults.map((x) => ({ ...x, isNote: false })), ...notes.map((x) => ({ ...x, isNote: true }))].filter(
      (each) => each.file === path || each.file?.startsWith(`${path}/`),
    );
  }

  /** A file's own mark counts at once, and so does taking it off. The rest is as Meadhall last said. */
  isPrivate(path: string) {
    const [privacy, held] = [this.privacy.value, this.chaptersIn(path).filter((each) => each.file)];
    const isMarkedIn = (files?: Files) => isMarked(this, path, textOf(files?.get(path)));
    const wasKept = privacy?.files.includes(path) || held.some(({ id }) => privacy?.chapters.includes(id));
    return !!(isMarkedIn(this.game.files.value) || (wasKept && !isMarkedIn(privacy?.of)));
  }

  /** Runs a command in the game's folder, and takes in what it writes there. */
  async run(words: string[], engine = this.quick, lane?: unknown): Promise<Ran | undefined> {
    const trust =
      this.game.about.peek().trusted && ["build", "print", "export", "balance", "battle"].includes(words[0] ?? "");
    const call = ["command", trust ? [...words, "--trust-templates"] : words] as const;
    const { value, faults } = await engine.ask([...call], { lane, urgency: 3 });
    const told = faults?.map(worded).join("\n");
    if (value) this.game.change(Object.entries(value.written));
    return value ?? (told ? { status: 1, said: "", told, pages: [], written: {}, out: {} } : undefined);
  }

  /** The same, and then it opens the file, or says what went wrong. */
  async write(words: string[]) {
    const ran = await this.run(words);
    const [path] = Object.keys(ran?.written ?? {}).sort((one, other) => one.length - other.length);
    if (path) this.open({ path });
    this.notice.value = path ? "" : (ran?.status ? ran.told : ran?.said) || "";
  }

  /** Puts loose files where they belong, and gives their paths. What one replaces is kept as a version. */
  add(files: Files, keepsBoth = false): string[] {
    const changes = [...files].map(([name, content]): [string, Bytes] => {
      const usual = placeFor(name, content, this.chapters.value);
      const path = keepsBoth ? freePath(usual, this.game.files.value) : usual;
      return [path, keepingMarks(path, this.game.files.value.get(path), content)];
    });
    if (changes.some(([path]) => /^templates\//i.test(path))) this.game.note({ trusted: false });
    const replaced = changes.filter(([path]) => this.game.files.value.has(path)).map(([path]) => path);
    this.game.change(changes);
    if (replaced.length)
      this.notice.value = `This replaced ${replaced.join(", ")}. Versions has what was there before.`;
    return changes.map(([path]) => path);
  }

  /** It gives the ids of the ticks that are on, or nothing if its author cancels. */
  ask(asking: Asking) {
    this.asking.peek()?.answer();
    return new Promise<string[] | undefined>((resolve) => {
      const answer = (ticked?: string[]) => {
        this.asking.value = undefined;
        resolve(ticked);
      };
      this.asking.value = { ...asking, answer };
    });
  }

  async readPrivacy(turn: Turn) {
    const of = this.game.files.peek();
    const answer = await this.slow.ask(["privacy"], turn);
    if (answer.value) {
      this.privacy.value = { ...answer.value, of };
      rememberPrivate(this.game, answer.value);
    }
    return answer;
  }

  /** With a null `target`, a monster opens as its form and not as text. */
  create(path: string, text: string, target: Target | null = { line: text.split("\n").length }) {
    const free = freePath(path, this.game.files.value);
    this.game.change([[free, bytesOf(text)]]);
    this.open({ path: free }, target ?? undefined);
  }

  rename(moves: [from: string, to: string][]) {
    const files = this.game.files.value;
    const changes = new Map([
      ...moves.map(([from]) => [from, undefined] as const),
      ...moves.map(([from, to]) => [to, files.get(from)] as const),
    ]);
    const path = moves.find(([from]) => from === this.path.value)?.[1];
    this.game.change(changes, "renamed");
    if (path) this.open({ path });
  }

  private async readAgain() {
    const asked = this.quick.ask(["read"], { lane: "read", urgency: 2 });
    const of = this.game.files.peek();
    const { value, faults } = await asked;
    if (value?.outline) this.outline.value = value.outline;
    if (value || faults) this.read.value = { faults: faults ?? value?.faults ?? [], notes: value?.notes ?? [], of };
  }

  private async listInherited() {
    if (!this.game.setting("extends")) this.inherited.value = {};
    else
      this.inherited.value =
        (await this.quick.ask(["inherited"], { lane: "inherited", urgency: 1 })).value ?? this.inherited.peek();
  }

  /** In small steps, so that nothing that the author asks for waits long behind it. */
  private async check() {
    const [files, read, turn] = [this.game.files.peek(), this.read.peek(), { lane: "check", urgency: -1 }];
    const isStale = () => this.game.files.peek() !== files;
    // The first page comes first.
    while (this.quick.isBusy && !isStale()) await new Promise((resume) => setTimeout(resume, 200));
    if (read?.of !== files || read.faults.length || isStale()) return;
    await this.readPrivacy(turn);
    for (const { name } of this.outline.peek()?.pdfs ?? []) if (!isStale()) await this.slow.ask(["fit", name], turn);
    if (isStale()) return;
    const { value, faults } = await this.slow.ask(["check"], turn);
    const known = new Set(read.notes.map(worded));
    const notes = value?.notes.filter((each) => !known.has(worded(each))) ?? [];
    if (!isStale() && (value || faults))
      this.checked.value = { faults: faults ?? value?.faults ?? [], notes, of: files };
  }
}

export const worded = ({ where, message }: Fault) => (where ? `${where}: ${message}` : message);
export const byNumber = new Intl.Collator("en", { numeric: true }).compare;

/** For an effect, which runs again when any of the values that it was given changes. */
function after(delay: number, work: () => unknown, ..._watched: unknown[]) {
  const timer = setTimeout(work, delay);
  return () => clearTimeout(timer);
}
