"""A document as Markdown, escaped so that it reads the same wherever it is pasted."""

import re
from textwrap import indent
from typing import assert_never

from generator.document.blocks import (
    Block,
    Blocks,
    Code,
    Divider,
    Document,
    Gallery,
    Heading,
    Listing,
    Panel,
    Paragraph,
    Quote,
    Span,
    Table,
    Text,
    is_outside,
)
from generator.document.printable import Imprint
from generator.publish.templating import render

_MARKUP = re.compile(r"[\\`*_\[\]|~#$]|(?<=\{)[{%]")
_LIST_MARKER = re.compile(r"^(\s*\d*)([-+=]|(?<=\d)[.)])", re.MULTILINE)
# Entities, since some Markdown dialects ignore a backslash before these.
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def markdown_report(document: Document, imprint: Imprint) -> str:
    return render(
        "report.md.j2",
        title=escape(document.title),
        body=markdown_blocks(document.blocks),
        attribution=[escape(each) for each in (imprint.notice, imprint.terms) if each],
    )


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).translate(_ENTITIES)


def markdown_blocks(blocks: Blocks) -> str:
    return "\n\n".join(map(_block, blocks))


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * block.level} {_text(block.text, ' ')}"
        case Paragraph():
            return _LIST_MARKER.sub(r"\1\\\2", _text(block.text, "  \n"))
        case Listing():
            return "\n".join(_item(block, number, item) for number, item in enumerate(block.items))
        case Quote():
            return indent(markdown_blocks(block.blocks), "> ", lambda _: True)
        case Code():
            return indent(block.text, "    ")
        case Divider():
            return "---"
        case Table():
            return _table(block)
        case Panel():
            title = escape(f"{block.title} ({block.tag})" if block.tag else block.title)
            return f"### {title}\n\n{markdown_blocks(block.blocks)}"
        case Gallery():
            return markdown_blocks(block.blocks)
        case _:
            assert_never(block)


def _item(listing: Listing, number: int, item: Blocks) -> str:
    marker = "- " if listing.start is None else f"{listing.start + number}. "
    return marker + indent(markdown_blocks(item), " " * len(marker))[len(marker) :]


def _table(table: Table) -> str:
    rule = [":-:" if column == "number" else "---" for column in table.columns]
    head, *rows = ([_text(cell, "<br>") for cell in row] for row in (table.head, *table.rows))
    lines = "\n".join(f"| {' | '.join(row + [''] * (len(rule) - len(row)))} |" for row in (head, rule, *rows))
    return f"{escape(table.note)}\n\n{lines}" if table.note else lines


def _text(spans: Text, line_break: str) -> str:
    return "".join(map(_span, spans)).strip().replace("\n", line_break)


def _span(span: Span) -> str:
    core = span.text.strip()
    if not core:
        return span.text
    marks = "**" * span.strong + "*" * span.emphasis
    marked = marks + (f"`` {core} ``" if span.code else escape(core)) + marks
    if is_outside(span.link):
        marked = f"[{marked}](<{span.link}>)"
    return span.text.replace(core, marked, 1)
