import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Focus, Session } from "../session";
import { findWords } from "../showing/following";
import { Additions, hasAdditions } from "./Additions";
import { markdownCompletions, yamlCompletions } from "./completing";
import { faultLines, highlighting, proseMarks } from "./highlighting";
import { afterMark, formatKeys, markKept, paragraphKey } from "./inserting";
import { pasting } from "./pasting";
import { Toolbar } from "./Toolbar";

const NEARBY = 400;
const fromElsewhere = Annotation.define<boolean>();
// So that each file still has its cursor and its undo when its author comes back to it.
const states = new WeakMap<Session, Map<string, EditorState>>();

function focusOf(doc: Text, at: number): Focus {
  const [before, after] = [doc.sliceString(0, at), doc.sliceString(at)];
  const heading = [...(before + after.split("\n", 1)[0]).matchAll(/^# +(.*)/gm)].at(-1);
  const start = heading?.index ?? 0;
  const end = at + (/\n# /.exec(after)?.index ?? after.length);
  return {
    before: before.slice(-NEARBY),
    after: after.slice(0, NEARBY),
    share: (at - start) / (end - start || 1),
    heading: heading?.[1],
  };
}

/** The one stretch that differs, so that the cursor stays where it was. */
function difference(old: string, text: string) {
  let [from, kept] = [0, 0];
  while (from < old.length && old[from] === text[from]) from++;
  while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

function extensions(session: Session, path: string, isProse: boolean, isFixed: boolean): Extension {
  const prose = () => [
    yamlFrontmatter({ content: markdown({ base: markdownLanguage, completeHTMLTags: false }) }),
    autocompletion({ override: [markdownCompletions(session)], icons: false }),
    proseMarks,
    formatKeys,
    markKept,
    session.isChapter(path) ? paragraphKey : [],
    pasting(session),
    placeholder("Write here."),
  ];
  const data = () => [
    yaml(),
    autocompletion({ override: [yamlCompletions(session, path)], icons: false }),
    keymap.of([indentWithTab]),
  ];
  return [
    isProse ? prose() : [lineNumbers(), /\.ya?ml$/i.test(path) ? data() : []],
    history(),
    highlighting,
    faultLines,
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    EditorView.lineWrapping,
    EditorState.readOnly.of(isFixed),
    EditorView.contentAttributes.of({ "aria-label": path, spellcheck: String(isProse), tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromElsewhere)))
        session.game.write(path, state.doc.toString());
      if (isProse && (docChanged || selectionSet)) session.focus.value = focusOf(state.doc, state.selection.main.head);
    }),
  ];
}

/** With `fixed`, it shows that text and cannot change it. */
export function Editor({ session, path, fixed }: { session: Session; path: string; fixed?: string }) {
  const [box, editor] = [useRef<HTMLDivElement>(null), useRef<EditorView | undefined>(undefined)];
  const isProse = /\.(md|markdown)$/i.test(path);

  useLayoutEffect(() => {
    const kept = states.get(session) ?? new Map<string, EditorState>();
    const [doc, before] = [fixed ?? untracked(() => session.game.text(path)), fixed ? undefined : kept.get(path)];
    const state =
      before && before.doc.toString() === doc
        ? before
        : EditorState.create({ doc, extensions: extensions(session, path, isProse, !!fixed) });
    const view = new EditorView({
      state,
      parent: box.current as HTMLElement,
      scrollTo: EditorView.scrollIntoView(state.selection.main.head, { y: "center" }),
    });
    if (isProse && !state.selection.main.head) view.dispatch({ selection: { anchor: afterMark(state.doc) } });
    states.set(session, kept);
    editor.current = view;
    if (isProse) session.focus.value = focusOf(state.doc, state.selection.main.head);
    const lineAt = (number = 1) => view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
    // An effect may be set off by the editor itself, which cannot be changed until it has finished.
    const later = (work: () => void) => queueMicrotask(() => editor.current === view && work());
    const stops = [
      effect(() => {
        void session.game.files.value;
        later(() => {
          const [old, text] = [view.state.doc.toString(), fixed ?? session.game.text(path)];
          if (text !== undefined && text !== old)
            view.dispatch({
              changes: difference(old, text),
              annotations: [fromElsewhere.of(true), isolateHistory.of("full")],
            });
        });
      }),
      effect(() => {
        const faults = fixed ? [] : session.faultsIn(path);
        later(() => {
          const diagnostics = faults.map(({ line, message, isNote }) => {
            const { from, to } = lineAt(line);
            return { from, to, message, severity: isNote ? ("warning" as const) : ("error" as const) };
          });
          view.dispatch(setDiagnostics(view.state, diagnostics));
        });
      }),
      effect(() => {
        const target = session.target.value;
        if (!target) return;
        later(() => {
          const found = target.words
            ? findWords(view.state.doc.toString(), target.words)
            : target.line
              ? lineAt(target.line).to
              : view.state.doc.length;
          if (found === undefined) return;
          const isPlaced = target.words || target.line || view.state.doc.lines < 6;
          if (isPlaced)
            view.dispatch({ selection: { anchor: found }, effects: EditorView.scrollIntoView(found, { y: "center" }) });
          view.focus();
          session.target.value = undefined;
        });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      if (!fixed) kept.set(path, view.state);
      editor.current = undefined;
      view.destroy();
    };
  }, [path, fixed]);

  return (
    <>
      {isProse && !fixed && <Toolbar session={session} view={() => editor.current as EditorView} />}
      {hasAdditions(path) && !fixed && <Additions session={session} path={path} />}
      <div ref={box} class={isProse ? "editor prose" : "editor"} />
    </>
  );
}
