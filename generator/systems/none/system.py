"""A game with no system, as the rest of Meadhall sees it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pydantic import BaseModel

from generator.battle.danger import Rated, danger
from generator.catalogue.offer import Asked, Offer, Request
from generator.catalogue.rulebook import RULEBOOK
from generator.document.blocks import Blocks, Document, Gallery, Table, walk
from generator.document.printable import Printable
from generator.document.web import Web
from generator.files.faults import Fault, Place, WrongCallError, fault
from generator.game.chapters.inserts import Inserts
from generator.game.chapters.loading import load_chapters
from generator.game.game import Game
from generator.systems.api import Samples, System
from generator.systems.none.loading import BATTLE, Plain, load, needed
from generator.systems.none.rules.schema import USUAL_STEPS, BattleFile

FOE_HELP = "A foe's name, or NAME:5 for five. Give it again for others who fight beside it."


def _gallery(game: Game, table_ids: Collection[str]) -> Blocks:
    return (Gallery(tuple(map(game.tables.block, table_ids))),) if table_ids else ()


def _tables(plain: Plain, request: Request) -> Printable:
    game, title = plain.game, plain.game.words("labels.tables")
    if not game.tables.printed:
        raise fault(Place(game.folders.own / "tables"), "The game has no tables yet.")
    pages = Printable.of(Document("tables", title, _gallery(game, game.tables.printed)))
    return replace(pages, about=game.words("downloads.tables"))


def _encounter(plain: Plain, request: Request) -> Printable:
    from generator.systems.none.play.meeting import chosen_foes
    from generator.systems.none.show.encounters import encounter_page, read_encounter, rolled_encounter

    fight = needed(plain)
    if request.file and request.opponents:
        raise WrongCallError("A saved encounter has its foes already.", "--monster")
    if request.file:
        return encounter_page(fight, read_encounter(fight, request.file))
    return encounter_page(
        fight, rolled_encounter(fight, chosen_foes(fight, request.opponents or ()), fight.game.seed)
    )


class NoSystem(System[Plain]):
    opponents = ""
    prose: Sequence[str] = ()
    schemas: Mapping[str, type[BaseModel]] = {BATTLE: BattleFile}
    offers: Mapping[str, Offer[Plain]] = {
        "rulebook": RULEBOOK,
        "tables": Offer("Every random table.", _tables, built=lambda plain: plain.game.tables.printed),
        "encounter": Offer(
            "Foes on one page, with tracks to cross off.",
            _encounter,
            takes={
                "file": Asked("A saved encounter. Rolled if left out."),
                "opponents": Asked(FOE_HELP, ("--monster", "--foe")),
            },
            built=lambda _: False,
            gives_way=True,
        ),
    }
    load = staticmethod(load)

    def inserts(self, plain: Plain) -> Inserts:
        return Inserts({"tables": lambda: _gallery(plain.game, plain.game.tables.printed)}, {})

    def chapters(self, plain: Plain) -> tuple[Document, ...]:
        """Tables that no chapter shows get one of their own, at the end."""
        game = plain.game
        chapters = load_chapters(game, self.inserts(plain))
        shown = {block.anchor for each in chapters for block in walk(each.blocks) if isinstance(block, Table)}
        if left := [each for each in game.tables.printed if f"table-{each}" not in shown]:
            chapter_id = "tables"
            while any(each.id == chapter_id for each in chapters):
                chapter_id = f"more-{chapter_id}"
            chapters += (
                Document(chapter_id, game.words("labels.tables"), _gallery(game, left), uses=("tables/*",)),
            )
        if not chapters and not game.folders.report.deferred:
            game.folders.report.unwritten.append(
                Fault(
                    Place(game.folders.own / "text"),
                    "The game has no chapters yet. Add a Markdown file here.",
                )
            )
        return chapters

    def samples(self, plain: Plain) -> Samples:
        if not plain.fight:
            return Samples()
        from generator.systems.none.samples import sample_reports

        return Samples(reports=sample_reports(plain.fight))

    def dangers(self, plain: Plain) -> Sequence[Rated]:
        if not (fight := plain.fight):
            return ()
        from generator.systems.none.odds.ratings import ratings
        from generator.systems.none.show.names import how_many

        steps, rated = fight.file.danger or USUAL_STEPS, ratings(fight, fight.foes)
        return [
            Rated(
                foe.entry.name, danger(rated[key].victory, steps), rated[key].victory, how_many(foe.numbers)
            )
            for key, foe in fight.foes.items()
        ]

    def put_off(self, plain: Plain) -> Sequence[Callable[[], object]]:
        if not plain.fight:
            return ()
        from generator.systems.none.odds.ratings import ratings

        return [partial(ratings, plain.fight, [each]) for each in plain.unrated]

    def web(self, plain: Plain) -> Web:
        return Web((), {}, {})


SYSTEM = NoSystem()
