"""new."""

import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option, prompt

from generator.authoring.copying import copy_phrases
from generator.authoring.starter import SCHEMA_FOLDER, Starter, write_new
from generator.files.faults import FaultError, Place, unknown
from generator.files.names import fold
from generator.files.node import Node
from generator.files.output import claim
from generator.files.schema import parse
from generator.files.text import refuse_control_codes
from generator.game.finding import DEFAULT_GAME, bundled_games
from generator.game.folders import Folders
from generator.game.settings import Byline
from generator.publish.console import say, tell


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder to make.")],
    parent: Annotated[
        str | None, Option("--from", help="The bundled game to build on. Default: hwaet.")
    ] = None,
    title: Annotated[str | None, Option(help="The game's title.")] = None,
    author: Annotated[str | None, Option(help="Your name, as the licence notice should give it.")] = None,
    licence: Annotated[str | None, Option("--licence", "--license", help="How it will be published.")] = None,
) -> None:
    games = bundled_games()
    parent = _answer(
        "--from",
        parent,
        f"Build on which game ({', '.join(games)})",
        _one_of("game", list(games)),
        DEFAULT_GAME,
    )
    starter = Starter(Folders.open(games[parent]))
    title = _answer("--title", title, "Title", _real_name)
    author = _answer("--author", author, "Your name", _real_name)
    licences = list(starter.licences)
    if len(licences) == 1:
        licence = licence or licences[0]
    elif licence is None and sys.stdin.isatty():
        for name, each in starter.licences.items():
            tell(f"  {name}: {each.summary}")
    licence = _answer("--licence", licence, "Licence", _one_of("licence", licences), licences[0])

    write_new(folder, starter.files(title, author, licence))
    claim(folder / SCHEMA_FOLDER)
    say(f"Started {title} in {folder}.\n")
    if starter.licences[licence].own_words:
        phrases, count = copy_phrases(Folders.open(folder))
        say("Under this licence every sentence must be your own. Left to write:")
        say(f"  {phrases}: reword its {count} phrases")
        say(f"  {folder / 'monsters'}: at least one (its README shows how)")
        say(f"  {folder / 'text'}: your words under each heading")
        say(f"  {folder / 'tables'}: any prompt tables that you want\n")
    elif reminder := starter.licences[licence].reminder:
        say(f"{reminder}\n")
    say(f"  cd {shlex.quote(str(folder))}")
    say("  meadhall serve    see it change as you edit")
    say("  meadhall check    find what needs mending")
    say("  meadhall build    write the PDFs and the site")


def _answer(
    option: str, given: str | None, question: str, accept: Callable[[str], str], default: str | None = None
) -> str:
    asking = given is None and sys.stdin.isatty()
    while True:
        typed = prompt(question, default=default, err=True) if asking else default if given is None else given
        if typed is None:
            raise BadParameter("It is needed when there is no terminal to ask at.", param_hint=option)
        try:
            return accept(typed)
        except ValueError as error:
            if not asking:
                raise BadParameter(str(error), param_hint=option) from None
            tell(str(error))


def _one_of(kind: str, choices: list[str]) -> Callable[[str], str]:
    def accept(typed: str) -> str:
        by_fold = {fold(choice): choice for choice in choices}
        if (wanted := fold(typed.partition("@")[0])) not in by_fold:
            raise ValueError(unknown(kind, typed, choices))
        return by_fold[wanted]

    return accept


def _real_name(typed: str) -> str:
    name = Node(typed.strip(), Place(Path()))
    try:
        refuse_control_codes(typed, name.place)
        return parse(Byline, Node({"title": name, "author": name}, name.place)).title
    except FaultError as error:
        raise ValueError(error.faults[0].message) from None
