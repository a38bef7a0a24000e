"""What a system hands to a build."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from generator.document.blocks import Document
from generator.document.printable import Printable
from generator.document.web import Web
from generator.game.game import Game


@dataclass(frozen=True)
class Kit:
    game: Game
    chapters: tuple[Document, ...]
    # By file name, without ".pdf", in the order of the downloads page.
    printables: Mapping[str, Printable]
    # Pages of rolled things, for the site alone.
    samples: tuple[Document, ...]
    reports: tuple[Document, ...]
    # Made only when a site is wanted.
    web: Callable[[], Web]
