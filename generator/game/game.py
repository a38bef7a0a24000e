"""The parts of a game that every rule system has."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property

from generator.document.blocks import Document, Heading, Quote, Span, paragraph, text
from generator.document.printable import Imprint, Printable, Section
from generator.files.faults import Faults
from generator.files.schema import parse
from generator.game.folders import Folders
from generator.game.licence import Attribution, Licence, attribute, choose_licence
from generator.game.settings import Settings, Theme, load_theme, settings_node
from generator.game.table_files import load_tables
from generator.game.tables import Tables
from generator.game.words import Words, load_words


@dataclass(frozen=True)
class Game:
    folders: Folders
    settings: Settings
    theme: Theme
    words: Words
    tables: Tables
    attribution: Attribution

    @cached_property
    def imprint(self) -> Imprint:
        return Imprint(
            title=self.settings.title,
            subtitle=self.words.terms.expand(self.settings.subtitle),
            pitch=self.words.terms.expand(self.settings.pitch),
            author=self.settings.author,
            language=self.settings.language,
            icon=self.settings.icon,
            notice=self.attribution.notice,
            terms=self.attribution.terms,
            paper=self.settings.paper,
            theme=self.theme.model_dump(),
            labels=self.words.labels("labels"),
        )

    def seed(self, given: int | None) -> int:
        return self.settings.seed if given is None else given

    def rulebook(self, chapters: Sequence[Document]) -> Printable:
        title = self.words("labels.rulebook")
        data = {"chapters": [asdict(chapter) for chapter in chapters], "credits": asdict(self.credits())}
        return Printable(title, (Section("print/book.typ", title, data),), self.words("downloads.rulebook"))

    def credits(self) -> Document:
        words, link = self.words, self.attribution.link
        fonts = dict.fromkeys((self.theme.display_font, self.theme.body_font, self.theme.label_font))
        return Document(
            "licence",
            words("credits.title"),
            (
                Quote((paragraph(self.attribution.notice),)),
                paragraph(self.attribution.terms),
                *([paragraph(Span(words("credits.link"), link=link))] if link else []),
                Heading(2, text(words("credits.heading")), "credits"),
                *map(paragraph, self.settings.credits),
                paragraph(words("credits.fonts", fonts=words.all_of(list(fonts)))),
                paragraph(words("labels.material_icons"), " ", words("labels.fontawesome_icons")),
                paragraph(words("credits.made_with")),
            ),
        )


def load_game(folders: Folders, licences: Mapping[str, Licence]) -> Game:
    faults = Faults()
    node = settings_node(folders.settings)
    with faults.gathering():
        settings = parse(Settings, node)
        theme = load_theme(settings, node)
        licence = choose_licence(settings, node, licences)
    with faults.gathering():
        words = load_words(folders)
        for key in ("subtitle", "pitch"):
            if child := node.child(key):
                words.expand(child, faults)
        tables = load_tables(folders, words)
    faults.stop_if_any()
    chain = folders.settings
    extended = [parse(Settings, settings_node(chain[:count])) for count in range(len(chain) - 1, 0, -1)]
    return Game(folders, settings, theme, words, tables, attribute(licence, settings, extended, words))
