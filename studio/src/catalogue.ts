// What studio/making/starters.py offers before Python has loaded.

import type { Schema } from "./forms/schema";
import { bytesOf } from "./keeping/text";

type Numbered = Record<string, number>;

export interface Bundled {
  system: string;
  licences: Record<string, { name: string; summary: string }>;
  schemas: Numbered;
  started: Record<string, Numbered>;
  title?: string;
  about?: string;
  cover?: string;
  whole?: Numbered;
}

interface Catalogue {
  title: string;
  author: string;
  games: Record<string, Bundled> & { blank: Bundled };
  texts: string[];
  fonts: string[];
  themes: Record<string, { about: string; picture: string }>;
  battles: Record<string, { about: string; hero: string }>;
  inner: Record<string, Schema>;
  exports: string[];
  printers: Record<string, string>;
}

export const catalogue: Catalogue = await (await fetch(`parts/${PARTS.catalogue}`)).json();

export function filesOf(numbered: Numbered, change = (text: string) => text): Map<string, Bytes> {
  return new Map(Object.entries(numbered).map(([path, at]) => [path, bytesOf(change(catalogue.texts[at] ?? ""))]));
}

/** What `meadhall new` writes. */
export function started(from: Bundled, licence: string, title: string, author: string) {
  const blanks = RegExp(`("?)(${catalogue.title}|${catalogue.author})\\1`, "g");
  return filesOf(from.started[licence] ?? {}, (text) =>
    text.replace(blanks, (_, quote, blank) => {
      const typed = blank === catalogue.title ? title : author;
      return quote ? JSON.stringify(typed) : typed;
    }),
  );
}
