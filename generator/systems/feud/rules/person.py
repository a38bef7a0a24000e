"""A hero or a foe, and the numbers that follow from their stats, load and wounds."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from generator.engine.chance import Chance
from generator.systems.feud.rules.gear import Armour, Gear, Helm, Supply
from generator.systems.feud.rules.kinds import Harm, Stat, half_up, halved
from generator.systems.feud.rules.rolls import Causes, SaveRoll, roll_save
from generator.systems.feud.rules.schema import Rules
from generator.systems.feud.rules.traits import LOST_ARMS, LOST_LEGS, Habits, Held, Injury, Oath, Reputation

Hand = Literal["weapon", "off_hand"]
HANDS: tuple[Hand, ...] = ("weapon", "off_hand")


class Cover(NamedTuple):
    ac: int
    bare: bool


@dataclass(eq=False)
class Person:
    rules: Rules = field(repr=False)
    gear: Gear = field(repr=False)
    name: str
    stats: dict[Stat, int]
    # A foe's kind, such as "Outlaw".
    role: str = ""
    icon: str = ""
    past: str = ""
    awe: int = 0
    xp: int = 0
    silver: int = 0
    weapon: Held | None = None
    off_hand: Held | None = None
    spare: list[Held] = field(default_factory=list)
    armour: Armour | None = None
    helm: Helm | None = None
    liner: Helm | None = None
    mount: Supply | None = None
    # Single pieces by supply id: 17 arrows, not one sheaf.
    pack: dict[str, int] = field(default_factory=dict)
    wear: int = 0
    injuries: list[Injury] = field(default_factory=list)
    # Whole minutes since the wound, or None if they are not bleeding.
    bleeding: int | None = None
    reputations: list[Reputation] = field(default_factory=list)
    oath: Oath | None = None
    last_risk: int = 0
    rested: bool = False
    dead: bool = False
    habits: Habits = field(default_factory=Habits)
    # The load rounded. Exact sums are slow, so call `weigh` after any change of gear.
    load: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        self.weigh()

    def copy(self) -> "Person":
        twin = object.__new__(Person)
        twin.__dict__ = self.__dict__.copy()
        twin.weapon = self.weapon and self.weapon.copy()
        twin.off_hand = self.off_hand and self.off_hand.copy()
        twin.spare, twin.pack = [each.copy() for each in self.spare], dict(self.pack)
        twin.injuries, twin.reputations = list(self.injuries), list(self.reputations)
        return twin

    @property
    def in_hand(self) -> list[Held]:
        return [each for each in (self.weapon, self.off_hand) if each]

    def held_in(self, hand: Hand | None) -> Held | None:
        return self.weapon if hand == "weapon" else self.off_hand if hand else None

    @property
    def exact_load(self) -> Fraction:
        loads = [each.weapon.load for each in (*self.in_hand, *self.spare)]
        loads += [each.load for each in (self.armour, self.helm, self.liner) if each]
        loads += map(self.supply_load, self.pack)
        # Reduced once, at the end: adding fractions reduces each sum.
        above, below = self.silver, self.rules.coins_per_load
        for top, bottom in map(Fraction.as_integer_ratio, loads):
            above, below = above * bottom + top * below, below * bottom
        return Fraction(above, below)

    def supply_load(self, key: str) -> Fraction:
        """A bundle weighs the same until its last piece is gone."""
        supply = self.gear.supplies[key]
        return supply.load * -(-self.pack[key] // supply.bundle)

    def weigh(self) -> None:
        self.load = half_up(self.exact_load)

    def use(self, supply: str) -> None:
        self.pack[supply] -= 1
        if self.pack[supply] % self.gear.supplies[supply].bundle == 0:
            self.pack = {key: count for key, count in self.pack.items() if count}
            self.weigh()

    def let_go(self, held: Held) -> None:
        self.weapon = None if held is self.weapon else self.weapon
        self.off_hand = None if held is self.off_hand else self.off_hand
        self.weigh()

    @property
    def known_for(self) -> list[Reputation]:
        """Their reputations, and any that comes with their helm."""
        if self.helm and self.helm.reputation:
            return [*self.reputations, Reputation.known(self.rules, self.helm.reputation)]
        return self.reputations

    def fame(self, *tags: str) -> int:
        total = 0
        for each in self.known_for:
            total += each.shift(tags)
        return total

    @property
    def hands(self) -> int:
        return 2 - sum([each.id in LOST_ARMS for each in self.reputations]) if self.reputations else 2

    @property
    def lame(self) -> bool:
        return any(each.id in LOST_LEGS for each in self.reputations)

    @property
    def tear(self) -> int:
        return sum([each.marks for each in self.injuries]) if self.injuries else 0

    @property
    def felt_tear(self) -> int:
        return sum([each.marks for each in self.injuries if not each.treated]) if self.injuries else 0

    @property
    def weary_step(self) -> int:
        return max(1, halved(self.stats["grit"] + self.fame("load")))

    @property
    def weary(self) -> int:
        return min(self.rules.most_marks, (self.load + self.wear) // self.weary_step)

    @property
    def speed(self) -> int:
        return max(1, halved(self.stats["move"]) + self.fame("spd"))

    def cover(self, head: bool, harm: Harm) -> Cover:
        if not head:
            return Cover(self.armour.against(harm), False) if self.armour else Cover(0, True)
        helms = [each.piece.against(harm) for each in (self.helm, self.liner) if each]
        return Cover(sum(helms), not helms)

    def hindrance(self, stat: Stat | None, *tags: str) -> Causes:
        """In Marks. Weary touches only the rolls of a stat, and Tear every roll."""
        about, fame = (*tags, stat) if stat else tags, []
        for each in self.known_for:
            if shift := each.shift(about):
                fame.append((each.name, -shift))
        return Causes(self.felt_tear, self.weary if stat else 0, tuple(fame))

    def target(self, stat: Stat, *tags: str) -> int:
        return (self.stats[stat] - self.hindrance(stat, *tags).penalty) * self.rules.test.per_point

    def general_target(self, value: int, *tags: str) -> int:
        return (value + self.awe - self.hindrance(None, *tags).penalty) * self.rules.test.per_point

    def save_terms(self, stat: Stat | None, value: int, *tags: str) -> tuple[int, Causes]:
        """The number to roll under and what is added to the dice, for a stat or else a difficulty's value."""
        return self.stats[stat] if stat else value + self.awe, self.hindrance(stat, *tags)

    def save(self, chance: Chance, stat: Stat, dice: int, *tags: str) -> SaveRoll:
        return roll_save(chance, dice, *self.save_terms(stat, 0, *tags))

    def general_save(self, chance: Chance, value: int, dice: int, *tags: str) -> SaveRoll:
        return roll_save(chance, dice, *self.save_terms(None, value, *tags))

    def spend_awe(self) -> bool:
        if self.awe < 1:
            return False
        self.awe -= 1
        return True
