import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { Game } from "./keeping/game";
import { Session } from "./session";
import { Welcome } from "./shell/Welcome";
import { Workbench } from "./shell/Workbench";
import "./styles/base.css";
import "./styles/welcome.css";
import "./styles/workbench.css";
import "./styles/editing.css";
import "./styles/forms.css";
import "./styles/showing.css";

const session = signal<Session | undefined>(undefined);
const LOSS = "Your last changes could not be stored. If you leave without downloading the game, they are lost. Leave?";

function open(game: Game): Session {
  session.value = new Session(game);
  location.hash = game.id;
  return session.value;
}

/** The address names the open game, so that Back, a reload and a bookmark all do what they should. */
async function follow() {
  const [id, before] = [location.hash.slice(1), session.value];
  if (id === before?.game.id) return;
  await before?.game.save();
  if (before?.game.state.value === "refused" && !confirm(LOSS)) {
    location.hash = before.game.id;
    return;
  }
  before?.close();
  const game = id ? await Game.open(id).catch(() => undefined) : undefined;
  session.value = game && new Session(game);
  resume();
}

function Studio() {
  return session.value ? <Workbench session={session.value} key={session.value.game.id} /> : <Welcome open={open} />;
}

/** Each file that is opened has its own entry in the history. */
function resume() {
  if (history.state?.game === session.value?.game.id && history.state) session.value?.open(history.state.opened);
}

effect(() => {
  const [game, opened] = [session.value?.game.id, session.value?.opened.value];
  // A new session has yet to be given its address, or taken back to where it was.
  queueMicrotask(() => {
    if (opened !== session.peek()?.opened.peek() || location.hash !== `#${game}`) return;
    if (!history.state) history.replaceState({ game, opened }, "");
    else if (JSON.stringify(history.state.opened) !== JSON.stringify(opened)) history.pushState({ game, opened }, "");
  });
});
addEventListener("popstate", resume);
addEventListener("hashchange", follow);
// Or a file that misses its mark would take the studio's place.
for (const type of ["dragover", "drop"] as const)
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
await follow();
render(<Studio />, document.getElementById("studio") as HTMLElement);
