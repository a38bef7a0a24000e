"""battle."""

from generator.engine.chance import Seeded
from generator.systems.hwaet.commands.choosing import (
    HeroName,
    MonsterName,
    chosen_hero,
    chosen_monster,
    open_game,
)
from generator.systems.hwaet.samples import simulate
from generator.systems.hwaet.saves import hero_data
from generator.systems.hwaet.show.report import battle_json, battle_report
from generator.systems.options import AsJson, GameName, PaperSize, ReportFile, Seed, any_seed
from generator.systems.results import show, write_report


def battle(
    hero: HeroName = None,
    monster: MonsterName = None,
    out: ReportFile = None,
    paper: PaperSize = None,
    seed: Seed = None,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    hwaet, seed = open_game(game), any_seed(seed)
    fighter = chosen_hero(hwaet, hero) if hero else hwaet.roll_hero(Seeded(seed, "hero", 1))
    encounter = hwaet.roll_encounter(Seeded(seed, "encounter"), chosen_monster(hwaet, monster))
    fought = simulate(hwaet, fighter, encounter.monster_id, Seeded(seed, "battle"))
    report = battle_report(hwaet, "battle", fought, encounter, Seeded(seed, "report"))
    write_report(hwaet.game, report, out, paper)
    show(report, {**battle_json(hwaet, fought), "hero": hero_data(fighter)}, as_json, seed)
