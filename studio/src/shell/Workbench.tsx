import { useSignal, useSignalEffect } from "@preact/signals";
import { Check, CircleAlert, Download, History, PanelLeft, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { bring } from "../adding";
import { Desk } from "../editing/Desk";
import { dropped } from "../keeping/bringing";
import { downloadFolder } from "../keeping/downloading";
import { agreeToLapsed, lapsedNames } from "../lapses";
import type { Session } from "../session";
import { Preview } from "../showing/Preview";
import icon from "../styles/icon.svg";
import { Contents } from "./Contents";
import { Choice, Question, Shade, Tool } from "./controls";
import { Downloads } from "./Downloads";
import { Findings } from "./Findings";
import { isOffline, keepForOffline, takeUpdate, update } from "./updates";
import { Versions } from "./Versions";
import { copyNote } from "./Welcome";

export function Workbench({ session }: { session: Session }) {
  const { game } = session;
  const [dialog, side, hasDrawer] = [useSignal(""), useSignal<"Write" | "See">("Write"), useSignal(false)];
  const show = (name: string) => () => {
    dialog.value = name;
  };
  useSignalEffect(() => {
    document.title = `${game.about.value.title} · Meadhall Studio`;
  });
  useSignalEffect(() => {
    void session.opened.value;
    hasDrawer.value = false;
  });
  useSignalEffect(() => {
    if (session.privacy.value || session.findings.value?.faults.length) void keepForOffline();
  });
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.key === "F6") {
        const parts = [...document.querySelectorAll<HTMLElement>(".contents, .desk, .preview")].filter(
          (x) => x.offsetWidth,
        );
        const at = parts.findIndex((each) => each.contains(document.activeElement));
        const next = parts.at((at + (event.shiftKey ? -1 : 1)) % parts.length);
        (
          next?.querySelector<HTMLElement>(".cm-content, [aria-current=true]") ?? next?.querySelector("button")
        )?.focus();
      } else if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
        if (!document.querySelector("dialog[open]")) dialog.value = "downloads";
      } else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  function drop(event: DragEvent) {
    if (!event.defaultPrevented && event.dataTransfer?.types.includes("Files"))
      void bring(session, dropped(event.dataTransfer));
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: "Add files" does the same by keyboard.
    <div class="workbench" data-side={side.value} data-drawer={hasDrawer.value} onDrop={drop}>
      <header class="bar">
        <span class="when-narrow">
          <Tool
            icon={PanelLeft}
            label="Contents"
            isOn={hasDrawer.value}
            onClick={() => {
              hasDrawer.value = !hasDrawer.value;
            }}
          />
        </span>
        <a href="#games" class="home" title="All your games" aria-label="All your games">
          <img src={icon} alt="" />
        </a>
        <Keeping session={session} />
        <Choice
          class="choice when-upright"
          label="Side"
          of={["Write", "See"] as const}
          value={side.value}
          set={(to) => {
            side.value = to;
          }}
        />
        <Tool icon={History} label="Versions" says onClick={show("versions")} />
        <Shade />
        <button type="button" class="primary" onClick={show("downloads")}>
          <Download aria-hidden /> Download
        </button>
      </header>
      <Banners session={session} showVersions={show("versions")} />
      <Contents session={session} />
      <main class="desk">
        <Desk session={session} />
        <Findings session={session} />
      </main>
      <Preview session={session} />
      {dialog.value === "versions" && <Versions session={session} close={show("")} />}
      {dialog.value === "downloads" && <Downloads session={session} close={show("")} />}
      <Asking session={session} />
    </div>
  );
}

function Asking({ session }: { session: Session }) {
  if (!session.asking.value) return null;
  const { title, action, reasons, ticks = [], answer } = session.asking.value;
  return (
    <Question title={title} action={action} submit={(ticked) => answer(Object.keys(ticked))} close={() => answer()}>
      {reasons.map((each) => (
        <p key={each}>{each}</p>
      ))}
      {ticks.map(({ id, label, hint, isOn }) => (
        <label class="tick" key={id}>
          <input type="checkbox" name={id} defaultChecked={isOn} />
          <span>
            {label} <small>{hint}</small>
          </span>
        </label>
      ))}
    </Question>
  );
}

