import { useSignal } from "@preact/signals";
import { dataAddress } from "../keeping/downloading";
import { nameOf } from "../keeping/text";
import type { Session } from "../session";
import { Dialog, Working } from "../shell/controls";
import { useAnswer } from "../showing/asking";

const TO_START = "wolf sword shield axe skull ghost dice castle crown campfire wizard flask spider";

export function Icons({ session, pick, close }: { session: Session; pick(name: string): void; close(): void }) {
  const words = useSignal("");
  const { value, isBusy } = useAnswer(session, session.quick, ["icons", words.value.trim() || TO_START]);
  const found = Object.entries(value ?? {});
  return (
    <Dialog title="Choose an icon" close={close} isWide>
      <input
        type="search"
        aria-label="Find an icon"
        placeholder="Type an English word, such as sword or fish"
        onInput={(event) => {
          words.value = event.currentTarget.value;
        }}
      />
      <div class="icons" aria-busy={!!isBusy}>
        {found.map(([name, drawing]) => (
          <button
            type="button"
            key={name}
            title={name}
            onClick={() => {
              close();
              pick(name);
            }}
          >
            <i style={{ maskImage: `url("${dataAddress(".svg", drawing)}")` }} />
            {nameOf(name).replaceAll("-", " ")}
          </button>
        ))}
        {!value && <Working progress={session.quick.progress.value} />}
        {value && !found.length && <p class="hint">No icon has that in its name. Try another word.</p>}
      </div>
    </Dialog>
  );
}
