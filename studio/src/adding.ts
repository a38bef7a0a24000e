// Adding what an author drops or chooses to an open game, without publishing anything that was private.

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
      if (!earlierCopies(session, path).length) continue;
      await takeCopy(session, path, content);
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

/** Files of its kind that have been turned into text. It may be a copy of one, whatever it is called. */
const earlierCopies = ({ game }: Session, path: string) =>
  [...game.files.value.keys()].filter(
    (each) => each.startsWith(ORIGINALS) && suffixOf(each) === suffixOf(path) && !game.files.value.has(path),
  );

async function takeCopy(session: Session, path: string, content: Bytes) {
  const { game } = session;
  const [copies, name] = [earlierCopies(session, path), nameOf(path)];
  const kept = freePath(ORIGINALS + name, game.files.value);
  const read = (file: string, called: string) =>
    session.quick.ask(["editable_copy", file, folderOf(path) + called], URGENT);
  session.notice.value = `Reading ${name}…`;
  game.change([[kept, content]]);
  const [copy, ...earlier] = await Promise.all([read(kept, name), ...copies.map((each) => read(each, nameOf(each)))]);
  game.change([[kept, undefined]], "renamed");
  if (!copy.value) throw new Error(copy.faults?.map(worded).join("\n"));

  // A new chapter may be a private one under another title.
  const startsPrivate =
    suffixOf(path) === ".docx" &&
    [...game.files.value.keys()].some((each) => session.isChapter(each) && session.isPrivate(each));
  const before = earlier.flatMap(({ value }) => Object.entries(value ?? {}));
  const { offers, pictures, missing } = merging(
    new Map(Object.entries(copy.value)),
    before,
    game.files.value,
    startsPrivate,
  );
  session.notice.value = offers.length ? "" : `${name} has nothing that your game has not had already.`;
  if (!offers.length) return;
  const hints = {
    new: startsPrivate ? "New. It starts private, until you have looked at it." : "New. It will be public.",
    theirs: "Changed in this copy",
    both: "You have changed this too. Taking it replaces your changes.",
  };
  const ticked = await session.ask({
    title: `Take in ${name}?`,
    action: "Take these in",
    reasons: [
      "What is private stays private, and Versions keeps whatever is replaced.",
      ...(missing.length ? [`These are not in this copy, and stay as they are: ${missing.join(", ")}.`] : []),
    ],
    ticks: offers.map(({ path, title, change }) => ({
      id: path,
      label: title,
      hint: hints[change],
      isOn: change !== "both",
    })),
  });
  const taken = offers.filter((each) => ticked?.includes(each.path));
  const used = pictures.filter(([picture]) => taken.some((each) => textOf(each.content)?.includes(nameOf(picture))));
  // Unless all of it is taken, it is not kept, so that the rest is offered again.
  const original = taken.length === offers.length ? [[kept, content] as const] : [];
  game.change([...original, ...used, ...taken.map((each) => [each.path, each.content] as const)]);
}
