"""Simulated chances in words and as JSON."""

from collections import Counter

from generator.battle.danger import MOST_DANGER
from generator.document.blocks import Document, Paragraph, Table, cells, paragraph, strong, text
from generator.engine.statistics import Estimate, percent
from generator.systems.feud.files.encounters import Encounter
from generator.systems.feud.game import Feud
from generator.systems.feud.odds.danger import Rating
from generator.systems.feud.odds.trials import Tally
from generator.systems.feud.show.cast import Cast
from generator.systems.feud.show.encounters import start_line
from generator.systems.feud.show.wording import with_count

ENDINGS = ("victory", "defeat", "mutual", "unfinished")
FATES = ("dead", "bleeding", "stunned", "fled")


def interval(estimate: Estimate) -> str:
    return f"{estimate.low * 100:.0f}–{estimate.high:.0%}"


def danger_text(feud: Feud, rating: Rating) -> str:
    return feud.words(
        "odds.rating", danger=rating.danger, most=MOST_DANGER, chance=percent(rating.tally.victory.value)
    )


def encounter_odds(cast: Cast, met: Encounter, tally: Tally) -> Document:
    words, party = cast.words, range(len(cast.setup.party))
    chances = {key: tally.ending(key) for key in ENDINGS} | _deaths(tally)
    rows = tuple(
        cells((words(f"odds.outcomes.{key}"), strong(percent(each.value)), interval(each)))
        for key, each in chances.items()
        if each.value or key in ("victory", "death")
    )
    fates = tuple(
        cells((cast.titled(who), *(percent(tally.fate(fate, who=who).value) for fate in FATES)))
        for who in party
    )
    kinds = Counter(each.role.lower() or each.name for each in cast.setup.foes)
    foes = [with_count(words, kind, count) for kind, count in kinds.items()]
    method = words("odds.method", frays=f"{tally.frays:,}", rounds=f"{tally.rounds.value:.1f}")
    blocks = (
        paragraph(words("odds.opposed_by", foes=words.all_of(foes)), " ", start_line(cast.feud, met)),
        Table(
            cells(words(f"heads.{key}") for key in ("result", "chance", "interval")),
            rows,
            ("narrow", "number", "number"),
        ),
        Table(
            cells((words("heads.name"), *(words(f"odds.fates.{fate}") for fate in FATES))),
            fates,
            ("narrow", "number", "number", "number", "number"),
        ),
        Paragraph(text(method, " ", words("odds.tactics")), "note"),
    )
    return Document("odds", cast.title, blocks)


def tally_json(cast: Cast, tally: Tally) -> dict[str, object]:
    return {
        "frays": tally.frays,
        "outcomes": {key: tally.ending(key).value for key in ENDINGS},
        **{key: each.data() for key, each in ({"victory": tally.victory} | _deaths(tally)).items()},
        "rounds": tally.rounds.data(),
        "party": [
            {"name": cast.names[who], **{fate: tally.fate(fate, who=who).data() for fate in FATES}}
            for who in range(len(cast.setup.party))
        ],
        "tactics": cast.words("odds.tactics"),
    }


def _deaths(tally: Tally) -> dict[str, Estimate]:
    return {"death": tally.fate("dead"), "death_or_bleeding": tally.fate("dead", "bleeding")}
