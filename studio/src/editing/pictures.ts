import { PICTURES } from "../keeping/bringing";
import { nameOf, suffixOf } from "../keeping/text";
import type { Session } from "../session";
import { chooseFiles, type Item, listed } from "../shell/controls";

type Place = (paths: string[]) => void;

/** Adds them to the game, beside any of the same name. */
export async function addPictures(session: Session, coming: Promise<Files>, place: Place) {
  try {
    place(session.add(await coming, true));
  } catch (error) {
    session.notice.value = (error as Error).message;
  }
}

export const picturesIn = ({ game }: Session) =>
  [...game.files.value.keys()].filter((path) => PICTURES.includes(suffixOf(path)));

export const choosePictures = (session: Session, place: Place) =>
  chooseFiles((files) => addPictures(session, files, place), { accept: PICTURES.join() });

/** A menu of the game's pictures, and of a new one. */
export const picturesOf = (session: Session, place: Place): Item[] => [
  { label: "From this device…", act: () => choosePictures(session, place) },
  ...listed(
    "Your pictures",
    picturesIn(session).map((path) => ({ label: nameOf(path), act: () => place([path]) })),
  ),
];
