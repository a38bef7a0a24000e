"""A whole fray, from initiative to the binding of wounds."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from generator.engine.chance import Chance
from generator.systems.feud.rules.actions import staunch, take_action
from generator.systems.feud.rules.bleeding import clock, lose_minute, minutes_left, minutes_of_grace
from generator.systems.feud.rules.events import Event, Note, Round, Saved
from generator.systems.feud.rules.field import Field, Tactics
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.gear import BANDAGES
from generator.systems.feud.rules.hexes import Hex, hex_at
from generator.systems.feud.rules.hits import check_stun
from generator.systems.feud.rules.kinds import MOST_ON_A_SIDE, Surprise
from generator.systems.feud.rules.moves import WHOLE_TURN, make_move
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.schema import Rules
from generator.systems.feud.rules.traits import Held

Ending = Literal["victory", "defeat", "mutual", "unfinished"]


@dataclass(frozen=True)
class Setup:
    """With the dice faces and the tactics, all that is needed to play a fray again."""

    party: Sequence[Person]
    foes: Sequence[Person]
    distance: int = 1
    surprise: Surprise = "expected"

    @property
    def roster(self) -> list[Person]:
        return [*self.party, *self.foes]

    @property
    def labels(self) -> list[str]:
        return labels(len(self.party), len(self.foes))


def labels(party: int, foes: int) -> list[str]:
    """Letters for the party and numbers for the foes, as on maps and in logs."""
    return [*ascii_uppercase[:party], *(str(at + 1) for at in range(foes))]


@dataclass(frozen=True)
class FrayRecord:
    setup: Setup
    ending: Ending
    # Round 0 holds the initiative and where everyone started.
    rounds: tuple[Round, ...]
    order: tuple[int, ...]
    aftermath: tuple[Event, ...]
    # The roster as the fray left it. The people of the setup are untouched.
    people: tuple[Person, ...]
    # What each came with, in hand and then spare, with the Marks that it has now, wherever it lies.
    arms: tuple[tuple[Held, ...], ...]


class Fray:
    """A fray under way, for those who need to stop between its rounds."""

    def __init__(self, setup: Setup, chance: Chance, tactics: Tactics) -> None:
        self.setup, self.field = setup, deploy(setup, chance, tactics)
        self.arms = tuple((*each.person.in_hand, *each.person.spare) for each in self.field.fighters)
        self.order: tuple[int, ...] = ()
        self.rounds: list[Round] = []

    @property
    def over(self) -> bool:
        return bool(ending(self.field)) or self.field.round >= self.field.rules.fray.most_rounds

    def play_round(self) -> Round:
        """The first call rolls initiative."""
        field = self.field
        if not self.order:
            self.order = _initiative(field, self.setup.surprise)
        else:
            field.round += 1
            for number in self.order:
                if field.fighters[number].present and not ending(field):
                    take_turn(field, field.fighters[number])
            if not ending(field):
                bleed(field)
        events, field.events, field.turn = tuple(field.events), [], None
        self.rounds.append(Round(field.round, events, tuple([each.token for each in field.fighters])))
        return self.rounds[-1]

    def play_out(self) -> FrayRecord:
        while not self.over:
            self.play_round()
        return self.close()

    def close(self) -> FrayRecord:
        field = self.field
        if self.over:
            _aftermath(field)
        people, result = tuple(each.person for each in field.fighters), ending(field) or "unfinished"
        aftermath = tuple(field.events)
        return FrayRecord(self.setup, result, tuple(self.rounds), self.order, aftermath, people, self.arms)

    def fork(self, chance: Chance, tactics: Tactics) -> "Fray":
        """The same fray from here on, with other dice. This one is left as it is."""
        twin = copy(self)
        twin.field, twin.rounds = self.field.fork(chance, tactics), list(self.rounds)
        return twin


def fight(setup: Setup, chance: Chance, tactics: Tactics) -> FrayRecord:
    return Fray(setup, chance, tactics).play_out()


def farthest_start(rules: Rules) -> int:
    """Each side needs room for a second rank."""
    return rules.fray.width - 3


def check_setup(setup: Setup) -> None:
    if not all(1 <= len(side) <= MOST_ON_A_SIDE for side in (setup.party, setup.foes)):
        raise ValueError(f"Each side needs from 1 to {MOST_ON_A_SIDE} fighters.")
    rules = setup.party[0].rules
    if not 1 <= setup.distance <= farthest_start(rules):
        raise ValueError(f"The sides can start from 1 to {farthest_start(rules)} hexes apart.")


def starting_hexes(rules: Rules, sizes: tuple[int, int], distance: int) -> Iterator[Hex]:
    """Two lines face each other across the middle of the field."""
    left, height = (rules.fray.width - 1 - distance) // 2, rules.fray.height
    for side, size in enumerate(sizes):
        top = (height - min(size, height)) // 2
        for index in range(size):
            rank, file = divmod(index, height)
            yield hex_at(left + distance + rank if side else left - rank, top + file)


def deploy(setup: Setup, chance: Chance, tactics: Tactics) -> Field:
    check_setup(setup)
    rules, party, fighters = setup.party[0].rules, len(setup.party), []
    places = starting_hexes(rules, (party, len(setup.foes)), setup.distance)
    for number, (person, at) in enumerate(zip(setup.roster, places, strict=True)):
        mounted = person.mount is not None and not person.lame
        fighters.append(Fighter(number, int(number >= party), person.copy(), at, mounted, person.lame))
    return Field(rules, fighters, chance, tactics)


def ending(field: Field) -> Ending | None:
    standing = {each.side for each in field.fighters if each.active}
    if len(standing) == 2:
        return None
    return "victory" if 0 in standing else "defeat" if standing else "mutual"


def take_turn(field: Field, me: Fighter) -> None:
    field.begin_turn(me)
    me.free_attack = True
    if me.stunned:
        check_stun(field, me, "wake")
    if not me.stunned:
        move = field.tactics.move(field, me)
        make_move(field, me, move)
        if move.kind not in WHOLE_TURN:
            take_action(field, me, field.tactics.act(field, me))
    me.moved = me.riding = me.disengaged = False


def bleed(field: Field) -> None:
    for me in field.fighters:
        if me.person.bleeding is None or not me.present or field.round == me.bled_from:
            continue
        if (field.round - me.bled_from) % field.rules.fray.rounds_a_minute == 0:
            field.begin_turn(me)
            minute = lose_minute(me.person, field.chance, field.tactics.reprieve)
            field.events.append(
                Saved(me.number, "dying", minute.save, minute.reprieved)
                if minute.save
                else Note(me.number, clock(me.person)[0], number=minute.number)
            )
    field.loosen_holds()


def _initiative(field: Field, surprise: Surprise) -> tuple[int, ...]:
    fray, places = field.rules.fray, {}
    for me in field.fighters:
        places[me.number] = 1
        if me.side == 0:
            save = me.person.general_save(
                field.chance, fray.initiative, fray.initiative_dice[surprise], "initiative"
            )
            field.events.append(Saved(me.number, "initiative", save))
            places[me.number] = 0 if save.passed else 2
    return tuple(sorted(places, key=places.__getitem__))


def _aftermath(field: Field) -> None:
    """Friends bind what they can. For the rest the clock is run on, to say how long they have."""
    for me in field.fighters:
        if me.person.bleeding is None or me.person.dead:
            continue
        helpers = (
            [me]
            if me.fled
            else [me, *(each for each in field.fighters if each.side == me.side and each.active)]
        )
        if medic := next(
            (each for each in helpers if not each.stunned and BANDAGES in each.person.pack), None
        ):
            staunch(field, medic, me)
            continue
        lasts, grace = minutes_left(me.person, field.chance), minutes_of_grace(me.person)
        field.events.append(Note(me.number, "bleeds_out", number=lasts, grace=grace))
