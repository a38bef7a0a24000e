import { PICTURES } from "../keeping/bringing";
import { nameOf, suffixOf } from "../keeping/text";
import type { Session } from "../session";
import { chooseFiles, type Item } from "../shell/controls";

type Place = (paths: string[]) => void;

/** Adds them to the game, beside any of the same name. */
export async function addPictures(session: Session, coming: Promise<Files>, place: Place) {
  try {
    place(session.add(await coming, true));
  } catch (error) {
    session.notice.value = (error as Error).message;
  }
}

/** A menu of the game's pictures, and of a new one. */
export function picturesOf(session: Session, place: Place): Item[] {
  const own = [...session.game.files.peek().keys()].filter((path) => PICTURES.includes(suffixOf(path)));
  return [
    {
      label: "From this device…",
      act: () => chooseFiles((files) => addPictures(session, files, place), { accept: PICTURES.join() }),
    },
    ...(own.length ? [{ heading: "Your pictures" }] : []),
    ...own.map((path) => ({ label: nameOf(path), act: () => place([path]) })),
  ];
}
