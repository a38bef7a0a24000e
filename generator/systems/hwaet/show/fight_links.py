"""Where the rulebook states each rule that the fight page gives as a reason."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from generator.document.blocks import Block, Document, Heading, Panel, Paragraph, Table, plain, walk


@dataclass(frozen=True)
class RuleLinks:
    # By each rule's key, words that stand wherever it is printed.
    printed: Mapping[str, str]
    monsters: Sequence[str]

    def found_in(self, chapters: Sequence[Document]) -> dict[str, dict[str, str]]:
        """Addresses for the rules and for the monsters. A rule that no chapter states leads to the outcome table."""
        rules: dict[str, str] = {}
        monsters: dict[str, str] = {}
        outcomes: dict[str, str] = {}
        for chapter, above, block in _under_headings(chapters):
            if isinstance(block, Panel) and block.anchor in self.monsters:
                monsters.setdefault(block.anchor, f"{chapter}#{block.anchor}")
            elif isinstance(block, Table) and block.role == "matrix":
                outcomes = outcomes or dict.fromkeys(self.printed, above)
            elif isinstance(block, Paragraph | Table):
                cells = (
                    [block.text]
                    if isinstance(block, Paragraph)
                    else [cell for row in block.rows for cell in row]
                )
                said = " ".join(map(plain, cells))
                rules = {key: above for key, words in self.printed.items() if words and words in said} | rules
        return {"rules": outcomes | rules, "monsters": monsters}


def _under_headings(chapters: Sequence[Document]) -> Iterator[tuple[str, str, Block]]:
    for chapter in chapters:
        above = chapter.id
        for block in walk(chapter.blocks):
            above = f"{chapter.id}#{block.anchor}" if isinstance(block, Heading) else above
            yield chapter.id, above, block
