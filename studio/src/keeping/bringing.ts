// Files that an author drops or chooses: loose, in a folder or in a zip.

import { unzipSync } from "fflate";
import { folderOf, nameOf, stemOf, suffixOf, textOf } from "./text";

const [MOST_BYTES, MOST_FILES] = [500_000_000, 10_000];
const TOO_MUCH = "That is over the limit of 500 MB or 10,000 files, so nothing was brought in.";
export const PICTURES = [".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg"];
export const FONTS = [".ttf", ".otf"];
export const TEXTS = [".md", ".markdown", ".docx"];
export const SPREADSHEETS = [".csv", ".tsv", ".xlsx"];

/** Not what a build wrote, or what other programs keep for themselves. A folder's path ends with a slash. */
export const isPartOfGame = (path: string) =>
  !/^build\/|(^|\/)(\.git|\.venv|node_modules|__MACOSX)\/|(^|\/)(\.DS_Store|Thumbs\.db|~\$[^/]*)$|\.crswap$/.test(path);

export const isSafePath = (path: string) =>
  path.split("/").every((name) => name.trim() && !/^\.\.?$|[\\\p{Cc}]/u.test(name));

export const hasSettings = (files: Files) => [...files.keys()].some((path) => /^game\.ya?ml$/i.test(path));

type Picked = [path: string, file: File][];

/** It must be called during the drop, since the browser takes the items back after it. */
export function dropped(transfer: DataTransfer): Promise<Files> {
  const entries = [...transfer.items].flatMap((each) => each.webkitGetAsEntry() ?? []);
  if (!entries.some((each) => each.isDirectory)) return chosen([...transfer.files]);
  return Promise.all(entries.map(walked)).then((found) => read(found.flat()));
}

export const chosen = (files: File[]) => read(files.map((file) => [file.webkitRelativePath || file.name, file]));

async function walked(entry: FileSystemEntry): Promise<Picked> {
  if (entry.isFile)
    return [[entry.fullPath.slice(1), await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry))]];
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Picked];
  while (isPartOfGame(`${entry.fullPath}/`)) {
    const some = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (!some.length) break;
    for (const each of some) found.push(...(await walked(each)));
  }
  return found;
}

async function read(picked: Picked): Promise<Files> {
  const files = new Map<string, Bytes>();
  let [size, count] = [0, 0];
  const isTaken = (path: string, length: number) => {
    if (path.endsWith("/") || !isPartOfGame(`/${path}`)) return false;
    size += length;
    if (size > MOST_BYTES || ++count > MOST_FILES) throw new RangeError(TOO_MUCH);
    return true;
  };
  for (const [path, file] of picked.filter(([path, file]) => isTaken(path, file.size))) {
    const content = new Uint8Array(await file.arrayBuffer());
    if (path.includes("/") || suffixOf(path) !== ".zip") files.set(path, content);
    else for (const each of unzipped(path, content, isTaken)) files.set(...each);
  }
  const unsafe = [...files.keys()].find((path) => !isSafePath(path));
  if (unsafe) throw new Error(`“${unsafe}” is not a place inside a folder, so nothing was brought in.`);
  return new Map([...withoutWrapping(files)].filter(([path]) => isPartOfGame(path)));
}

function unzipped(name: string, content: Bytes, isTaken: (path: string, length: number) => boolean) {
  const pathOf = (typed: string) => typed.replaceAll("\\", "/").replace(/^\.\//, "").normalize();
  try {
    const files = unzipSync(content, { filter: (each) => isTaken(pathOf(each.name), each.originalSize) });
    return Object.entries(files).map(([path, each]): [string, Bytes] => [pathOf(path), each as Bytes]);
  } catch (error) {
    throw (error as Error).message === TOO_MUCH ? error : new Error(`${name} is damaged, or is not a zip file.`);
  }
}

/** Without any folders that hold all the rest. */
function withoutWrapping(files: Files): Files {
  const top = [...files.keys()][0]?.match(/^[^/]+\//)?.[0];
  if (!top || ![...files.keys()].every((path) => path.startsWith(top))) return files;
  return withoutWrapping(new Map([...files].map(([path, content]) => [path.slice(top.length), content])));
}

/** Where in a game a loose file belongs. */
export function placeFor(path: string, content: Bytes, chapters = "text/"): string {
  const suffix = suffixOf(path);
  const isRolled = /^"?(\d*d[\d%]+|roll|result)\b/i.test(textOf(content) ?? "");
  if (folderOf(path)) return path;
  if (TEXTS.includes(suffix)) return chapters + path;
  if (SPREADSHEETS.includes(suffix)) return `${isRolled ? "tables" : "collections"}/${path}`;
  return (PICTURES.includes(suffix) ? "art/" : FONTS.includes(suffix) ? "fonts/" : "") + path;
}

/** As a chapter, a card or a setting calls a picture. */
export const artName = (path: string) => path.replace(/^art\//, "");

/** Where a Word file or a workbook goes once it has been turned into text. */
export const ORIGINALS = ".originals/";

/** A path that none of these files has, in any letter case. */
export function freePath(path: string, files: Files): string {
  const taken = new Set([...files.keys()].map((each) => each.toLowerCase()));
  let free = path;
  for (let number = 2; taken.has(free.toLowerCase()); number++)
    free = `${folderOf(path)}${stemOf(path)}-${number}${nameOf(path).slice(stemOf(path).length)}`;
  return free;
}

/** To suggest for a game that is made from these: a Word file's Title, or its name. */
export function titleAmong(files: Files): string {
  const [path, content] = [...files].find(([path]) => suffixOf(path) === ".docx") ?? [];
  if (!path || !content) return "";
  try {
    const parts = unzipSync(content, { filter: (x) => x.name === "word/document.xml" && x.originalSize < 3e7 });
    const text = new DOMParser().parseFromString(new TextDecoder().decode(Object.values(parts)[0]), "text/xml");
    const style = [...text.querySelectorAll("pStyle")].find((each) => each.getAttribute("w:val") === "Title");
    const runs = style?.closest("p")?.querySelectorAll("t") ?? [];
    return [...runs].map((each) => each.textContent).join("") || stemOf(path);
  } catch {
    return stemOf(path);
  }
}
