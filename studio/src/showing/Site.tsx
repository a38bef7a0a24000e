import { signal, useSignal } from "@preact/signals";
import { ArrowLeft, House, Lock } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { download } from "../keeping/downloading";
import { nameOf } from "../keeping/text";
import type { Session } from "../session";
import { Tool } from "../shell/controls";
import { useAnswer } from "./asking";
import { Frame } from "./Frame";
import { addressOf, HOST, inlined, pathOf } from "./inlining";
import type { Asking } from "./inside";
import { State } from "./State";

const HOME = `${HOST}index.html`;
const NOT_KEPT =
  "This is a preview, so it forgets characters and sagas when you close the game. Your real site keeps them.";

const keptIn = (storage: object) =>
  Object.keys(storage).filter((key) => /^meadhall-(character|saga) /.test(key)).length;

const pageOf = (chapter: string) => `rules/${chapter}.html`;

/** What outlasts a look at another tab. */
export const newBrowsing = () => ({
  trail: signal<string[]>([]),
  start: "",
  scroll: 0,
  storage: {},
  lanes: [] as object[],
});

export function Site({
  session,
  chapter,
  kept,
}: {
  session: Session;
  chapter: string;
  kept: ReturnType<typeof newBrowsing>;
}) {
  const [{ trail }, html, frame] = [kept, useSignal(""), useRef<HTMLIFrameElement>(null)];
  const start = chapter ? HOST + pageOf(encodeURIComponent(chapter)) : HOME;
  if (kept.start !== start) {
    kept.start = start;
    if (trail.peek().at(-1) !== start) visit([...trail.peek(), start]);
  }
  const [address, isPublic] = [trail.value.at(-1) ?? HOME, session.isPublic.value];
  const path = pathOf(address) ?? "";
  const locked = isPublic ? [] : (session.privacy.value?.chapters.map(pageOf) ?? []);
  const asked = useAnswer(session, session.slow, ["site_files", [path], isPublic]);
  const [page, isInlining] = [asked.isCurrent ? asked.value?.[path] : undefined, useSignal(false)];

  async function fetch(paths: string[], urgency = 1) {
    const lane = {};
    if (urgency < 0) kept.lanes.push(lane);
    return (await session.slow.ask(["site_files", paths, session.isPublic.peek()], { urgency, lane })).value ?? {};
  }
  function visit(to: string[]) {
    kept.scroll = 0;
    trail.value = to;
  }
  const forgetPictures = () => {
    for (const lane of kept.lanes.splice(0)) session.slow.forget(lane);
  };

  useEffect(() => {
    if (!page) return;
    let isWanted = true;
    isInlining.value = true;
    void inlined(page, { address, scroll: kept.scroll, storage: kept.storage }, fetch, locked).then((whole) => {
      if (!isWanted) return;
      if (whole !== html.value) forgetPictures();
      [html.value, isInlining.value] = [whole, false];
    });
    return () => {
      isWanted = false;
    };
  }, [page, address, locked.join()]);
  useEffect(() => {
    async function answer({ source, data }: MessageEvent<Asking>) {
      if (!source || source !== frame.current?.contentWindow) return;
      if ("scroll" in data) kept.scroll = Number(data.scroll);
      else if ("storage" in data) {
        if (keptIn(data.storage) > keptIn(kept.storage)) session.notice.value = NOT_KEPT;
        kept.storage = data.storage;
      } else if ("file" in data) {
        const file = pathOf(data.file) ?? "";
        // A download's picture waits for its PDF, and nothing should wait for that.
        const content = (await fetch([file], /^(downloads|samples)\//.test(file) ? -0.5 : 1))[file];
        (source as Window).postMessage({ file: data.file, content: content && addressOf(file, content) }, "*");
      } else {
        const file = pathOf(data.go);
        if (file?.endsWith(".html")) visit([...trail.peek(), data.go]);
        else if (!file) session.notice.value = `On the real site, that link leads to ${data.go}`;
        else for (const content of Object.values(await fetch([file]))) download(nameOf(file), content);
      }
    }
    addEventListener("message", answer);
    return () => {
      removeEventListener("message", answer);
      forgetPictures();
    };
  }, []);

  const isLacking = asked.isCurrent && !page;
  // The public view must never be left showing a page of the whole game.
  const shownFor = useRef(isPublic);
  if (shownFor.current !== isPublic) [shownFor.current, html.value] = [isPublic, ""];
  return (
    <>
      <div class="toolbar">
        <Tool
          icon={ArrowLeft}
          label="Back"
          disabled={trail.value.length < 2}
          onClick={() => visit(trail.value.slice(0, -1))}
        />
        <Tool icon={House} label="Home page" onClick={() => visit([...trail.value, HOME])} />
        <small>{path}</small>
      </div>
      {!isPublic && Object.keys(session.privacy.value?.kept ?? {}).length > 0 && (
        <p class="kept">
          <Lock aria-hidden />
          {locked.includes(path) ? "This page is private." : "This shows private things too."} For your real website,
          choose Public.
        </p>
      )}
      <div class="stage">
        {html.value && !isLacking && <Frame title="The site" html={html.value} frame={frame} />}
        {isLacking && !asked.isBusy ? (
          <div class="state alone">
            <p>{isPublic ? "The public site has no such page." : "The site has no such page."}</p>
            <button type="button" onClick={() => visit([...trail.value, HOME])}>
              Go to its home page
            </button>
          </div>
        ) : (
          <State
            session={session}
            asked={{ ...asked, isBusy: asked.isBusy || (!!page && isInlining.value) }}
            hasAny={!!html.value && !isLacking}
          />
        )}
      </div>
    </>
  );
}
