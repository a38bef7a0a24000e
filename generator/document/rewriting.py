"""Copies of blocks with something changed in them, however deep it lies."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from generator.document.blocks import (
    Block,
    Blocks,
    Gallery,
    Heading,
    Listing,
    Panel,
    Paragraph,
    Picture,
    Quote,
    Span,
    Table,
    Text,
    walk,
)


def with_blocks(blocks: Blocks, change: Callable[[Block], Blocks]) -> Blocks:
    """Each block is changed after those inside it. What `change` gives is not looked into."""

    def entered(block: Block) -> Block:
        if isinstance(block, Quote | Panel | Gallery):
            return _with(block, blocks=with_blocks(block.blocks, change))
        if isinstance(block, Listing):
            return _with(block, items=tuple(with_blocks(item, change) for item in block.items))
        return block

    return tuple(changed for block in blocks for changed in change(entered(block)))


def with_spans(blocks: Blocks, change: Callable[[Span], Text]) -> Blocks:
    """Footnotes and tables included. A picture's link goes through as a span with that picture."""

    def relinked(picture: Picture) -> Picture:
        changed = change(Span("", link=picture.link, picture=picture)) if picture.link else ()
        return replace(picture, link=changed[0].link) if changed else picture

    def entered(span: Span) -> Span:
        if span.footnote:
            return replace(
                span, footnote=replace(span.footnote, blocks=with_spans(span.footnote.blocks, change))
            )
        return replace(span, picture=relinked(span.picture)) if span.picture else span

    def text(spans: Text) -> Text:
        return tuple([changed for span in spans for changed in change(entered(span))])

    def block(each: Block) -> Blocks:
        return (with_texts(relinked(each) if isinstance(each, Picture) else each, text),)

    return with_blocks(blocks, block)


def with_texts(block: Block, change: Callable[[Text], Text]) -> Block:
    """Its own runs of text, and not those of the blocks inside it."""
    if isinstance(block, Heading | Paragraph):
        return _with(block, text=change(block.text))
    if isinstance(block, Table):
        rows = tuple(tuple(map(change, row)) for row in block.rows)
        return _with(block, head=tuple(map(change, block.head)), rows=rows)
    return _with(block, caption=change(block.caption)) if isinstance(block, Picture) else block


def _with(block: Block, **parts: Any) -> Block:
    """The block itself, if that is no change."""
    return block if parts.items() <= vars(block).items() else replace(block, **parts)


def texts(blocks: Blocks) -> Iterator[Text]:
    """Every run of text in them, however deep."""
    for block in walk(blocks):
        if isinstance(block, Heading | Paragraph):
            yield block.text
        elif isinstance(block, Table):
            yield from (cell for row in (block.head, *block.rows) for cell in row)
