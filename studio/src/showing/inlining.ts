// One page of a site as a single document, with its styles, fonts and scripts inside it.

import { dataAddress } from "../keeping/downloading";
import { bytesOf } from "../keeping/text";
import lock from "../styles/lock.svg?inline";
import { standIn, type Visit } from "./inside";

/** Nothing is ever asked of it. The name is one that no host can have. */
export const HOST = "https://site.invalid/";
const ADDRESS = /url\(["']?(?!data:|#)([^"')]+)["']?\)/g;
const LOCK = `display: inline-block; flex: none; width: 0.8em; height: 0.8em; margin: 0.25em auto 0 0.4em; background: currentColor; mask: url("${lock}") center / contain`;

export type Fetch = (paths: string[]) => Promise<Record<string, Bytes>>;

export function pathOf(address: string, base = HOST): string | undefined {
  const { href, pathname } = new URL(address, base);
  return href.startsWith(HOST) ? decodeURIComponent(pathname.slice(1)).replace(/(^|\/)$/, "$1index.html") : undefined;
}

const text = (content?: Bytes) => new TextDecoder().decode(content);
// A browser lets nothing take the place of `location`, except within a block such as this.
const placed = (script: string) => (/\blocation\b/.test(script) ? `with (standingIn) {${script}\n}` : script);

export const addressOf = (path: string, content: Bytes) =>
  dataAddress(path, path.endsWith(".js") ? bytesOf(placed(text(content))) : content);

/** The menu’s links to the `locked` pages get a lock. */
export async function inlined(html: Bytes, visit: Visit, fetch: Fetch, locked: string[]): Promise<string> {
  const page = new DOMParser().parseFromString(text(html), "text/html");
  const from = (element: Element) =>
    new URL(element.getAttribute("href") ?? element.getAttribute("src") ?? "", visit.address).href;
  const [styles, scripts] = [
    [...page.querySelectorAll("link[rel=stylesheet]")],
    [...page.querySelectorAll("script[src]")],
  ];
  const files = await fetch([...styles, ...scripts].flatMap((each) => pathOf(from(each)) ?? []));
  const own = (element: Element) => files[pathOf(from(element)) ?? ""];
  const inner = await fetch(
    styles.flatMap((link) =>
      [...text(own(link)).matchAll(ADDRESS)].flatMap(([, to = ""]) => pathOf(to, from(link)) ?? []),
    ),
  );

  for (const link of styles) {
    const css = text(own(link)).replace(ADDRESS, (_, to) => {
      const path = pathOf(to, from(link)) ?? "";
      return `url("${dataAddress(path, inner[path] ?? new Uint8Array())}")`;
    });
    const style = Object.assign(page.createElement("style"), { textContent: css.replaceAll("</", "<\\/") });
    link.replaceWith(Object.assign(style, { media: link.getAttribute("media") ?? "" }));
  }
  for (const link of page.querySelectorAll("link")) link.remove();
  for (const script of page.querySelectorAll("script:not([src], [type*=json])"))
    script.textContent = placed(script.textContent ?? "");
  for (const script of scripts) {
    const content = own(script) ?? new Uint8Array();
    script.setAttribute("data-from", from(script));
    script.setAttribute("src", addressOf(".js", content));
  }
  for (const picture of page.querySelectorAll("img[src]")) {
    picture.setAttribute("data-wanted", picture.getAttribute("src") ?? "");
    picture.removeAttribute("src");
  }
  for (const link of page.querySelectorAll("nav a[href]:not([href*='#'])"))
    if (locked.includes(pathOf(from(link)) ?? ""))
      link.appendChild(Object.assign(page.createElement("i"), { title: "Private" })).setAttribute("style", LOCK);
  const start = `(${standIn})(${JSON.stringify(visit).replaceAll("<", "\\u003c")})`;
  page.head.prepend(
    Object.assign(page.createElement("base"), { href: visit.address }),
    Object.assign(page.createElement("script"), { textContent: start }),
  );
  return page.documentElement.outerHTML;
}
