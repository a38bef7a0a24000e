"""The dice and choices of a log, handed to a fray in the order that it asks for them."""

import re
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar, get_args, get_type_hints

from generator.files.faults import FaultError, Place, fault, unknown
from generator.files.names import fold
from generator.files.node import Node
from generator.systems.feud.play.steps import ACTIONS_ON_NOBODY, MOVES_WITH_AN_ITEM, guard_text, hex_text
from generator.systems.feud.rules.field import Field
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.hexes import Hex
from generator.systems.feud.rules.kinds import STATS, Aim, Effect, Trick
from generator.systems.feud.rules.orders import Action, Move, Stunt
from generator.systems.feud.rules.paths import Paths
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.tactics import Automatic
from generator.systems.feud.rules.targets import NO_GUARD, Guard, improvised_guard

T = TypeVar("T")
MOVES, ACTIONS = (get_args(get_type_hints(order)["kind"]) for order in (Move, Action))
_STUNT = re.compile(r"(\S+) ([+-]?[0-9]{1,3}) (\S+) ?(.{0,120})")


class Entry(NamedTuple):
    turn: int | None
    verb: str
    rest: str
    place: Place


class Script:
    """Both the dice and the tactics of a replay. Whatever is wrong is blamed on the entry last read."""

    def __init__(self, labels: Sequence[str], whose_turn: Callable[[], int | None]) -> None:
        self.labels, self.whose_turn = labels, whose_turn
        self.left: deque[Entry] = deque()
        self.usual, self.automatic = Automatic(), True

    def begin(self, title: str, place: Place, turns: Sequence[tuple[str | None, Node]]) -> None:
        self.title, self.last = title, Entry(None, "", "", place)
        for label, steps in turns:
            self.last = self.last._replace(place=steps.place)
            turn = None if label is None else self._fighter(label)
            for text, where in steps.texts():
                verb, *rest = text.split() or [""]
                rests = rest if rest and verb[1:].isdigit() else [" ".join(rest)]
                self.left += (Entry(turn, verb.lower(), each, where) for each in rests)
        self.last = self.last._replace(place=place)

    def end(self) -> None:
        if self.left:
            self.last = self.left[0]
            raise self.wrong(f'Nothing calls for "{self.last.verb} {self.last.rest}" here.')

    def wrong(self, message: str) -> FaultError:
        return fault(self.last.place, f"{self.title}: {message}")

    def roll(self, sides: int) -> int:
        face = self._take(f"d{sides}")
        face = "100" if face == "00" and sides == 100 else face
        if not (re.fullmatch(r"[0-9]{1,7}", face) and 1 <= int(face) <= sides):
            raise self.wrong(f'A d{sides} cannot show "{face}".')
        return int(face)

    def move(self, field: Field, me: Fighter) -> Move:
        kind, _, item = self._take("move", "stay").partition(" ")
        move = Move(self._one_of("move", kind, MOVES))
        if move.kind in MOVES_WITH_AN_ITEM and re.fullmatch(r"[0-9]{1,3}", item):
            move = move._replace(item=int(item) - 1)
        elif item:
            raise self.wrong(f'"move {kind}" cannot be followed by "{item}".')
        return self._noting(move, self.usual.move(field, me))

    def act(self, field: Field, me: Fighter) -> Action:
        kind, whom, rest = (*self._take("act").split(" ", 2), "", "")[:3]
        action = Action(self._one_of("action", kind, ACTIONS))
        if action.kind == "improvise":
            return Action("improvise", self._fighter(whom), self._stunt(rest))
        if extra := whom if action.kind in ACTIONS_ON_NOBODY else rest:
            raise self.wrong(f'"act {kind}" has no use for "{extra}".')
        if action.kind not in ACTIONS_ON_NOBODY:
            action = action._replace(whom=self._fighter(whom))
        return self._noting(action, self.usual.act(field, me))

    def destination(self, field: Field, me: Fighter, how: str, paths: Paths) -> Hex:
        typed, open_hexes = self._take("to"), {hex_text(at): at for at in paths}
        if typed not in open_hexes:
            raise self.wrong(f"From {hex_text(me.at)}, this move cannot end at {typed}.")
        return self._noting(open_hexes[typed], self.usual.destination(field, me, how, paths))

    def victim(self, field: Field, me: Fighter, among: Sequence[Fighter]) -> Fighter:
        targets = {self.labels[each.number]: each for each in among}
        victim = self._pick("possible target", self._take("target"), targets)
        return self._noting(victim, self.usual.victim(field, me, among))

    def guard(self, field: Field, me: Fighter, guards: Sequence[Guard]) -> Guard:
        typed = self._take("defend")
        if typed.lower().startswith("improvised "):
            return improvised_guard(me.person, self._stunt(typed.partition(" ")[2]))
        legal = {guard_text(each): each for each in (*guards, NO_GUARD)}
        return self._noting(self._pick("possible defence", typed, legal), self.usual.guard(field, me, guards))

    def aim(self, me: Fighter) -> Aim:
        aim: Aim = self._one_of("aim", self._take("aim", "none"), get_args(Aim))
        return self._noting(aim, self.usual.aim(me))

    def trick(self, me: Fighter, possible: Sequence[Trick]) -> Trick:
        trick = self._one_of("possible trick", self._take("trick"), possible)
        return self._noting(trick, self.usual.trick(me, possible))

    def reprieve(self, person: Person) -> bool:
        spent = self._pick("answer", self._take("awe"), {"yes": True, "no": False})
        return self._noting(spent, self.usual.reprieve(person))

    def _take(self, verb: str, unsaid: str | None = None) -> str:
        turn, ahead = self.whose_turn(), self.left[0] if self.left else None
        if ahead and (ahead.turn, ahead.verb) == (turn, verb):
            self.last = self.left.popleft()
            return ahead.rest
        if unsaid is not None:
            return unsaid
        if ahead and ahead.turn == turn:
            self.last = ahead
            raise self.wrong(f'"{verb}" should come next, not "{ahead.verb} {ahead.rest}".')
        if turn is None or self.last.turn == turn:
            raise self.wrong(f'"{verb}" is missing from the end of this list.')
        if ahead and ahead.turn == self.last.turn:
            self.end()
        self.last = ahead or self.last
        raise self.wrong(f"The turn of {self.labels[turn]} is missing here.")

    def _stunt(self, typed: str) -> Stunt:
        if not (found := _STUNT.fullmatch(typed)):
            raise self.wrong('Give a stat, a modifier, an effect and any words, as in "MOVE -10 prone".')
        effect = self._one_of("effect", found[3], get_args(Effect))
        return Stunt(self._one_of("stat", found[1], STATS), int(found[2]), effect, found[4])

    def _fighter(self, label: str) -> int:
        return self.labels.index(self._one_of("fighter", label, self.labels))

    def _one_of(self, kind: str, typed: str, choices: Sequence[T]) -> T:
        return self._pick(kind, typed, {str(each): each for each in choices})

    def _pick(self, kind: str, typed: str, choices: Mapping[str, T]) -> T:
        for name, choice in choices.items():
            if fold(name) == fold(typed):
                return choice
        raise self.wrong(unknown(kind, typed, choices))

    def _noting(self, chosen: T, usual: T) -> T:
        self.automatic &= chosen == usual
        return chosen
