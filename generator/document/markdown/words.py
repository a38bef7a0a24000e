"""What stands in a line: words in their styles, references, links, pictures and footnotes."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from generator.document.blocks import Anchor, Span, plain
from generator.document.markdown import addresses
from generator.document.markdown.footnotes import Footnotes
from generator.document.markdown.nodes import Node
from generator.document.markdown.resolver import Resolver
from generator.document.markdown.runs import LINE_END, Piece, as_blocks, as_text
from generator.document.markdown.tags import MARKS, STYLES

FURNITURE = "{{{{{} …}}}} belongs to Homebrewery's own pages, so it is left out."
OPEN_BRACKETS = 'This "[[" has no "]]" to close it, so it is printed as it stands.'
STRAY_DASHES = (
    "These dashes are not part of a table, so they are printed as they stand. "
    "A table needs an empty line, then its headings, and then the dashes."
)
# Marks that would have been read as such if they were whole.
_BROKEN = {re.compile(r"\[\[\w[^][]*(\[\[|$)"): OPEN_BRACKETS, re.compile(r"^\| *:?---+:? *\|"): STRAY_DASHES}


@dataclass
class Words:
    resolver: Resolver
    footnotes: Footnotes
    # Reads a node's children in a style, blocks among them.
    inside: Callable[[Node, Span], Iterable[Piece]]

    def read(self, node: Node, style: Span) -> Iterator[Piece]:
        resolver, line = self.resolver, node.line
        match node.tag:
            case "text":
                for pattern, message in () if style.code else _BROKEN.items():
                    if pattern.search(node.text):
                        resolver.note(message, line)
                yield replace(style, text=node.text.replace("\n", " "))
            case "softbreak":
                yield replace(style, text=" ") if style.link or style.marks else LINE_END
            case "br":
                yield replace(style, text="\n")
            case "code_inline":
                yield replace(style, text=node.text, code=True)
            case "reference" if style.code:
                yield replace(style, text=node.text)
            case "reference":
                yield from resolver.words(replace(style, text=node.text), line)
            case "embed" if addresses.is_picture(target := node.text[2:-2]):
                yield addresses.picture(node, target, target.partition("|")[2], style, resolver)
            case "embed":
                yield from resolver.embed(node.text[2:-2], line)
            case "img":
                alt = node.attributes.get("alt") or plain(as_text(as_blocks(self.inside(node, Span("")))))
                yield addresses.picture(node, node.attributes.get("src", ""), alt, style, resolver)
            case "cite":
                yield self.footnotes.cited(node.text, line)
            case "inline-note":
                yield self.footnotes.written(node, "", line)
            case "block_id":
                yield Anchor(resolver.anchor("", "", node.text))
            case "brew":
                yield from self._brew(node, style)
            case _:
                yield from self.inside(node, self._styled(node, style))

    def _styled(self, node: Node, style: Span) -> Span:
        if node.tag == "a" and "href" in node.attributes:
            return replace(style, link=addresses.link(node.attributes["href"], node.line, self.resolver))
        if node.tag in MARKS and MARKS[node.tag] not in style.marks:
            return replace(style, marks=(*style.marks, MARKS[node.tag]))
        name = STYLES.get(node.tag)
        return replace(
            style,
            strong=style.strong or name == "strong",
            emphasis=style.emphasis or name == "emphasis",
            code=style.code or name == "code",
        )

    def _brew(self, node: Node, style: Span) -> Iterator[Piece]:
        name, typed = node.attributes["name"], node.attributes["typed"]
        if name == "footnote":
            self.resolver.note(FURNITURE.format(name), node.line)
        elif name == "pageNumber":
            return
        elif not node.children and re.fullmatch(r"\{\{[\w.-]*", typed):
            # A blank to fill in, such as {{name}}.
            yield replace(style, text=typed + "}}")
        else:
            yield from self.inside(node, style)
