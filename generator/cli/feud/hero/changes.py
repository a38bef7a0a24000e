"""Changing a saved hero's file, and saying what changed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from generator.cli.feud.tests_and_saves import roll_text, show_lines
from generator.files.faults import Place, fault
from generator.systems.feud.arguments import hero_file, read_hero
from generator.systems.feud.files.hero_data import derived_data, hero_data
from generator.systems.feud.files.rewrite import Rewrite, staged
from generator.systems.feud.game import Feud
from generator.systems.feud.rules.fame import Change, RefusedError
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.rolls import Percentile
from generator.systems.feud.show.as_json import plain


def change_text(feud: Feud, hero: Person, change: Change, group: str = "change") -> str:
    words, thing = feud.words, change.thing
    if change.among:
        thing = words("names.one_of", name=thing, place=change.among[0], count=change.among[1])
    return words(
        f"{group}.{change.kind}",
        name=hero.name or words("names.nameless"),
        thing=thing,
        number=change.number,
        marks=words.count(change.number, "mark"),
    )


@contextmanager
def editing(feud: Feud, typed: str) -> Iterator[Person]:
    """A saved hero, whose file takes up whatever is done to them, unless the rules refuse any of it."""
    path = hero_file(feud, typed)
    hero = read_hero(feud, path)
    before = hero_data(hero)
    try:
        if hero.dead:
            raise RefusedError("dead")
        yield hero
    except RefusedError as refusal:
        raise fault(Place(path), change_text(feud, hero, refusal.why, "refused")) from None
    with staged_heroes(feud, [Rewrite(path, before, hero_data(hero))]) as write:
        write()


def staged_heroes(feud: Feud, rewrites: Sequence[Rewrite]) -> AbstractContextManager[Callable[[], None]]:
    return staged(rewrites, feud.game.folders.language, lambda node: hero_data(feud.saved_hero(node)))


def report(
    feud: Feud,
    hero: Person,
    changes: Sequence[Change],
    as_json: bool,
    seed: int | None = None,
    rolls: Sequence[Percentile] = (),
) -> None:
    lines = [*(roll_text(feud, each) for each in rolls), *(change_text(feud, hero, each) for each in changes)]
    data = {"rolls": plain(rolls), "changes": plain(changes), "hero": hero_data(hero) | derived_data(hero)}
    show_lines(lines, data, as_json, seed)
