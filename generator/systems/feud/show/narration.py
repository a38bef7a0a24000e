"""The events of a turn as sentences, with the dice and the small print beside them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.engine.chance import Chance
from generator.systems.feud.game import Feud
from generator.systems.feud.rules.events import Event, Exchange, Hit, Moved, Note, Saved, Struggle
from generator.systems.feud.rules.gear import UNARMED
from generator.systems.feud.rules.wounds import Wound
from generator.systems.feud.show.facts import roll_fact, wound_facts
from generator.systems.feud.show.wording import cell_name, place_name

WORST_WOUND = 4


@dataclass
class Passage:
    """One row of a report: at most one exchange, with what led to it and what came of it."""

    story: list[str] = field(default_factory=list)
    dice: list[str] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    result: str = ""


class Narrator:
    def __init__(self, feud: Feud, names: Sequence[str], chance: Chance) -> None:
        self.feud, self.words, self.names = feud, feud.words, names
        self._wordings: dict[str, _InTurn] = defaultdict(lambda: _InTurn(chance.roll(60)))

    def passages(self, events: Sequence[Event]) -> list[Passage]:
        rows = [Passage()]
        for index, event in enumerate(events):
            before = events[index - 1] if index else None
            after = events[index + 1] if index + 1 < len(events) else None
            if isinstance(event, Exchange) and rows[-1].dice:
                rows.append(Passage())
            match event:
                case Moved():
                    self._moved(rows[-1], event, before, after)
                case Exchange():
                    self._exchange(rows[-1], event, before, after)
                case Hit():
                    if not _told_with_attack(before, event):
                        rows[-1].story.append(
                            self._say(
                                "struck", whom=event.whom, place=place_name(self.words, event.wound.spot)
                            )
                        )
                    rows[-1].story += self.wound(event.whom, event.wound)
                    rows[-1].facts += wound_facts(self.words, event.wound)
                case Saved():
                    self._saved(rows[-1], event)
                case Struggle():
                    rows[-1].story.append(
                        self._say("breaks_free" if event.free else "held", event.who, event.whom)
                    )
                    rows[-1].dice += [
                        roll_fact(self.words, self.words("report.grapple"), each)
                        for each in (event.mine, event.theirs)
                    ]
                case Note():
                    self._note(rows[-1], event)
        for row in rows:
            row.story = self._joined(row.story)
        return rows

    def _joined(self, sentences: Sequence[str]) -> list[str]:
        """A short sentence takes in the next, if both start with the same name."""
        told: list[str] = []
        short = ""
        for sentence in sentences:
            subject = next((f"{name} " for name in self.names if short.startswith(f"{name} ")), None)
            if subject and sentence.startswith(subject):
                told[-1] = self.words("story.joined", first=short[:-1], rest=sentence.removeprefix(subject))
                short = ""
            else:
                told.append(sentence)
                short = "" if re.search("[,;]", sentence) or not sentence.endswith(".") else sentence
        return told

    def wound(self, whom: int, wound: Wound) -> list[str]:
        if wound.killed:
            return [self._say("wound.beheaded" if wound.severed else "wound.killed", whom=whom)]
        keys = [
            "saved"
            if wound.saved and not wound.tear
            else f"tear_{min(wound.tear, WORST_WOUND - (not wound.death_save))}"
        ]
        keys = ["reprieved"] if wound.reprieved else keys
        keys += ["severed"] if wound.severed else ["bleeds"] if wound.bleeds else []
        said = [self._say(f"wound.{key}", whom=whom) for key in keys]
        said += [
            self._say("wound.dropped", whom=whom, item=each.weapon.name.lower()) for each in wound.dropped
        ]
        return said + ([self._say("wound.floored", whom=whom)] if wound.floored else [])

    def _moved(self, row: Passage, event: Moved, before: Event | None, after: Event | None) -> None:
        how, steps = event.how, len(event.path)
        if how in ("walk", "ride") and isinstance(after, Moved) and after.how == "charge":
            return
        if how == "charge":
            row.facts.append(self.words("facts.charge", die=event.die))
            if isinstance(before, Moved) and before.how in ("walk", "ride"):
                how, steps = f"{before.how}_charge", steps + len(before.path)
        whom = after.whom if isinstance(after, Exchange) and after.who == event.who else event.near
        row.story.append(self._say(how, event.who, whom, hexes=self.words.count(steps, "hex")))

    def _exchange(self, row: Passage, event: Exchange, before: Event | None, after: Event | None) -> None:
        words, weapons, outcome = self.words, self.feud.gear.weapons, event.outcome
        how, bare, place = event.how, event.weapon == UNARMED, ""
        if how == "strike":
            how = "unarmed" if bare else weapons[event.weapon].harm
        # The move has named them both already.
        if isinstance(before, Moved) and before.who == event.who and before.how != "leave":
            how = "again_unarmed" if bare else f"again_{event.how}"
        attack = self._say(f"attack.{how}", event.who, event.whom, item=weapons[event.weapon].name.lower())
        if isinstance(after, Hit) and _told_with_attack(event, after):
            answer, place = "strong" if outcome.cell.strong else "hit", place_name(words, after.wound.spot)
        elif outcome.defender_hits:
            answer = "trade" if outcome.attacker_hits else "countered"
        elif outcome.cell.mishap:
            answer = "mishap"
        elif outcome.cell.side == "Def" and event.answer:
            answer = event.defence + "_unarmed" * (event.defence == "block" and event.guard == UNARMED)
        else:
            answer = "wild" if outcome.cell.side == "Wild" else "miss"
        guard = weapons[event.guard].name.lower()
        row.story.append(
            self._say(f"answer.{answer}", event.who, event.whom, attack=attack, place=place, guard=guard)
        )
        row.dice.append(
            roll_fact(
                self.words,
                words.term(event.how if event.how in ("shoot", "throw") else "strike"),
                event.attack,
            )
        )
        if event.answer:
            row.dice.append(roll_fact(self.words, words.term(event.defence), event.answer))
        row.result = cell_name(words, outcome.cell)

    def _saved(self, row: Passage, event: Saved) -> None:
        save = event.save
        row.facts.append(self.words(f"facts.{event.against}", total=save.total, target=save.target))
        passed, failed = {"stun": ("", "stunned"), "wake": ("wakes", "sleeps"), "dying": ("clings", "bled")}[
            event.against
        ]
        if key := "wound.reprieved" if event.reprieved else passed if save.passed else failed:
            row.story.append(self._say(key, event.who, event.who))

    def _note(self, row: Passage, event: Note) -> None:
        words = self.words
        item = self.feud.gear.weapons[event.item].name.lower() if event.item else ""
        row.story.append(
            self._say(
                event.kind, event.who, event.whom, item=item, minutes=words.count(event.number, "minute")
            )
        )
        if event.kind in ("marked", "breaks"):
            row.facts.append(words("facts.marks", item=item, marks=words.count(event.number, "mark")))
        elif event.kind in ("slips", "flounders", "fumbles", "flees"):
            row.facts.append(
                words("facts.flight" if event.kind == "flees" else "facts.mishap", die=event.number)
            )

    def _say(self, key: str, who: int | None = None, whom: int | None = None, **slots: object) -> str:
        people = {
            slot: "" if each is None else self.names[each] for slot, each in (("who", who), ("whom", whom))
        }
        return self.words.vary(self._wordings[key], f"story.{key}", **people, **slots)


@dataclass
class _InTurn:
    """Picks a phrase's wordings in rotation, so that none comes twice running."""

    count: int

    def roll(self, sides: int) -> int:
        self.count += 1
        return self.count % sides + 1


def _told_with_attack(before: Event | None, hit: Hit) -> bool:
    return (
        isinstance(before, Exchange)
        and before.outcome.attacker_hits
        and not before.outcome.defender_hits
        and before.whom == hit.whom
    )
