import { useRef } from "preact/hooks";
import { slug } from "../keeping/text";
import type { Session } from "../session";
import { useAnswer } from "./asking";
import { State } from "./State";

const MOST_DANGER = 5;
// What never happened in a simulation may still happen.
const percent = (whole: number) => (whole === 100 ? ">99%" : whole ? `${whole}%` : "<1%");

export const hasBattles = ({ family, game }: Session) =>
  family.value.system !== "none" || game.files.value.has(game.yamlFile("battle"));

/** Each monster's danger, and how it last moved. With `only`, just the one that has any of those names. */
export function Dangers({ session, only }: { session: Session; only?: string[] }) {
  const asked = useAnswer(session, session.quick, hasBattles(session) ? ["dangers"] : undefined);
  const seen = useRef(new Map<string, { now: number; before?: number }>()).current;
  for (const { name, victory } of asked.value ?? []) {
    const [now, last] = [Math.round(100 * victory), seen.get(name)];
    if (last?.now !== now) seen.set(name, { now, before: last?.now });
  }
  const rated = asked.value?.filter(({ name }) => only?.map(slug).includes(slug(name)) ?? true) ?? [];
  const table = rated.length > 0 && (
    <table class="dangers" data-stale={!!asked.isBusy || !!asked.faults}>
      <thead>
        <tr>
          <th>Against</th>
          <th>Danger</th>
          <th colSpan={2}>Typical heroes win</th>
        </tr>
      </thead>
      <tbody>
        {rated.map(({ name, danger, number }) => {
          const { now = 0, before } = seen.get(name) ?? {};
          return (
            <tr key={name}>
              <th scope="row">
                {name} {number !== "1" && <small>×{number}</small>}
              </th>
              <td>
                <span role="img" aria-label={`${danger} of ${MOST_DANGER}`} class="pips">
                  {"◆".repeat(danger)}
                  <span>{"◆".repeat(MOST_DANGER - danger)}</span>
                </span>
              </td>
              <td class="gauge">
                <div>
                  <div style={{ width: `${now}%` }} />
                  {before !== undefined && <i style={{ left: `${before}%` }} />}
                </div>
              </td>
              <td>
                {percent(now)} {before !== undefined && <small>was {percent(before)}</small>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
  if (only) return table || null;
  return (
    <div class="stage rated">
      {table}
      <State session={session} asked={asked} hasAny={!!asked.value} />
    </div>
  );
}
