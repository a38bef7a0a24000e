"""The state of a fray: who stands where, and who threatens whom."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from generator.engine.chance import Chance
from generator.systems.feud.rules.events import Event, Moved, Turn
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.hexes import Hex, distance, grid, within
from generator.systems.feud.rules.kinds import Aim, Surprise, Trick
from generator.systems.feud.rules.orders import Action, Move, require
from generator.systems.feud.rules.paths import Paths, routes
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.rolls import Percentile, roll_test
from generator.systems.feud.rules.schema import Rules
from generator.systems.feud.rules.targets import Guard
from generator.systems.feud.rules.traits import Held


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


class Field:
    def __init__(
        self, rules: Rules, fighters: list[Fighter], surprise: Surprise, chance: Chance, tactics: Tactics
    ) -> None:
        self.rules, self.fighters, self.surprise = rules, fighters, surprise
        self.chance, self.tactics = chance, tactics
        # Whether anyone will read the events. If not, the commonest are left out.
        self.told = True
        self.size = rules.fray.width, rules.fray.height
        # By side, everyone on the other.
        self.opposing: tuple[list[Fighter], list[Fighter]] = [], []
        for each in fighters:
            self.opposing[1 - each.side].append(each)
        self.round = 0
        # Roster numbers in the order of their turns, once initiative is rolled.
        self.order: tuple[int, ...] = ()
        # Whose turn it is, by roster number. Between rounds it is nobody's.
        self.turn: int | None = None
        self.events: list[Event] = []
        self.dropped: dict[Hex, list[Held]] = {}

    @property
    def ground(self) -> Mapping[Hex, tuple[Hex, ...]]:
        return grid(*self.size)

    def fork(self, chance: Chance, tactics: Tactics) -> "Field":
        """The same fray from the end of this round on, untold and with other dice. This one is left as it is."""
        twin = Field(self.rules, [each.copy() for each in self.fighters], self.surprise, chance, tactics)
        for each in twin.fighters:
            each.held_by = each.held_by and twin.fighters[each.held_by.number]
        twin.told, twin.round, twin.order = False, self.round, self.order
        for at, pile in self.dropped.items():
            twin.dropped[at] = [each.copy() for each in pile]
        return twin

    def begin_turn(self, me: Fighter) -> None:
        self.turn = me.number
        if self.told:
            self.events.append(Turn(me.number))

    def test(self, me: Fighter, target: int) -> Percentile:
        return roll_test(self.rules.test, self.chance, target, me.flip)

    def enemies(self, me: Fighter) -> list[Fighter]:
        return [each for each in self.opposing[me.side] if each.active]

    def nearest(self, me: Fighter) -> Fighter | None:
        enemies = self.enemies(me)
        return closest(me, enemies) if enemies else None

    def engagers(self, me: Fighter) -> list[Fighter]:
        found = []
        for each in self.opposing[me.side]:
            if distance(me.at, each.at) <= each.form.reach and each.active:
                found.append(each)
        return found

    def beside(self, me: Fighter) -> list[Fighter]:
        return [each for each in self.fighters if distance(me.at, each.at) == 1 and each.present]

    def grappling(self, me: Fighter) -> bool:
        return me.held_by is not None or me in [each.held_by for each in self.fighters]

    def taken(self) -> set[Hex]:
        return {each.at for each in self.fighters if each.present}

    def on_edge(self, at: Hex) -> bool:
        return len(self.ground[at]) < 6

    def threatened(self, me: Fighter) -> set[Hex]:
        return {at for each in self.enemies(me) for at in within(each.at, each.form.reach)}

    def paths(self, me: Fighter, steps: int, running: bool = False) -> Paths:
        """Where a move can end. It passes over the fallen, and stops on entering an enemy's reach."""
        others = [
            (each.at, not each.prone, each.form.reach if each.side != me.side and each.active else 0)
            for each in self.fighters
            if each is not me and each.present
        ]
        return routes(self.size, me.at, steps, tuple(others), running)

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
            if self.told:
                near = self.nearest(me)
                nearer = near is not None and distance(me.at, near.at) < distance(start, near.at)
                whom = near.number if near else None
                self.events.append(Moved(me.number, how, start, path, whom, nearer, die, me.form.routed))

    def choose_path(self, me: Fighter, how: str, paths: Paths) -> tuple[Hex, ...]:
        to = self.tactics.destination(self, me, how, paths)
        require(to in paths, "That hex cannot be reached.")
        return paths[to]

    def drop(self, me: Fighter, held: Held, at: Hex | None = None) -> None:
        me.person.let_go(held)
        me.take_stock()
        self.dropped.setdefault(at or me.at, []).append(held)

    def loosen_holds(self) -> None:
        for each in self.fighters:
            holder = each.held_by
            if holder and not (holder.active and each.active and distance(holder.at, each.at) == 1):
                each.held_by = None


def closest(me: Fighter, among: Sequence[Fighter]) -> Fighter:
    """The first of those who are nearest."""
    return min(among, key=lambda each: distance(me.at, each.at)) if len(among) > 1 else among[0]
