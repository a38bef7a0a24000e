"""What happened in a battle. Reports are written from this, and never work a rule out again."""

from dataclasses import dataclass, field

from generator.engine.cards import Card
from generator.systems.hwaet.rules.arena import ActionRoll, Note
from generator.systems.hwaet.rules.ledger import Change, Ledger
from generator.systems.hwaet.rules.matchup import Face
from generator.systems.hwaet.rules.state import State


@dataclass(frozen=True)
class Rolled:
    roll: ActionRoll
    face: int
    stat_value: int
    total: int
    target: int

    @property
    def success(self) -> bool:
        return self.total >= self.target


@dataclass(frozen=True)
class Tested:
    stat: int
    face: int
    stat_value: int
    target: int

    @property
    def success(self) -> bool:
        return self.face + self.stat_value >= self.target


@dataclass(frozen=True)
class Chose:
    action: str


@dataclass(frozen=True)
class Spent:
    bonus: str
    damage: int


@dataclass(frozen=True)
class Changed:
    change: Change
    before: Ledger
    after: Ledger


Event = Note | Rolled | Tested | Chose | Spent | Changed


@dataclass
class PlayedRound:
    number: int
    # As the round ended. The state is None once the battle is over.
    ledger: Ledger
    state: State | None = None
    action: str | None = None
    card: Card | None = None
    discarded: Card | None = None
    bonus: str | None = None
    # The action's roll, then its reroll if there was one.
    rolls: list[Rolled] = field(default_factory=list)
    # Every other die, in the order rolled.
    dice: list[int] = field(default_factory=list)
    # The arena's answer to each question of the round, in order.
    answers: list[int | bool | str | Face] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
