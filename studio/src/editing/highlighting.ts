// How text looks in the editor. The colours are in styles/editing.css.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { forEachDiagnostic } from "@codemirror/lint";
import { type Range, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const highlighting = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.heading1, class: "is-title" },
    { tag: tags.heading2, class: "is-heading" },
    { tag: [tags.heading, tags.strong], class: "is-strong" },
    { tag: tags.emphasis, class: "is-emphasis" },
    { tag: tags.strikethrough, class: "is-struck" },
    { tag: [tags.url, tags.definition(tags.propertyName)], class: "is-key" },
    { tag: [tags.processingInstruction, tags.meta, tags.separator, tags.bracket, tags.tagName], class: "is-mark" },
    { tag: tags.comment, class: "is-comment" },
  ]),
);

function marking(matcher: MatchDecorator) {
  return ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      update(update: ViewUpdate) {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}

export const proseMarks = [
  marking(
    new MatchDecorator({
      regexp: /!?\[\[[^[\]\n]+\]\]|^\\(page|column)$|^:::.*/g,
      decoration: Decoration.mark({ class: "is-placed" }),
    }),
  ),
  marking(
    new MatchDecorator({
      regexp: /^\|/g,
      decorate: (add, from) => add(from, from, Decoration.line({ class: "is-row" })),
    }),
  ),
];

class Message extends WidgetType {
  constructor(
    readonly text: string,
    readonly kind: string,
  ) {
    super();
  }
  override eq(other: Message) {
    return other.text === this.text && other.kind === this.kind;
  }
  toDOM() {
    // The editor does not count a margin, so the room around it is the padding of another box.
    const box = Object.assign(document.createElement("div"), { className: "under-line" });
    box.append(
      Object.assign(document.createElement("p"), { className: `message ${this.kind}`, textContent: this.text }),
    );
    return box;
  }
}

/** Each fault's words stand under its line, since nobody new would think to point at a squiggle. */
export const faultLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(_, { state }) {
    const messages: Range<Decoration>[] = [];
    forEachDiagnostic(state, ({ message, severity }, _from, to) => {
      const widget = new Message(message, severity === "error" ? "fault" : "note");
      const end = state.doc.lineAt(to).to;
      // It goes before the next line. After its own, typing at the end of that would swallow the line break.
      const [at, side] = end < state.doc.length ? [end + 1, -1] : [end, 1];
      messages.push(Decoration.widget({ widget, block: true, side }).range(at));
    });
    return Decoration.set(messages, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
