// A private mark can be typed over or undone without being noticed. So a game remembers what has been private.

import type { Privacy } from "./engine/answers";
import type { Game } from "./keeping/game";
import type { Session } from "./session";

export function rememberPrivate(game: Game, privacy: Privacy) {
  const before = game.about.peek().wasPrivate ?? {};
  if (Object.keys(privacy.private).some((thing) => !(thing in before)))
    game.note({ wasPrivate: { ...before, ...privacy.private } });
}

const remembered = ({ game, privacy }: Session, isPublic: boolean) =>
  Object.entries(game.about.value.wasPrivate ?? {}).filter(
    ([thing]) => !!privacy.value?.public.includes(thing) === isPublic,
  );

/** The names of what was private and is now public. */
export const lapsed = (session: Session) =>
  remembered(session, true)
    .map(([, name]) => name)
    .join(", ");

export const agreeToLapsed = (session: Session) =>
  session.game.note({ wasPrivate: Object.fromEntries(remembered(session, false)) });

export async function mayPublish(session: Session) {
  if (!lapsed(session)) return true;
  const reasons = [
    `This would now be on your website: ${lapsed(session)}.`,
    "To keep it off, cancel, and make it private again.",
  ];
  const isAgreed = await session.ask({ title: "Publish what was private?", action: "Publish it", reasons });
  if (isAgreed) agreeToLapsed(session);
  return !!isAgreed;
}
