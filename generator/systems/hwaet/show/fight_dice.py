"""The notation behind a die that the fight page rolls, so that it can show the whole sum."""

from collections.abc import Iterator, Mapping

from pydantic import BaseModel

from generator.engine.dice import Dice
from generator.systems.hwaet.rules.effects import ChangeStat, Damage, Heal
from generator.systems.hwaet.rules.specials import Condition


def notations(source: object, measure: str) -> list[dict[str, object]]:
    """All the dice that these rules roll for this measure."""
    found = {each for what, each in _rolled(source) if what == measure and each and each.pools}
    return [each.as_data() for each in sorted(found, key=str)]


def _rolled(source: object) -> Iterator[tuple[str, Dice | None]]:
    match source:
        case Damage():
            yield "damage", source.damage
        case Heal():
            yield "HP", source.heal
        case ChangeStat():
            yield from ((source.stat, source.up), (source.stat, source.down))
        case Condition():
            yield "round", source.timer
            yield from _rolled(source.triggers)
        case BaseModel():
            yield from _rolled(vars(source))
        case Mapping():
            yield from _rolled(list(source.values()))
        case tuple() | list():
            for each in source:
                yield from _rolled(each)
