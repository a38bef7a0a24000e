"""game.yaml: what a game is called, who made it, and how it looks."""

from collections.abc import Sequence
from functools import reduce
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from generator.files.bundle import TEMPLATES
from generator.files.faults import fault, unknown
from generator.files.names import fold, fold_key
from generator.files.node import Node
from generator.files.schema import AnyCase, FormatVersion, Id, Model, parse
from generator.files.yaml_file import read_yaml
from generator.game.fields import Icon, Name

Paper = Literal["a4", "letter"]
DEFAULT_THEME = "saga"
# These belong to one publication, so a game never takes them from the one it extends.
NOT_INHERITED = (
    "title",
    "subtitle",
    "author",
    "authorship",
    "pitch",
    "rights",
    "credits",
    "edition",
    "format",
)


def _colour(typed: str) -> str:
    digits = typed.removeprefix("#").lower()
    if len(digits) != 6 or digits.strip("0123456789abcdef"):
        raise ValueError(f'"{typed}" is not a colour. Write six hex digits in quotes, such as "#8c2a1c".')
    return f"#{digits}"


Colour = Annotated[str, AfterValidator(_colour)]


class Settings(Model):
    format: FormatVersion = 1
    title: Name
    subtitle: str = ""
    author: Name
    # A sentence on who wrote the text, where "Text by AUTHOR" would not be the whole truth.
    authorship: str = ""
    pitch: str = ""
    licence: Annotated[str, AnyCase]
    rights: str = ""
    credits: tuple[str, ...] = ()
    system: Id
    extends: str = ""
    edition: int = 1
    seed: int = 1
    paper: Annotated[Paper, AnyCase] = "a4"
    language: Annotated[str, AnyCase, Field(pattern="^[a-z]{2}$")] = "en"
    icon: Icon = "material/shield-sword"
    theme: Id = DEFAULT_THEME
    accent: Colour | None = None


class Theme(Model):
    display_font: str
    body_font: str
    label_font: str
    accent: Colour
    ink: Colour


def settings_node(chain: Sequence[Node]) -> Node:
    *inherited, own = chain
    layers = [
        Node(
            {key: value for key, value in node.entries().items() if fold_key(key) not in NOT_INHERITED},
            node.place,
        )
        for node in inherited
    ]
    return reduce(Node.under, [*layers, own])


def load_theme(settings: Settings, node: Node) -> Theme:
    themes = {fold(path.stem): path for path in sorted((TEMPLATES / "themes").glob("*.yaml"))}
    if settings.theme not in themes:
        raise fault(node.at("theme").place, unknown("theme", settings.theme, themes))
    theme = parse(Theme, read_yaml(themes[settings.theme]))
    return theme.model_copy(update={"accent": settings.accent or theme.accent})
