// What generator/authoring/studio.py and studio/python/browser.py are asked, and what they answer.

export interface Fault {
  file?: string;
  line?: number;
  column?: string;
  where?: string;
  message: string;
}

export interface Findings {
  faults: Fault[];
  notes: Fault[];
}

export interface Chapter {
  id: string;
  title: string;
  /** From the folder of chapters. It is empty where one file holds several. */
  file: string;
  uses: string[];
  headings: string[];
}

export interface Outline {
  system: string;
  chapters: Chapter[];
  pdfs: { name: string; title: string; isDeck: boolean }[];
  entries: Record<string, string[]>;
  generators: Record<string, string>;
  tables: string[];
  sheets: string[];
  parts: string[];
  rules: string[];
  terms: string[];
  fonts: string[];
}

export interface Privacy {
  /** Each with what to call it. */
  private: Record<string, string>;
  public: string[];
  kept: Record<string, string[]>;
  advice: string[];
  chapters: string[];
  files: string[];
  rows: [string, number][];
}

export interface Rated {
  name: string;
  danger: number;
  victory: number;
  number: string;
}

export interface Ran {
  status: number;
  said: string;
  told: string;
  pages: string[];
  written: Record<string, Bytes>;
  out: Record<string, Bytes>;
}

export interface Calls {
  read(): Findings & { outline?: Outline };
  check(): Findings;
  fit(name: string): undefined;
  privacy(): Privacy;
  inherited(): Record<string, { path: string; text: string }>;
  sheet_rows(generator: string): Record<string, string>[][];
  dangers(): Rated[];
  icons(words: string): Record<string, Bytes>;
  chapter(id: string, hasCover: boolean, isPublic: boolean): Bytes;
  card(names: string[], deck: string, isPublic: boolean): Bytes;
  table(name: string, isPublic: boolean): Bytes;
  pdf(name: string, isPublic: boolean): Bytes;
  site_files(paths: string[], isPublic: boolean): Record<string, Bytes>;
  command(words: string[]): Ran;
  editable(path: string): Record<string, Bytes>;
  editable_copy(kept: string, path: string): Record<string, Bytes>;
}

export type Call = { [Name in keyof Calls]: [Name, ...Parameters<Calls[Name]>] }[keyof Calls];
/** It has neither if it was cancelled, or a later call took its place. */
export type Answer<C extends Call> = { value?: ReturnType<Calls[C[0]]>; faults?: Fault[] };

export interface Progress {
  step: string;
  done: number;
  of: number;
}

export interface Request {
  root: string;
  changes: [string, Bytes | undefined][];
  trustsTemplates: boolean;
  call: Call;
}

export type Reply = { progress: Progress } | { answer: Answer<Call>; heap: number } | { failure: string };
