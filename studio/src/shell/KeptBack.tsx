import type { Privacy } from "../engine/answers";
import { capital } from "../keeping/text";
import type { Session } from "../session";

/** What the website does not have, with chapters under their titles. */
export function KeptBack({ session, privacy, except }: { session: Session; privacy: Privacy; except?: string }) {
  const titleOf = (id: string) => session.outline.value?.chapters.find((each) => each.id === id)?.title ?? id;
  const kinds = Object.entries(privacy.kept).filter(([kind]) => kind !== except);
  if (!kinds.length) return <p>Nothing.</p>;
  return kinds.map(([kind, names]) => (
    <p key={kind}>
      <strong>{capital(kind)}:</strong>{" "}
      {(kind === "chapters"
        ? privacy.chapters.map(titleOf)
        : names.map((each) => privacy.private[`${kind}/${each}`] ?? each)
      ).join(", ")}
    </p>
  ));
}
