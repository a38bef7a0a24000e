"""Finding frays that are worth showing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from generator.document.blocks import Document
from generator.engine.chance import Seeded
from generator.systems.feud.files.encounters import roll_band, roll_encounter
from generator.systems.feud.game import Feud
from generator.systems.feud.odds.search import Merits, best_dice
from generator.systems.feud.play.episode import record_play, with_forecasts
from generator.systems.feud.rules.events import Hit
from generator.systems.feud.rules.fray import FrayRecord, Setup
from generator.systems.feud.rules.person import Person
from generator.systems.feud.show.report import Report

GOOD_LENGTH = range(3, 6)
TRIES = 30
ENDINGS = ("victory", "defeat", "victory")


def sample_reports(feud: Feud, heroes: Sequence[Person], seed: int) -> list[Document]:
    """A duel that teaches the rules, and then two skirmishes."""
    ranked, played = Seeded(seed, "samples").ranked(feud.foes), {}
    # An archer makes a poor duellist.
    ranked.insert(
        0, min(ranked, key=lambda key: any(each.weapon.shoots for each in feud.foes[key].person.in_hand))
    )
    ranked = list(dict.fromkeys(ranked))
    for index, party in enumerate((heroes[:1], heroes[:3], heroes[-3:])):
        report_id, foe_id = f"battle-{index + 1}", ranked[index % len(ranked)]
        chance = Seeded(seed, report_id)
        band = roll_band(feud, foe_id, chance)[-len(party) - 1 :] if index else [foe_id]
        encounter = roll_encounter(feud, chance, band, [each.name for each in heroes])
        if not index:
            encounter = replace(encounter, distance=1, surprise="expected", prompts={})
        setup = Setup(party, encounter.band(feud), encounter.distance, encounter.surprise)
        dice = best_dice(setup, chance.stream("fight"), TRIES, partial(_merits, ENDINGS[index]))
        played[report_id] = record_play(feud, setup, dice, encounter.prompts)
    episodes = with_forecasts(list(played.values()))
    return [
        Report(episode, "story" if index else "teaching").document(report_id)
        for index, (report_id, episode) in enumerate(zip(played, episodes, strict=True))
    ]


def _merits(ending: str, record: FrayRecord) -> Merits:
    party = len(record.setup.party)
    hurt = {each.whom < party for played in record.rounds for each in played.events if isinstance(each, Hit)}
    return record.ending == ending, len(record.rounds) - 1 in GOOD_LENGTH, len(hurt) == 2
