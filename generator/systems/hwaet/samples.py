"""Finding battles that are worth showing."""

from collections.abc import Sequence

from generator.document.blocks import Document
from generator.engine.chance import Seeded
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.rules.arena import SpecialLanded
from generator.systems.hwaet.rules.battle import RandomFate
from generator.systems.hwaet.rules.hero import Hero
from generator.systems.hwaet.rules.record import Battle
from generator.systems.hwaet.rules.tactics import Sensible
from generator.systems.hwaet.show.report import battle_report

ENDINGS = ("victory", "death", "mutual")
GOOD_LENGTH = range(5, 9)
TRIES = 200


def simulate(hwaet: Hwaet, hero: Hero, monster_id: str, chance: Seeded) -> Battle:
    return hwaet.fight(hero, monster_id, RandomFate(chance), Sensible()).play_out(monster_id)


def sample_reports(hwaet: Hwaet, heroes: Sequence[Hero], seed: int) -> list[Document]:
    """One battle for each way that a battle can end, as far as the rules allow."""
    monsters = Seeded(seed, "samples").ranked(hwaet.playable)
    reports = []
    for index, ending in enumerate(ENDINGS if monsters else ()):
        report_id, monster_id = f"battle-{index + 1}", monsters[index % len(monsters)]
        chance = Seeded(seed, report_id)
        battle = _most_telling(hwaet, heroes[index], monster_id, ending, chance)
        reports.append(
            battle_report(hwaet, report_id, battle, hwaet.roll_encounter(chance, monster_id), chance)
        )
    return reports


def _most_telling(hwaet: Hwaet, hero: Hero, monster_id: str, ending: str, chance: Seeded) -> Battle:
    def merits(battle: Battle) -> tuple[bool, ...]:
        special = any(
            isinstance(event, SpecialLanded) for played in battle.rounds[:-1] for event in played.events
        )
        return battle.outcome == ending, len(battle.rounds) in GOOD_LENGTH, special

    tried = []
    for attempt in range(TRIES):
        tried.append(simulate(hwaet, hero, monster_id, chance.stream("fight", attempt)))
        if all(merits(tried[-1])):
            break
    return max(tried, key=merits)
