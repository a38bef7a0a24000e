"""One tree for Markdown and HTML alike, in HTML's names, so that each thing is turned into blocks once."""

import re
from collections import Counter
from dataclasses import dataclass, field

from generator.document.markdown.tags import BLOCK_TAGS

DEEPEST_TREE = 90
# A footnote is read from where it is cited, which may itself be deep.
DEEPEST_IN_A_NOTE = 15


@dataclass
class Node:
    tag: str
    line: int
    attributes: dict[str, str] = field(default_factory=dict)
    text: str = ""
    children: list["Node"] = field(default_factory=list)
    # What ends it: a tag's name or a fence. Nothing, if it is Markdown's own and sure to be closed.
    closer: str = ""
    is_closing: bool = False

    @property
    def is_block(self) -> bool:
        return self.tag in BLOCK_TAGS

    def style(self, name: str) -> str:
        """An attribute, or the same thing in its `style`."""
        found = re.search(rf"(?:^|[;\s]|text-){name} *: *([^;]*)", self.attributes.get("style", ""))
        return (found[1] if found else self.attributes.get(name, "")).strip().lower()

    def number(self, name: str, otherwise: int) -> int:
        found = re.fullmatch(r"([0-9]{1,9})(?:\.\d*)?(?:px)?", self.style(name))
        return int(found[1]) if found else otherwise


class Branch:
    """The nodes that are open, from the root down. People leave tags open, and close what they never opened."""

    def __init__(self) -> None:
        self.root = Node("body", 1)
        self.nodes = [self.root]
        self.is_cut = False
        self._unopened = Counter[str]()

    @property
    def last(self) -> Node:
        return self.nodes[-1]

    def add(self, node: Node) -> None:
        self.last.children.append(node)

    def open(self, node: Node) -> None:
        is_deep_in_a_note = any(each.tag == "definition" for each in self.nodes[:-DEEPEST_IN_A_NOTE])
        if len(self.nodes) <= DEEPEST_TREE and not is_deep_in_a_note:
            self.add(node)
            self.nodes.append(node)
        else:
            self.is_cut = True
            self._unopened[node.closer or node.tag] += 1

    def close_own(self, tag: str) -> None:
        """Ends one of Markdown's own, and whatever was left open in it."""
        if self._was_opened(tag):
            depth = max(at for at, node in enumerate(self.nodes) if not node.closer)
            self._cut(depth or len(self.nodes))

    def close(self, *closers: str, within: tuple[str, ...] = ()) -> bool:
        """An end that is typed inside a list or the like takes effect when that is over."""
        for depth in range(len(self.nodes) - 1, 0, -1) if self._was_opened(closers[0]) else ():
            node = self.nodes[depth]
            if node.closer in closers and not node.is_closing:
                node.is_closing = True
                if all(inner.closer for inner in self.nodes[depth:]):
                    self._cut(depth)
                return True
            if node.tag in within:
                break
        return False

    def end_line(self) -> None:
        """Bold or a link that is left open ends with its paragraph."""
        while self.last.closer and not self.last.is_block and not is_hidden(self.last):
            self._cut(len(self.nodes) - 1)

    def _was_opened(self, name: str) -> bool:
        if not self._unopened[name]:
            return True
        self._unopened[name] -= 1
        return False

    def _cut(self, depth: int) -> None:
        del self.nodes[depth:]
        for at in range(len(self.nodes) - 1, 0, -1):
            if not self.nodes[at].closer:
                break
            if self.nodes[at].is_closing:
                del self.nodes[at:]


def is_hidden(node: Node) -> bool:
    return bool(node.attributes) and ("hidden" in node.attributes or node.style("display").startswith("none"))
