import { effect, signal, useSignal } from "@preact/signals";
import { ChevronDown, type LucideIcon, Moon, Sun, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Progress } from "../engine/answers";
import { chosen } from "../keeping/bringing";
import { attempt } from "../keeping/game";

export function Tool(props: {
  icon: LucideIcon;
  label: string;
  onClick(): void;
  isOn?: boolean;
  disabled?: boolean;
  says?: boolean;
}) {
  const { icon: Icon, label, says } = props;
  return (
    <button
      type="button"
      class="tool"
      title={says ? undefined : label}
      aria-label={label}
      aria-pressed={props.isOn}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      <Icon aria-hidden />
      {says && <span>{label}</span>}
    </button>
  );
}

export function Switch(props: { label: string; isOn: boolean; disabled?: boolean; turn(): void }) {
  return (
    <button
      type="button"
      class="tool"
      role="switch"
      aria-checked={props.isOn}
      disabled={props.disabled}
      onClick={props.turn}
    >
      <i />
      {props.label}
    </button>
  );
}

export type Item = { label: string; hint?: string; act(): void } | { heading: string };

/** With no items, there is no heading either. */
export const listed = (heading: string, items: Item[]): Item[] => (items.length ? [{ heading }, ...items] : []);

export function Menu({
  label,
  icon: Icon,
  items,
  says,
}: {
  label: string;
  icon: LucideIcon;
  items(): Item[];
  says?: boolean;
}) {
  const [id, list, shown] = [useId(), useRef<HTMLDivElement>(null), useSignal<Item[]>([])];
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const [menu, under] = [list.current, button.current?.getBoundingClientRect()];
    if (!menu || !under || !shown.value.length) return;
    menu.style.left = `${Math.max(8, Math.min(under.left, innerWidth - menu.offsetWidth - 8))}px`;
    menu.style.top = `${Math.max(8, Math.min(under.bottom + 4, innerHeight - menu.offsetHeight - 8))}px`;
    menu.querySelector("button")?.focus();
  }, [shown.value]);

  function move(event: KeyboardEvent) {
    const all = [...(list.current?.querySelectorAll("button") ?? [])];
    const at = all.indexOf(document.activeElement as HTMLButtonElement);
    const later = [...all.slice(at + 1), ...all];
    const byKey: Record<string, HTMLElement | undefined> = {
      ArrowDown: later[0],
      ArrowUp: all.at(at - 1),
      Home: all[0],
      End: all.at(-1),
    };
    const next =
      byKey[event.key] ??
      (event.key === " " ? undefined : later.find((each) => each.textContent?.[0]?.toLowerCase() === event.key));
    if (next) event.preventDefault();
    next?.focus();
    if (event.key === "Tab") list.current?.hidePopover();
  }

  return (
    <>
      <button
        type="button"
        class="tool"
        ref={button}
        popovertarget={id}
        aria-haspopup="menu"
        aria-label={label}
        title={says ? undefined : label}
      >
        <Icon aria-hidden />
        {says && <span>{label}</span>}
        {says && <ChevronDown aria-hidden class="small" />}
      </button>
      <div
        id={id}
        ref={list}
        popover="auto"
        role="menu"
        aria-label={label}
        class="menu"
        onKeyDown={move}
        onToggle={(event) => {
          shown.value = (event as ToggleEvent).newState === "open" ? items() : [];
        }}
      >
        {shown.value.map((item, at) =>
          "heading" in item ? (
            <p key={at}>{item.heading}</p>
          ) : (
            <button
              type="button"
              role="menuitem"
              key={at}
              onClick={() => {
                list.current?.hidePopover();
                item.act();
              }}
            >
              {item.label}
              {item.hint && <small>{item.hint}</small>}
            </button>
          ),
        )}
      </div>
    </>
  );
}

export function Dialog(props: { title: string; close(): void; isWide?: boolean; children: ComponentChildren }) {
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    box.current?.showModal();
    box.current?.querySelector<HTMLElement>("input, select")?.focus();
    return () => void setTimeout(() => document.activeElement === document.body && before?.focus());
  }, []);
  return (
    <dialog ref={box} aria-label={props.title} class={props.isWide ? "wide" : ""} onClose={props.close}>
      <div class="top">
        <h2>{props.title}</h2>
        <Tool icon={X} label="Close" onClick={props.close} />
      </div>
      {props.children}
    </dialog>
  );
}

/** A dialog with a few things to fill in. `submit` may give a reason to stay open. */
export function Question(props: {
  title: string;
  action: string;
  close(): void;
  submit(answers: Record<string, string>): unknown;
  children: ComponentChildren;
}) {
  const trouble = useSignal("");
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const answers = [...new FormData(event.target as HTMLFormElement)].map(([key, value]) => [
      key,
      String(value).trim(),
    ]);
    const reason = props.submit(Object.fromEntries(answers));
    if (typeof reason === "string") trouble.value = reason;
    else props.close();
  }
  return (
    <Dialog title={props.title} close={props.close}>
      <form class="fields" onSubmit={submit}>
        {props.children}
        {trouble.value && (
          <p role="alert" class="fault">
            {trouble}
          </p>
        )}
        <div class="actions">
          <button type="button" onClick={props.close}>
            Cancel
          </button>
          <button type="submit" class="primary">
            {props.action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function Choice<T extends string>(props: {
  label: string;
  of: readonly T[];
  value: T;
  set(value: T): void;
  class?: string;
}) {
  return (
    <fieldset aria-label={props.label} class={props.class ?? "choice"}>
      {props.of.map((each) => (
        <button type="button" key={each} aria-pressed={each === props.value} onClick={() => props.set(each)}>
          {each}
        </button>
      ))}
    </fieldset>
  );
}

export function Working({ progress, cancel }: { progress?: Progress; cancel?(): void }) {
  const { step = "Starting", done = 0, of = 0 } = progress ?? {};
  return (
    <div class="working">
      <span>{step}…</span>
      {of && done < of ? <progress aria-label={step} value={done} max={of} /> : <progress aria-label={step} />}
      {cancel && (
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      )}
    </div>
  );
}

/** Opens the browser's own chooser. */
export function chooseFiles(
  take: (files: Promise<Files>) => void,
  options: { accept?: string; webkitdirectory?: boolean } = {},
) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true }, options);
  input.oncancel = () => input.remove();
  input.onchange = () => {
    take(chosen([...(input.files ?? [])]));
    input.remove();
  };
  document.body.appendChild(input).click();
}

const SHADE = "meadhall-studio shade";
const shade = signal(attempt(() => localStorage.getItem(SHADE)) ?? "");
effect(() => {
  document.documentElement.dataset.shade = shade.value;
});

export function Shade() {
  const isDark = shade.value ? shade.value === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  function turn() {
    shade.value = isDark ? "light" : "dark";
    attempt(() => localStorage.setItem(SHADE, shade.value));
  }
  return <Tool icon={isDark ? Sun : Moon} label={isDark ? "Light colours" : "Dark colours"} onClick={turn} />;
}
