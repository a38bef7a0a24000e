"""The state of a fray: who stands where, and who threatens whom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from generator.engine.chance import Chance
from generator.systems.feud.rules.events import Event, Moved, Turn
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.gear import LONG_REACH
from generator.systems.feud.rules.hexes import Hex, distance, grid, routes, within
from generator.systems.feud.rules.kinds import Aim, Trick
from generator.systems.feud.rules.orders import Action, Move, require
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.rolls import Percentile, roll_test
from generator.systems.feud.rules.schema import Rules
from generator.systems.feud.rules.targets import Guard
from generator.systems.feud.rules.traits import Held

Paths = Mapping[Hex, tuple[Hex, ...]]


class Tactics(Protocol):
    """Makes every choice of a fray, as `Chance` rolls every die."""

    def move(self, field: "Field", me: Fighter) -> Move: ...

    def act(self, field: "Field", me: Fighter) -> Action: ...

    def destination(self, field: "Field", me: Fighter, how: str, paths: Paths) -> Hex: ...

    def victim(self, field: "Field", me: Fighter, among: Sequence[Fighter]) -> Fighter: ...

    def guard(self, field: "Field", me: Fighter, guards: Sequence[Guard]) -> Guard: ...

    def aim(self, me: Fighter) -> Aim: ...

    def trick(self, me: Fighter, possible: Sequence[Trick]) -> Trick: ...

    def reprieve(self, person: Person) -> bool: ...


@dataclass
class Field:
    rules: Rules
    fighters: list[Fighter]
    chance: Chance
    tactics: Tactics
    round: int = 0
    # Whose turn it is, by roster number. Between rounds it is nobody's.
    turn: int | None = None
    events: list[Event] = field(default_factory=list)
    dropped: dict[Hex, list[Held]] = field(default_factory=dict)

    @property
    def ground(self) -> Mapping[Hex, tuple[Hex, ...]]:
        return grid(self.rules.fray.width, self.rules.fray.height)

    def fork(self, chance: Chance, tactics: Tactics) -> "Field":
        fighters = [replace(each, person=each.person.copy()) for each in self.fighters]
        for each in fighters:
            each.held_by = each.held_by and fighters[each.held_by.number]
        dropped = {at: [each.copy() for each in pile] for at, pile in self.dropped.items()}
        return Field(self.rules, fighters, chance, tactics, self.round, dropped=dropped)

    def begin_turn(self, me: Fighter) -> None:
        self.turn = me.number
        self.events.append(Turn(me.number))

    def test(self, me: Fighter, target: int) -> Percentile:
        return roll_test(self.rules.test, self.chance, target, me.flip)

    def enemies(self, me: Fighter) -> list[Fighter]:
        return [each for each in self.fighters if each.side != me.side and each.active]

    def nearest(self, me: Fighter) -> Fighter | None:
        return min(self.enemies(me), key=lambda each: distance(me.at, each.at), default=None)

    def engagers(self, me: Fighter) -> list[Fighter]:
        near = within(me.at, LONG_REACH)
        return [
            each
            for each in self.fighters
            if each.side != me.side
            and each.at in near
            and each.active
            and distance(me.at, each.at) <= each.reach
        ]

    def beside(self, me: Fighter) -> list[Fighter]:
        return [each for each in self.fighters if each.present and distance(me.at, each.at) == 1]

    def grappling(self, me: Fighter) -> bool:
        return me.held_by is not None or me in [each.held_by for each in self.fighters]

    def taken(self) -> set[Hex]:
        return {each.at for each in self.fighters if each.present}

    def on_edge(self, at: Hex) -> bool:
        return len(self.ground[at]) < 6

    def threatened(self, me: Fighter) -> set[Hex]:
        return {at for each in self.enemies(me) for at in within(each.at, each.reach)}

    def paths(self, me: Fighter, steps: int, running: bool = False) -> Paths:
        """Where a move can end. It passes over the fallen, and stops on entering an enemy's reach."""
        threatened, taken = self.threatened(me), self.taken()
        walls = {each.at for each in self.fighters if each.present and not each.prone}
        found = routes(self.ground, me.at, steps, walls | threatened if running else walls, threatened)
        for at in taken - {me.at}:
            found.pop(at, None)
        return found

    def steps(self, me: Fighter) -> list[Hex]:
        """The empty hexes next to someone who is free to take one step."""
        taken = self.taken()
        stuck = not me.speed or self.grappling(me)
        return [] if stuck else [at for at in self.ground[me.at] if at not in taken]

    def go(self, me: Fighter, how: str, path: tuple[Hex, ...], die: int = 0) -> None:
        if path:
            start, me.at = me.at, path[-1]
            if how != "pushed":
                me.moved, me.riding = True, me.mounted
            near = self.nearest(me)
            nearer = near is not None and distance(me.at, near.at) < distance(start, near.at)
            whom = near.number if near else None
            self.events.append(Moved(me.number, how, start, path, whom, nearer, die, me.routed))

    def choose_path(self, me: Fighter, how: str, paths: Paths) -> tuple[Hex, ...]:
        to = self.tactics.destination(self, me, how, paths)
        require(to in paths, "That hex cannot be reached.")
        return paths[to]

    def drop(self, me: Fighter, held: Held, at: Hex | None = None) -> None:
        me.person.let_go(held)
        self.dropped.setdefault(at or me.at, []).append(held)

    def loosen_holds(self) -> None:
        for each in self.fighters:
            holder = each.held_by
            if holder and not (holder.active and each.active and distance(holder.at, each.at) == 1):
                each.held_by = None
