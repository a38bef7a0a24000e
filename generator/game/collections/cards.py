"""The data behind a collection's cards."""

from dataclasses import replace

from generator.document.blocks import Blocks, Paragraph, Span, Text, plain, walk
from generator.document.data import as_data
from generator.document.rewriting import with_spans
from generator.game.collections.entries import body_text
from generator.game.collections.model import Collection, Entry
from generator.game.collections.showing import entry_blocks, group_name


def card_data(collection: Collection, entry: Entry) -> dict[str, object]:
    tracks = (collection.columns[key] for key in collection.shown if collection.columns[key].role == "track")
    blocks = entry_blocks(collection, entry, tracks_apart=True)
    return {
        "name": entry.name,
        "kicker": group_name(collection, entry) if collection.group else "",
        "icon": entry.icon or collection.icon,
        "art": entry.art,
        "blocks": card_blocks(blocks),
        "letters": sum(len(plain(each.text)) for each in walk(blocks) if isinstance(each, Paragraph)),
        "tracks": [
            (each.label, int(boxes))
            for each in tracks
            if (boxes := entry.value(each.key)).isdecimal() and int(boxes)
        ],
    }


def card_blocks(blocks: Blocks) -> list[dict[str, object]]:
    return [as_data(each) for each in with_spans(blocks, _on_card)]


def _on_card(span: Span) -> Text:
    """A card has nothing to link to, and no foot for a note."""
    if span.footnote:
        return (Span(f" ({body_text(span.footnote.blocks)})", emphasis=True),)
    return (replace(span, link="") if span.link else span,)
