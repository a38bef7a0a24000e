// The open file or form, in whichever editor suits it.

import { useSignal } from "@preact/signals";
import { Ellipsis, Lock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { makeEditable } from "../adding";
import { FileForm } from "../forms/fields";
import { FORMS } from "../forms/forms";
import { schemaFor } from "../forms/schema";
import { PICTURES } from "../keeping/bringing";
import { dataAddress, download } from "../keeping/downloading";
import { folderOf, nameOf, stemOf, suffixOf } from "../keeping/text";
import { byNumber, type Form, type Session } from "../session";
import { titleOf, troubleWith } from "../shell/Contents";
import { Choice, type Item, Menu, Question, Switch, Working } from "../shell/controls";
import { Editor } from "./Editor";
import { Grid } from "./Grid";
import { privateMark } from "./marking";
import { sheetOf } from "./sheets";
import { isSound, valueAt, withValue } from "./yaml";

type View = "Grid" | "Form" | "Text";

export function Desk({ session }: { session: Session }) {
  const opened = session.opened.value;
  if ("form" in opened) return <FormDesk session={session} form={opened.form} />;
  if ("inherited" in opened) return <Inherited session={session} name={opened.inherited} key={opened.inherited} />;
  return <FileDesk session={session} path={opened.path} key={opened.path} />;
}

function Head({ title, path, children }: { title: string; path: string; children?: ComponentChildren }) {
  return (
    <div class="head">
      <h2>{title}</h2>
      <small>{path !== title && path}</small>
      {children}
    </div>
  );
}

function FormDesk({ session, form }: { session: Session; form: Form }) {
  const [Fields, path] = [FORMS[form], session.game.settingsFile];
  const isReadable = isSound(session.game.text(path) ?? "?");
  return (
    <>
      <Head title={form} path="">
        <button type="button" class="link" onClick={() => session.open({ path })}>
          Edit as text
        </button>
      </Head>
      <div class="form" key={form}>
        {isReadable ? (
          <Fields session={session} />
        ) : (
          <p>The form needs a {path} that can be read. Edit it as text to mend it.</p>
        )}
      </div>
    </>
  );
}

function Inherited({ session, name }: { session: Session; name: string }) {
  const [{ game }, { path = "", text = "" } = {}] = [session, session.inherited.value[name]];
  function remove() {
    const settings = game.text(game.settingsFile) ?? "";
    const removed = [valueAt(settings, ["remove"]) ?? []].flat();
    game.write(game.settingsFile, withValue(settings, ["remove"], [...removed, name]));
    session.openFirstChapter();
  }
  return (
    <>
      <Head title={titleOf(session, path)} path="Inherited">
        {name.includes("/") && (
          <button type="button" onClick={remove}>
            Leave it out
          </button>
        )}
        <button type="button" class="primary" onClick={() => session.write(["copy", name])}>
          Make my own copy
        </button>
      </Head>
      <Editor session={session} path={path} fixed={text} />
    </>
  );
}

/** A plain name keeps the file's folder and its ending, and the number that gives it its place. */
function renamed(path: string, name: string) {
  const number = /^\d/.test(name) ? "" : (/^\d+[-_. ]+/.exec(nameOf(path))?.[0] ?? "");
  const suffix = suffixOf(name) === suffixOf(path) ? "" : suffixOf(path);
  return name.includes("/") ? name : folderOf(path) + number + name + suffix;
}

function FileDesk({ session, path }: { session: Session; path: string }) {
  const { game } = session;
  const [content, text, suffix] = [game.files.value.get(path), game.text(path), suffixOf(path)];
  const canShow = (view: View) =>
    view === "Grid"
      ? !!sheetOf(path, text ?? "")
      : view === "Text" ||
        (!!schemaFor(session, path) && !/^(generators|sheets|tables|battle|words)\b/.test(path) && isSound(text ?? ""));
  const views = text === undefined || suffix === ".svg" ? [] : (["Grid", "Form", "Text"] as const).filter(canShow);
  const asked = useSignal<View>(
    views.includes("Grid") ? "Grid" : /^(monsters|foes)\//.test(path) && !session.target.peek() ? "Form" : "Text",
  );
  const [view, isRenaming] = [views.includes(asked.value) ? asked.value : views.at(-1), useSignal(false)];
  const last = useRef(content);
  if (content) last.current = content;
  if (!content)
    return (
      <div class="notice">
        <p>{titleOf(session, path)} is not in the game now. Versions can bring it back at any time.</p>
        {last.current && (
          <button type="button" onClick={() => game.change([[path, last.current]])}>
            Bring it back now
          </button>
        )}
      </div>
    );
  const mark = text === undefined ? undefined : privateMark(session, path, text);

  function actions(): Item[] {
    const numbered = [...game.files.value.keys()].filter(
      (x) => session.isChapter(x) && folderOf(x) === folderOf(path) && /^\d/.test(nameOf(x)),
    );
    const at = numbered.sort(byNumber).indexOf(path);
    const withNumberOf = (one: string, other: string) =>
      folderOf(one) + nameOf(one).replace(/^\d+/, /^\d+/.exec(nameOf(other))?.[0] ?? "");
    const swap = (label: string, other?: string): Item[] =>
      at < 0 || !other
        ? []
        : [
            {
              label,
              act: () =>
                session.rename([
                  [path, withNumberOf(path, other)],
                  [other, withNumberOf(other, path)],
                ]),
            },
          ];
    return [
      ...swap("Move earlier", numbered[at - 1]),
      ...swap("Move later", numbered[at + 1]),
      {
        label: "Rename its file",
        act: () => {
          isRenaming.value = true;
        },
      },
      { label: "Download this file", act: () => content && download(nameOf(path), content) },
      { label: "Delete", hint: "Versions can bring it back.", act: () => game.change([[path, undefined]]) },
    ];
  }

  return (
    <>
      <Head title={titleOf(session, path)} path={path}>
        {mark && <Switch label="Private" isOn={mark.isOn} turn={() => game.write(path, mark.turned())} />}
        {view && views.length > 1 && (
          <Choice
            label="View"
            of={views}
            value={view}
            set={(to) => {
              asked.value = to;
            }}
          />
        )}
        <Menu icon={Ellipsis} label="This file" items={actions} />
      </Head>
      {session.isPrivate(path) && (
        <p class="kept">
          <Lock aria-hidden />
          {mark?.isOn
            ? "You can print this, but it is not on your website."
            : "Some or all of this is not on your website. Privacy has the list."}
        </p>
      )}
      {view === "Text" && <Editor session={session} path={path} />}
      {view === "Grid" && <Grid session={session} path={path} />}
      {view === "Form" && (
        <div class="form">
          <FileForm session={session} path={path} />
        </div>
      )}
      {!view && <Foreign session={session} path={path} content={content} />}
      {isRenaming.value && (
        <Question
          title="Rename its file"
          action="Rename"
          close={() => {
            isRenaming.value = false;
          }}
          submit={({ name = "" }) => {
            const to = renamed(path, name);
            return troubleWith(to, session, path) ?? session.rename([[path, to]]);
          }}
        >
          <label>
            Name
            <input name="name" required defaultValue={stemOf(path)} autocomplete="off" />
          </label>
          {session.isChapter(path) && (
            <p class="hint">This does not change its title. For that, edit its first heading.</p>
          )}
          <p class="hint">Whatever still uses the old name is listed under the faults and notes.</p>
        </Question>
      )}
    </>
  );
}

const FOREIGN: Record<string, [about: string, action: string]> = {
  ".docx": [
    "This Word file is in your book already. To go on writing in Word, drop it here again whenever it changes.",
    "Edit its chapters here",
  ],
  ".xlsx": [
    "This workbook is in your game already. To go on using Excel, drop it here again whenever it changes.",
    "Edit its rows here",
  ],
};
const OLD_TEXT = ["This file was saved in an older encoding.", "Convert it, and edit it here"];

function Foreign({ session, path, content }: { session: Session; path: string; content: Bytes }) {
  const [suffix, isBusy] = [suffixOf(path), useSignal(false)];
  const [about, action] =
    (!path.startsWith(".") && FOREIGN[suffix]) || (/\.(md|markdown|csv|tsv|ya?ml|txt)$/.test(suffix) ? OLD_TEXT : []);
  if (PICTURES.includes(suffix))
    return (
      <div class="notice">
        <img src={dataAddress(path, content)} alt={nameOf(path)} />
        <p>To use it, choose Picture above a chapter or a collection, or pick it as your cover under Look.</p>
      </div>
    );
  async function convert() {
    isBusy.value = true;
    await makeEditable(session, path);
    isBusy.value = false;
  }
  return (
    <div class="notice">
      <p>
        {about ??
          (/\.[ot]tf$/.test(suffix) ? "To use this font, choose it under Look." : "This file cannot be edited here.")}
      </p>
      {action && !isBusy.value && (
        <button type="button" class="primary" onClick={convert}>
          {action}
        </button>
      )}
      {isBusy.value && <Working progress={session.quick.progress.value} />}
      {action && suffix in FOREIGN && (
        <p class="hint">The file itself is then kept under Other files, and is no longer read.</p>
      )}
    </div>
  );
}
