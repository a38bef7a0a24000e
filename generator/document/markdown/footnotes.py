"""A file's footnotes. Each is read once, and travels with every reference to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256

from generator.document.blocks import Blocks, Footnote, Paragraph, Span, plain
from generator.document.markdown.nodes import Node
from generator.document.markdown.runs import as_text

# Letters in all the copies that references carry.
MOST_CARRIED = 2_000_000
TOO_OFTEN = (
    f"A file's footnotes can come to {MOST_CARRIED:,} characters, counting each use. This one is left out."
)
TOO_DEEP = "Footnotes can lie two deep in one another. This one is left out."


@dataclass
class Footnotes:
    defined: Mapping[str, Node]
    read: Callable[[Node], Blocks]
    note: Callable[[str, int], None]
    made: dict[int, Span] = field(default_factory=dict)
    depth: int = 0
    carried: int = 0

    def cited(self, label: str, line: int) -> Span:
        if node := self.defined.get(label.lower()):
            return self.written(node, label, line)
        self.note(f'The footnote [^{label}] has no text. Add a line that starts with "[^{label}]:".', line)
        return Span(f"[^{label}]")

    def written(self, node: Node, label: str, line: int) -> Span:
        """A note inside another is set in brackets there."""
        if id(node) not in self.made and self.depth < 2:
            self.made[id(node)] = Span("")
            self.depth += 1
            blocks = tuple(Paragraph(words) for each in self.read(node) if (words := as_text((each,))))
            self.depth -= 1
            name = sha256(f"{label or line} {blocks}".encode(errors="replace")).hexdigest()[:12]
            in_line = f" [{plain(as_text(blocks, ' '))}]"
            self.made[id(node)] = Span(in_line, footnote=Footnote(name, blocks)) if blocks else Span("")
        span = self.made.get(id(node), Span(""))
        self.carried += len(span.text)
        if self.carried > MOST_CARRIED or id(node) not in self.made:
            self.note(TOO_OFTEN if id(node) in self.made else TOO_DEEP, line)
            return Span("")
        return Span(span.text) if self.depth else span

    def note_unused(self) -> None:
        for label, node in self.defined.items():
            if id(node) not in self.made:
                self.note(f"Nothing refers to the footnote [^{label}], so it is not printed.", node.line)
