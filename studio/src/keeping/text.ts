const BOM = "\ufeff";
const decoded = new WeakMap<Bytes, string | undefined>();

function raw(content: Bytes): string | undefined {
  if (!decoded.has(content)) {
    try {
      decoded.set(content, new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(content));
    } catch {
      decoded.set(content, undefined);
    }
  }
  return decoded.get(content);
}

/** It is undefined for what is not UTF-8, which editing here would spoil. */
export function textOf(content: Bytes | undefined): string | undefined {
  const text = content && raw(content);
  return text?.includes("\0") ? undefined : text?.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

/** With the line endings and the mark that the file had, so that its other programs still read it. */
export function bytesOf(text: string, like?: Bytes): Bytes {
  const before = (like && raw(like)) ?? "";
  const lines = before.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  return new TextEncoder().encode((before.startsWith(BOM) ? BOM : "") + lines);
}

export const areSame = (one?: Bytes, other?: Bytes) =>
  one === other || (!!one && one.length === other?.length && one.every((byte, at) => byte === other[at]));

/** Lower case, with a dash between words. It is only for naming new files, and for matching names loosely. */
export const slug = (name: string) =>
  name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .normalize()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
export const stemOf = (path: string) => nameOf(path).replace(/(?<=.)\.[^.]*$/, "");
export const suffixOf = (path: string) => nameOf(path).slice(stemOf(path).length).toLowerCase();
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const spokenId = (id: string) => capital(id.replaceAll("-", " "));
export const counted = (count: number, thing: string) => `${count || "No"} ${thing}${count === 1 ? "" : "s"}`;

export function ago(time: number): string {
  const minutes = (Date.now() - time) / 60_000;
  const [size, unit] = minutes < 60 ? [1, "minute"] : minutes < 1_440 ? [60, "hour"] : [1_440, "day"];
  return minutes < 1 ? "just now" : `${counted(Math.floor(minutes / size), unit)} ago`;
}
