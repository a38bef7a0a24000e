// A private mark can be typed over or undone without being noticed. So a game remembers what has been private.

import type { Privacy } from "./engine/answers";
import type { About } from "./keeping/database";
import type { Game } from "./keeping/game";
import type { Session } from "./session";

/** What has lapsed stays so until it is private again, even if it goes. It may only have been renamed. */
export function rememberPrivate(game: Game, privacy: Privacy) {
  const { wasPrivate: before = {}, lapsed: known = [] } = game.about.peek();
  const wasPrivate = { ...before, ...privacy.private };
  const lapsed = Object.keys(before).filter(
    (thing) => privacy.public.includes(thing) || (known.includes(thing) && !(thing in privacy.private)),
  );
  if (JSON.stringify([wasPrivate, lapsed]) !== JSON.stringify([before, known])) game.note({ wasPrivate, lapsed });
}

export const lapsedNames = ({ lapsed = [], wasPrivate = {} }: About) =>
  lapsed.map((thing) => wasPrivate[thing]).join(", ");

export function agreeToLapsed(game: Game) {
  const { lapsed = [], wasPrivate = {} } = game.about.peek();
  const rest = Object.entries(wasPrivate).filter(([thing]) => !lapsed.includes(thing));
  game.note({ wasPrivate: Object.fromEntries(rest), lapsed: [] });
}

export async function mayPublish(session: Session) {
  const names = lapsedNames(session.game.about.peek());
  if (!names) return true;
  const reasons = [
    `This is no longer private: ${names}.`,
    "To keep it off your website, cancel, and make it private again.",
  ];
  const isAgreed = await session.ask({ title: "Publish what was private?", action: "Publish it", reasons });
  if (isAgreed) agreeToLapsed(session.game);
  return !!isAgreed;
}
