"""The shape of a battle: its turning point, its highlights and its chart."""

from collections.abc import Iterator
from itertools import pairwise

from generator.document.blocks import (
    Block,
)
from generator.engine.statistics import percent
from generator.publish.charts import Series, course_chart
from generator.systems.hwaet.play.episode import Episode
from generator.systems.hwaet.play.moments import uses_opening
from generator.systems.hwaet.rules.arena import Gained, Lost, Marked, PhaseBegan, SpecialLanded
from generator.systems.hwaet.rules.ledger import BLOW, Hurt, StatChanged
from generator.systems.hwaet.rules.record import Changed, Event, PlayedRound
from generator.systems.hwaet.show.round_facts import RoundFacts

# The least swing that turns a battle, and the least that is shown in one which has no ending to turn towards.
TURNING, SLIGHT = 0.1, 0.03
HIGHLIGHTS = 3


def turning_point(episode: Episode) -> int | None:
    """The round that moved the chance furthest towards how it ended. The last counts only if no other does."""
    way = {"victory": 1, "unfinished": 0}.get(episode.battle.outcome, -1)
    swings = {
        number: (after - before) * way if way else abs(after - before)
        for number, (before, after) in enumerate(pairwise(episode.chances), 1)
    }
    large = [number for number, swing in swings.items() if swing >= TURNING]
    slight = [] if way else [number for number, swing in swings.items() if swing >= SLIGHT]
    earlier = [number for number in large if number < len(swings)]
    return max(earlier or large or slight, key=swings.__getitem__, default=None)


def highlights(episode: Episode) -> set[int]:
    """The rounds that a short telling needs: all that change how things stand, the heaviest, and the last."""
    rounds = episode.battle.rounds

    def weight(played: PlayedRound) -> int:
        changes = (event.change for event in played.events if isinstance(event, Changed))
        return sum(change.amount for change in changes if isinstance(change, Hurt) and change.cause == BLOW)

    landings = [
        each.number for each in rounds if any(isinstance(event, SpecialLanded) for event in each.events)
    ]
    wanted = {
        *landings[:1],
        *(each.number for each in rounds if each.bonus or any(map(_is_lasting, each.events))),
        *(each.number for each in sorted(filter(weight, rounds), key=weight, reverse=True)[:HIGHLIGHTS]),
        *episode.notes,
        turning_point(episode) or len(rounds),
        len(rounds),
    }
    # A blow that uses an opening needs the round that made it.
    return wanted | {each.number - 1 for each in rounds if each.number in wanted and uses_opening(each)}


def _is_lasting(event: Event) -> bool:
    if isinstance(event, Changed):
        return isinstance(event.change, StatChanged)
    return isinstance(event, Lost | Marked | PhaseBegan) or (isinstance(event, Gained) and not event.again)


def course(episode: Episode, name: str) -> Iterator[Block]:
    words, battle, names = episode.hwaet.words, episode.battle, RoundFacts(episode).names
    ledgers = [battle.start, *(played.ledger for played in battle.rounds)]
    lines = [
        Series(f"{names[side]} ({words.term('HP')})", [each.hp(side) for each in ledgers])
        for side in ("hero", "monster")
    ]
    chance = Series(words("report.chance"), episode.chances) if episode.chances else None
    method = words("odds.method") if chance else ""
    alt = (
        f"{chance.label}: {' → '.join(map(percent, chance.values))}. {method}"
        if chance
        else "; ".join(f"{each.label}: {' → '.join(map(str, each.values))}" for each in lines)
    )
    yield course_chart(
        name,
        alt,
        lines,
        chance,
        turning_point(episode),
        words.terms.resolve("Round"),
        episode.hwaet.game.theme.model_dump(),
        method,
    )
