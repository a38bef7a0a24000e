"""Whole frays between random sides."""

import re
from collections import Counter
from dataclasses import replace

from generator.document.blocks import Table, plain
from generator.engine.chance import Seeded, pick
from generator.systems.feud.files.encounters import Encounter
from generator.systems.feud.rules.events import Exchange, Hit, Moved, Note, Saved, Turn
from generator.systems.feud.rules.fray import Setup, fight
from generator.systems.feud.rules.hexes import distance, grid
from generator.systems.feud.rules.kinds import SURPRISES
from generator.systems.feud.rules.tactics import Automatic
from generator.systems.feud.show.as_json import fray_json
from generator.systems.feud.show.report import Report
from tests.feud.table import person, stock
from tests.helpers import Faces


def skirmishes(count):
    feud = stock()
    people = [
        *feud.ready_made(7, 24),
        *(each.person for each in feud.foes.values()),
        person(weapon="sling", awe=2),
        person(weapon="spear", reputations="lost left leg"),
    ]
    for number in range(count):
        chance = Seeded("skirmish", number)
        most = 12 if number % 200 == 0 else 3
        party, foes = ([pick(chance, people) for _ in range(chance.roll(most))] for _ in range(2))
        yield Setup(party, foes, chance.roll(18), pick(chance, SURPRISES)), chance


def follow(fought, seen):
    """Plays the events back, checking each against all that came before."""
    at = [token.at for token in fought.rounds[0].tokens]
    gone, stunned, traded = set(), set(), None
    for played in fought.rounds[1:]:
        for event in played.events:
            seen[getattr(event, "kind", None) or getattr(event, "how", None)] += 1
            # A blow traded by a Counter lands even if the other one killed.
            assert event.who not in gone or (isinstance(event, Hit) and event.who == traded)
            if isinstance(event, Exchange):
                assert event.who not in stunned
                assert event.whom not in gone
                assert event.how in ("shoot", "throw") or distance(at[event.who], at[event.whom]) <= 2
                traded = event.whom if event.outcome.cell.code == "Both" else None
            elif isinstance(event, Moved):
                assert event.start == at[event.who]
                assert event.how == "pushed" or event.who not in stunned
                assert all(
                    distance(*pair) == 1 for pair in zip((event.start, *event.path), event.path, strict=False)
                )
                at[event.who] = event.path[-1]
                living = [each for number, each in enumerate(at) if number not in gone]
                assert len(set(living)) == len(living)
                assert at[event.who] in grid(21, 11)
            elif isinstance(event, Hit) and event.wound.killed:
                gone.add(event.whom)
            elif isinstance(event, Note) and event.kind in ("executes", "quits"):
                gone.add(event.who if event.whom is None else event.whom)
            elif isinstance(event, Saved) and event.against == "dying":
                gone |= set() if event.save.passed or event.reprieved else {event.who}
            elif isinstance(event, Saved):
                stunned = stunned - {event.who} if event.save.passed else stunned | {event.who}
        assert [token.at for token in played.tokens] == at
        assert {
            number for number, token in enumerate(played.tokens) if token.state in ("dead", "fled")
        } == gone
    sides = {number < len(fought.setup.party) for number in range(len(at)) if number not in gone | stunned}
    assert (
        sides
        == {"victory": {True}, "defeat": {False}, "mutual": set(), "unfinished": {True, False}}[fought.ending]
    )


def test_two_thousand_skirmishes_end_and_keep_the_invariants():
    seen, endings = Counter(), Counter()
    for setup, chance in skirmishes(2000):
        fought = fight(setup, chance, Automatic())
        follow(fought, seen)
        endings[fought.ending] += 1
        assert all(each.wear == 0 and not each.injuries and not each.dead for each in setup.roster)
    assert endings["unfinished"] < 10
    assert 900 < endings["victory"] < 1100
    everything = """walk ride crawl run charge leave flee close pushed strike free parting fend shoot throw flees quits
        stands picks_up draws reloading reloads executes prone disarm grapple slips fumbles marked breaks bleeding"""
    assert [kind for kind in everything.split() if not seen[kind]] == []


def test_a_fray_replays_from_its_dice_faces_alone():
    class Recording:
        def __init__(self, chance):
            self.chance, self.faces = chance, []

        def roll(self, sides):
            self.faces.append(self.chance.roll(sides))
            return self.faces[-1]

    for setup, chance in skirmishes(40):
        dice, names = Recording(chance), ["x"] * 24
        first = fray_json(fight(setup, dice, Automatic()), names)
        again = Faces(*dice.faces)
        assert (fray_json(fight(setup, again, Automatic()), names), again.left) == (first, [])


def test_reports_tell_every_roll_in_whole_sentences():
    for setup, chance in skirmishes(120):
        named = [
            replace(each, name=f"Zed{'abcdefghijklmnopqrstuvwx'[at]}") for at, each in enumerate(setup.roster)
        ]
        setup = replace(setup, party=named[: len(setup.party)], foes=named[len(setup.party) :])
        fought = fight(setup, chance, Automatic())
        report = Report(stock(), fought, chance).document(
            "fray", Encounter((), (), setup.distance, setup.surprise, {})
        )
        rows = [
            row
            for block in report.blocks
            if isinstance(block, Table) and block.role == "log"
            for row in block.rows
        ]
        events = [event for played in fought.rounds for event in played.events]
        rolls = [f"{each.attack.kept}/{each.attack.target}" for each in events if isinstance(each, Exchange)]
        told = [re.search(r"\d+/−?\d+", plain(row[1]))[0].replace("−", "-") for row in rows if plain(row[3])]
        assert told == rolls
        assert sum(bool(plain(row[0])) for row in rows) == sum(isinstance(each, Turn) for each in events)
        for row in rows:
            assert re.fullmatch(r"[A-Z][^{}\[\]]+\.", row[2][0].text)
            assert not re.search(r"  | [.,’]|the \.", row[2][0].text)
