"""Battles for other programs and other notebooks: JSON, and Lonelog notation."""

from collections.abc import Iterator, Sequence

from generator.battle.lonelog import safe_name, scene, tag
from generator.engine.cards import SYMBOLS
from generator.systems.hwaet.play.episode import Episode
from generator.systems.hwaet.play.log_writing import round_data
from generator.systems.hwaet.rules.ledger import Ledger
from generator.systems.hwaet.rules.record import PlayedRound
from generator.systems.hwaet.saves import hero_data
from generator.systems.hwaet.show.course import turning_point
from generator.systems.hwaet.show.odds_text import hero_line
from generator.systems.hwaet.show.report import title_of
from generator.systems.hwaet.show.round_facts import RoundFacts
from generator.systems.hwaet.show.rule_text import RuleText


def episodes_json(episodes: Sequence[Episode]) -> dict[str, object]:
    """The last battle at the top, so that one battle and an evening are read alike."""
    battles = [_battle(episode) for episode in episodes]
    slain = [each.monster_id for each in episodes if not each.battle.ledger.monster_hp]
    return {
        **battles[-1],
        "slain": slain,
        "generations": sum(not each.carries_on for each in episodes),
        "battles": battles,
    }


def lonelog(episodes: Sequence[Episode]) -> str:
    return "\n\n".join(_scene(number, episode) for number, episode in enumerate(episodes, 1))


def _battle(episode: Episode) -> dict[str, object]:
    ledger = episode.battle.ledger
    return {
        "outcome": ledger.outcome,
        "hero_hp": ledger.hero_hp,
        "monster_hp": ledger.monster_hp,
        "cause_of_death": RoundFacts(episode).cause_of_death() or None,
        "hero": hero_data(episode.battle.hero),
        "vengeance": episode.battle.hero.vengeance,
        "monster": episode.monster_id,
        "scene": episode.scene,
        "chance": round(episode.chances[0], 6) if episode.chances else None,
        "turning_point": turning_point(episode),
        "rounds": [_round(episode, played) for played in episode.battle.rounds],
    }


def _round(episode: Episode, played: PlayedRound) -> dict[str, object]:
    last, number = played.rolls[-1] if played.rolls else None, played.number
    return {
        "round": number,
        **{"action": None, "d12": None, "card": None, "dice": [], "bonus": False},
        **round_data(played, episode.notes.get(number, "")),
        "total": last and last.total,
        "target": last and last.target,
        "success": last and last.success,
        "stats": dict(zip(episode.hwaet.rules.stats, played.ledger.stats, strict=True)),
        "conditions": [held.condition for held in played.state.conditions] if played.state else [],
        "chance": round(episode.chances[number], 6) if episode.chances else None,
        "corrections": [each._asdict() for each in episode.corrections.get(number, ())],
        "departures": [
            {"better": better, "cost": round(cost, 6)} for better, cost in episode.departures.get(number, ())
        ],
    }


def _scene(number: int, episode: Episode) -> str:
    hwaet, battle, facts = episode.hwaet, episode.battle, RoundFacts(episode)
    words = hwaet.words
    hero, monster = map(safe_name, facts.names.values())

    def tags(ledger: Ledger) -> str:
        hp = words.term("HP")
        return (
            f"{tag(True, hero, f'{hp} {ledger.hero_hp}')} {tag(False, monster, f'{hp} {ledger.monster_hp}')}"
        )

    def notes(note: str) -> list[str]:
        return [f"(note: {line})" for line in note.splitlines()]

    def lines(played: PlayedRound) -> Iterator[str]:
        if played.card:
            yield f"@ {words.term(played.action) if played.action and played.rolls else words('names.no_action')}"
            yield f"@({monster}) {RuleText(hwaet).move(played.card.suit)}"
            card = played.card
            yield f"d: draw={card.rank + card.suit[0] if card.suit in SYMBOLS else card.code}"
        if played.rolls:
            result = words("names.success" if played.rolls[-1].success else "names.failure")
            yield f"d: {hwaet.rules.die}={facts.roll(played.rolls[-1])} vs {facts.target(played)} -> {result}"
        yield "=> " + "".join(f"{effect}. " for effect in facts.effects(played)) + tags(played.ledger)
        yield from notes(episode.notes.get(played.number, ""))

    before = (f"({hero_line(hwaet, battle.hero)})", *notes(episode.notes.get(0, "")))
    results = [words(f"names.{battle.outcome}")]
    results += (
        [words("report.cause", cause=cause, **facts.names)] if (cause := facts.cause_of_death()) else []
    )
    fought = scene(
        number, title_of(episode), before, [tags(battle.start)], map(lines, battle.rounds), results
    )
    answered = episode.answer and f"{episode.interlude} {episode.answer}".strip()
    return "\n".join((fought, *notes(answered), *notes(episode.afterword)))
