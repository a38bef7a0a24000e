"""On paper a link cannot be followed, so it says which page it leads to."""

from dataclasses import dataclass, replace
from itertools import groupby

from generator.document.blocks import Block, Blocks, Document, Heading, Panel, Span, Text, is_outside
from generator.document.rewriting import with_blocks, with_texts


@dataclass(frozen=True)
class PageReference(Span):
    """It has no text, so a format that knows nothing of pages shows nothing."""

    page_of: str = ""
    # The words before and after the page's number.
    around: tuple[str, str] = ("", "")


@dataclass(frozen=True)
class PicturePages(Span):
    """The same for the pages that some pictures are on."""

    pictures: tuple[str, ...] = ()


def with_page_references(chapter: Document, before: str, after: str) -> Document:
    """After the first link to each place under a heading, or in a panel. More would clutter the text."""
    named: set[str] = set()

    def referred(spans: Text) -> Text:
        found: list[Span] = []
        for link, run in groupby(spans, lambda each: each.link):
            found += run
            if link and link not in named and not is_outside(link) and not found[-1].picture:
                named.add(link)
                found.append(PageReference("", page_of=link, around=(before, after)))
        return tuple(found)

    def changed(block: Block) -> Blocks:
        if isinstance(block, Heading | Panel):
            named.clear()
            return (block,)
        return (with_texts(block, referred),)

    return replace(chapter, blocks=with_blocks(chapter.blocks, changed))
