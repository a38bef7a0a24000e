"""How dangerous a foe is, judged by how a few typical heroes fare in duels with it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.battle.danger import danger
from generator.systems.feud.game import Feud
from generator.systems.feud.odds.trials import Run, Tally, runs_of, simulate_each
from generator.systems.feud.rules.fray import Setup, farthest_start
from generator.systems.feud.rules.person import Person

STEPS = (75, 60, 45, 30)
# Not the game's seed, so that a card's rating changes only with its mechanics.
SEED = 0


class Rating(NamedTuple):
    danger: int
    tally: Tally

    @staticmethod
    def of(tally: Tally) -> "Rating":
        return Rating(danger(tally.victory.value, STEPS), tally)


def meeting(party: Sequence[Person], foes: Sequence[Person]) -> Setup:
    rules = party[0].rules
    return Setup(party, foes, min(rules.rating.distance, farthest_start(rules)))


def rating_duels(feud: Feud, foe_id: str) -> list[Run]:
    foe = feud.foes[foe_id].person
    return runs_of([meeting([hero], [foe]) for hero in feud.typical_heroes], feud.rules.rating.duels, SEED)


def rate(feud: Feud, foe_ids: Iterable[str]) -> dict[str, Rating]:
    """Nobody is rated in a game with no panel."""
    asked = {key: rating_duels(feud, key) for key in foe_ids if feud.typical_heroes}
    return {key: Rating.of(tally) for key, tally in simulate_each(asked).items()}
