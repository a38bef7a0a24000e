// What the browser stores. Every later studio must still open it.

import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from "idb";
import { RESULTS } from "../engine/results";

export interface About {
  id: string;
  title: string;
  changed: number;
  downloaded?: number;
  /** Whether its author has allowed its templates to run. That is never among its files, so it cannot be sent on. */
  trusted?: boolean;
  /** What has been private, and has not been agreed to as public since. Each has what to call it. */
  wasPrivate?: Record<string, string>;
  /** Those of them that have since been found public. */
  lapsed?: string[];
  /** The real folder that it is kept in step with, and each file's digest when they last agreed. */
  folder?: FileSystemDirectoryHandle;
  agreed?: Record<string, string>;
}

/** What became of a version. */
export type Reason = "edited" | "deleted" | "renamed" | "replaced" | "clashed";
export type VersionKey = [game: string, path: string, time: number, reason: Reason];

interface Stored extends DBSchema {
  games: { key: string; value: About };
  files: { key: [game: string, path: string]; value: { content: Bytes; stamp: string; time: number } };
  versions: { key: VersionKey; value: Bytes };
}

const [HOUR, DAY] = [3_600_000, 86_400_000];
let opened: Promise<IDBPDatabase<Stored>> | undefined;

/** It fails where the browser refuses, and is tried afresh each time. */
export async function database() {
  const forget = () => {
    opened = undefined;
  };
  opened ??= openDB<Stored>("meadhall-studio", 1, {
    upgrade(made) {
      made.createObjectStore("games", { keyPath: "id" });
      made.createObjectStore("files");
      made.createObjectStore("versions");
    },
    blocking: (_old, _new, event) => {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

/** Every key that starts with these. An array sorts after any string or number. */
export const under = (...start: string[]) => IDBKeyRange.bound(start, [...start, []]);

export const storedGames = async () =>
  (await (await database()).getAll("games")).sort((one, other) => other.changed - one.changed);

export const versionsOf = async (game: string) =>
  (await (await database()).getAllKeys("versions", under(game))).reverse();

export const versionAt = async (key: VersionKey) => (await database()).get("versions", key);

/** Of ordinary edits, it keeps all of today's, one an hour for a week, and then one a day. */
export async function thinVersions(game: string) {
  const seen = new Set<string>();
  for (const key of await versionsOf(game)) {
    const [, path, time, reason] = key;
    const age = Date.now() - time;
    const period = `${path} ${Math.floor(time / (age < 7 * DAY ? HOUR : DAY))}`;
    if (reason !== "edited" || age < DAY) continue;
    if (seen.has(period)) await (await database()).delete("versions", key);
    seen.add(period);
  }
}

export async function deleteGame(game: string) {
  const all = (await database()).transaction(["games", "files", "versions"], "readwrite");
  await Promise.all([
    all.objectStore("games").delete(game),
    all.objectStore("files").delete(under(game)),
    all.objectStore("versions").delete(under(game)),
    all.done,
  ]);
  // It may hold the game's pages.
  await deleteDB(RESULTS);
}
