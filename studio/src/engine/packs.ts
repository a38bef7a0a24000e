// Fetching the packs that studio/making/packs.py writes, and laying them on Python's disk.

import brotli from "brotli-dec-wasm";
import type { PyodideAPI } from "pyodide";
import type { Progress } from "./answers";

export const LIBRARY = "/lib/meadhall";
const PIECE = 1 << 20;
// Only a game that has such text needs these, and nothing imports them.
const BY_TEXT = {
  languages: /^\W*language\W*:\s*["']?(?!en\b)[a-z]/im,
  cjk: /[\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]/,
};

export class Packs {
  private readonly fetched = new Map<string, Promise<Bytes>>();
  private readonly lacking = new Set(Object.keys(PARTS.packs));
  private readonly byModule = new Map(
    Object.entries(PARTS.packs).flatMap(([name, { modules }]) => modules.map((module) => [module, name])),
  );
  private done = 0;
  private of = 0;

  constructor(
    private readonly root: URL,
    private readonly workingOn: (progress: Progress) => void,
  ) {}

  lackingFor(module: string): string | undefined {
    const name = this.byModule.get(module);
    return name && this.lacking.has(name) ? name : undefined;
  }

  calledForBy(text: string): string[] {
    return Object.entries(BY_TEXT).flatMap(([name, pattern]) => (pattern.test(text) ? [name] : []));
  }

  /** Starts to fetch those of these, and of what they need, that are not on the disk. */
  fetch(names: string[]): [string, Promise<Bytes>][] {
    const wanted = new Set(names.flatMap((name) => PARTS.packs[name]?.needs ?? []));
    return [...wanted]
      .filter((name) => this.lacking.has(name))
      .map((name) => {
        const content = this.fetched.get(name) ?? this.download(name);
        this.fetched.set(name, content);
        content.catch(() => this.fetched.delete(name));
        return [name, content];
      });
  }

  async install(python: PyodideAPI, names: string[]) {
    for (const [name, fetching] of this.fetch(names)) {
      const content = await fetching;
      let at = content.indexOf(10) + 1;
      const listing: [string, number][] = JSON.parse(new TextDecoder().decode(content.subarray(0, at)));
      for (const [path, length] of listing) {
        write(python, `${LIBRARY}/${path}`, content.slice(at, at + length));
        at += length;
      }
      this.lacking.delete(name);
      this.fetched.delete(name);
      python.runPython("import importlib; importlib.invalidate_caches()");
    }
  }

  private async download(name: string): Promise<Bytes> {
    const { file = "", size = 0 } = PARTS.packs[name] ?? {};
    const address = new URL(`parts/${file}`, this.root);
    // The service worker's, which a browser may refuse.
    const cache = await self.caches?.open(`meadhall-studio ${this.root.pathname}`).catch(() => undefined);
    const kept = await cache?.match(address);
    const response = kept ?? (await fetch(address).catch(() => undefined));
    if (!response?.ok) throw new Error("Part of the studio could not be fetched. Go online, and reload this page.");
    if (!kept) cache?.put(address, response.clone()).catch(() => {});
    this.of += size;
    const [{ BrotliDecStream, BrotliStreamResultCode }, pieces] = [await brotli, [] as Bytes[]];
    const [reader, unpacking] = [response.body?.getReader(), new BrotliDecStream()];
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      this.done += read.value.length;
      this.workingOn({ step: kept ? "Starting" : "Fetching the typesetter", done: this.done, of: this.of });
      for (let [left, hasMore] = [read.value, true]; hasMore; ) {
        const result = unpacking.dec(left, PIECE);
        pieces.push(result.buf as Bytes);
        [left, hasMore] = [left.subarray(result.input_offset), result.code === BrotliStreamResultCode.NeedsMoreOutput];
        result.free();
      }
    }
    unpacking.free();
    const whole = new Uint8Array(pieces.reduce((length, each) => length + each.length, 0));
    pieces.reduce((at, each) => {
      whole.set(each, at);
      return at + each.length;
    }, 0);
    return whole;
  }
}

export function write({ FS }: PyodideAPI, path: string, content: Bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, content, { canOwn: true });
}
