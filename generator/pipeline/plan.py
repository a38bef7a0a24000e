"""All that a game will publish, as data. Nothing here needs Typst or MkDocs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.catalogue.listing import offers_of
from generator.catalogue.offer import R, Request, Rules
from generator.catalogue.results import pools
from generator.catalogue.variants import all_printables
from generator.document.blocks import Document
from generator.document.printable import Printable
from generator.document.strings import strings_in
from generator.document.web import Web
from generator.game.game import Game
from generator.systems.api import Samples, System


@dataclass(frozen=True)
class Plan:
    system: System[Any]
    rules: Rules
    chapters: Sequence[Document]
    # By file name, without ".pdf", in the order of the downloads page.
    printables: Mapping[str, Printable]
    samples: Samples
    web: Web
    credits: Document

    @property
    def game(self) -> Game:
        return self.rules.game

    @property
    def pdfs(self) -> dict[str, Printable]:
        """Each printable and each report, by name."""
        return {**self.printables, **{each.id: Printable.of(each) for each in self.samples.reports}}


def make_plan(system: System[R], rules: R, chapters: Sequence[Document]) -> Plan:
    game, web = rules.game, system.web(rules)
    request = Request(lambda: chapters, lambda: system.inserts(rules), for_build=True)
    printables = all_printables(rules, offers_of(system.offers, game.folders), request)
    web = replace(web, pools=[*web.pools, *pools(game)])
    samples = system.samples(rules)
    # The site's. Each PDF credits its own pictures.
    credits = game.credits(
        strings_in(chapters, samples, web, [each.icon for each in game.generators.values()])
    )
    return Plan(system, rules, chapters, printables, samples, web, credits)


def texts_in(plan: Plan) -> set[str]:
    """Every string that its pages, printables and data hold."""
    return strings_in(plan.chapters, plan.printables, plan.samples, plan.web, plan.credits)