function Keeping({ session: { game, folder } }: { session: Session }) {
  const [about, isRefused, minute] = [game.about.value, game.state.value === "refused", useSignal(0)];
  useEffect(() => {
    const timer = setInterval(() => minute.value++, 60_000);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <h1>{about.title}</h1>
      <p class="keeping" data-state={game.state.value} data-minute={minute.value}>
        {isRefused ? <CircleAlert aria-hidden /> : <Check aria-hidden />}
        <span>
          {isRefused
            ? "Not saved"
            : folder?.state.value === "fine"
              ? `Saved in the folder ${folder.handle.name}`
              : "Saved in this browser"}
        </span>
        {!folder && <span>{copyNote(about)}</span>}
        {isOffline.value && <span>Works offline</span>}
      </p>
    </>
  );
}

function Banner({ isFault, dismiss, children }: { isFault?: boolean; dismiss?(): void; children: ComponentChildren }) {
  return (
    <div role="alert" class={`banner ${isFault ? "fault" : ""}`}>
      {children}
      {dismiss && <Tool icon={X} label="Dismiss" onClick={dismiss} />}
    </div>
  );
}

function Banners({ session, showVersions }: { session: Session; showVersions(): void }) {
  const { game, folder, notice } = session;
  const unveiled = lapsedNames(game.about.value);
  const isRefused = game.state.value === "refused";
  return (
    <div class="banners">
      {isRefused && (
        <Banner isFault>
          <p>
            Your changes are not being saved. This browser’s storage is full or switched off. If you close this tab, you
            will lose them.
          </p>
          <button type="button" onClick={() => downloadFolder(game)}>
            Download my game now
          </button>
        </Banner>
      )}
      {folder?.state.value === "needs leave" && (
        <Banner>
          <p>Your changes are only in this browser until you let it use the folder {folder.handle.name} again.</p>
          <button type="button" onClick={() => folder.askLeave()}>
            Use the folder
          </button>
        </Banner>
      )}
      {folder?.state.value === "lost" && (
        <Banner isFault>
          <p>
            The folder {folder.handle.name} cannot be reached, or has lost its game.yaml. For now, your changes are only
            in this browser.
          </p>
        </Banner>
      )}
      {unveiled && (
        <Banner>
          <p>This is no longer private, so it would be on your website: {unveiled}.</p>
          <button type="button" onClick={() => agreeToLapsed(game)}>
            I meant that
          </button>
        </Banner>
      )}
      {game.clash.value && (
        <Banner
          dismiss={() => {
            game.clash.value = "";
          }}
        >
          <p>{game.clash.value} was changed somewhere else at the same time. That change is kept as a version.</p>
          <button type="button" onClick={showVersions}>
            See versions
          </button>
        </Banner>
      )}
      {session.templates.value.length > 0 && !game.about.value.trusted && (
        <Banner>
          <p>
            This game has templates of its own, which are code. They will not run unless you wrote them, or trust who
            did.
          </p>
          <button type="button" onClick={() => game.note({ trusted: true })}>
            Trust its templates
          </button>
        </Banner>
      )}
      {update.value && !isRefused && (
        <Banner
          dismiss={() => {
            update.value = undefined;
          }}
        >
          <p>There is a new version of the studio. Your games stay as they are.</p>
          <button type="button" onClick={() => game.save().then(takeUpdate)}>
            Use it now
          </button>
        </Banner>
      )}
      {notice.value && (
        <Banner
          dismiss={() => {
            notice.value = "";
          }}
        >
          <p>{notice}</p>
        </Banner>
      )}
    </div>
  );
}
