// Adding what an author drops or chooses to an open game, without publishing anything that was private.

import { hasMarks } from "./editing/marking";
import { sheetOf } from "./editing/sheets";
import { freePath, hasSettings, ORIGINALS, placeFor } from "./keeping/bringing";
import { merging } from "./keeping/merging";
import { folderOf, nameOf, suffixOf, textOf } from "./keeping/text";
import { type Session, worded } from "./session";

const URGENT = { urgency: 3 };

/** It opens the first of them. */
export async function bring(session: Session, coming: Promise<Files>) {
  try {
    const files = new Map(await coming);
    if (files.size > 1 && hasSettings(files))
      throw new Error("That is a whole game. Drop it on the page of all your games.");
    for (const [name, content] of files) {
      const path = placeFor(name, content, session.chapters.value);
      if (mayBeCopy(session, path)) await takeCopy(session, path, content);
      else if (!unmarks(session, path, content) || (await mayUnmark(session, name))) continue;
      files.delete(name);
    }
    const [path] = session.add(files);
    if (path && !("form" in session.opened.value && /^(art|fonts)\//.test(path))) session.open({ path });
  } catch (error) {
    session.notice.value = (error as Error).message;
  }
}

/** Turns a Word file, a workbook or text in an old encoding into files that can be edited here. */
export async function makeEditable(session: Session, path: string) {
  const { game } = session;
  const { value, faults } = await session.quick.ask(["editable", path], URGENT);
  if (faults) session.notice.value = faults.map(worded).join("\n");
  if (!value || !Object.keys(value).length) return;
  const moved = new Map([
    [path, undefined],
    [freePath(ORIGINALS + nameOf(path), game.files.value), game.files.value.get(path)],
  ]);
  game.change([...(path in value ? [] : moved), ...Object.entries(value)], "renamed");
  const first = Object.keys(value).find((each) => folderOf(each).startsWith(folderOf(path)));
  if (first && session.path.value === path) session.open({ path: first });
}

const unmarks = (session: Session, path: string, content: Bytes) =>
  hasMarks(session, path, session.game.text(path)) && !hasMarks(session, path, textOf(content));

const mayUnmark = (session: Session, name: string) =>
  session.confirm("This would publish something private", "Replace it", [
    `Your game’s ${name} is private, or has private rows. This one would replace it, and all of it would be public.`,
  ]);

/** Of one that has been turned into text, whatever it is called now. */
const mayBeCopy = ({ game }: Session, path: string) =>
  !game.files.value.has(path) &&
  [...game.files.value.keys()].some((each) => each.startsWith(ORIGINALS) && suffixOf(each) === suffixOf(path));

async function takeCopy(session: Session, path: string, content: Bytes) {
  const { game } = session;
  const [kept, name] = [freePath(ORIGINALS + nameOf(path), game.files.value), nameOf(path)];
  session.notice.value = `Reading ${name}…`;
  game.change([[kept, content]]);
  const copy = await session.quick.ask(["editable_copy", kept, path], URGENT);
  const { value: privacy } = await session.quick.ask(["privacy"], URGENT);
  game.change([[kept, undefined]], "renamed");
  if (!copy.value) throw new Error(copy.faults?.map(worded).join("\n"));
  if (!privacy)
    throw new Error(`${name} was not added. First mend your game’s faults, so that nothing private is lost.`);
  session.notice.value = "";

  const hasPrivateCells = (file: string) =>
    privacy.rows.some(([each]) => each === file) ||
    !!sheetOf(file, game.text(file) ?? "")?.rows.some((row) =>
      row.some((cell) => privacy.kept.columns?.includes(cell)),
    );
  const hasAny = privacy.chapters.length > 0;
  const merged = () =>
    merging(new Map(Object.entries(copy.value ?? {})), game.files.value, { hasAny, hasPrivateCells });
  const { replaced, added, left } = merged();
  const startPrivate =
    hasAny && suffixOf(path) === ".docx"
      ? " They start private, until you have looked at them."
      : " They will be public.";
  const said = [
    replaced.length &&
      `These take the place of yours: ${replaced.join(", ")}. What is private stays private, and Versions keeps what you had.`,
    added.length && `These are new: ${added.join(", ")}.${startPrivate}`,
    left.length && `These have private rows or columns, so yours are left as they are: ${left.join(", ")}.`,
  ].filter((each) => typeof each === "string");
  if (await session.confirm(`Take in ${name}?`, "Take it in", said))
    game.change([[kept, content], ...merged().changes]);
}
