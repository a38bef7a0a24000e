"""What happened in a fray. Reports are made from these alone. Fighters are named by roster number."""

from typing import NamedTuple

from generator.systems.feud.rules.duel_table import Outcome
from generator.systems.feud.rules.hexes import Hex
from generator.systems.feud.rules.kinds import Defence
from generator.systems.feud.rules.orders import Stunt
from generator.systems.feud.rules.rolls import Percentile, SaveRoll
from generator.systems.feud.rules.wounds import Wound

Burdens = dict[str, int]


class Turn(NamedTuple):
    who: int


class Moved(NamedTuple):
    who: int
    # walk, ride, crawl, run, charge, leave, flee, close or pushed.
    how: str
    start: Hex
    path: tuple[Hex, ...]
    # The nearest enemy when the move ended, and whether it brought them closer.
    near: int | None = None
    nearer: bool = False
    die: int = 0
    # They are hurt enough to want only the edge of the field.
    routed: bool = False


class Exchange(NamedTuple):
    who: int
    whom: int
    # strike, free, parting, fend, improvised, shoot or throw.
    how: str
    weapon: str
    attack: Percentile
    defence: Defence
    guard: str
    answer: Percentile | None
    outcome: Outcome
    # What lowered each side's target, in points.
    burdens: tuple[Burdens, Burdens]
    # What the attacker improvised, and what the defender did.
    stunt: Stunt | None = None
    ruse: Stunt | None = None
    # The defender was on the ground as it began.
    fallen: bool = False


class Hit(NamedTuple):
    who: int
    whom: int
    weapon: str
    wound: Wound
    missile: bool


class Saved(NamedTuple):
    who: int
    # initiative, stun, wake or dying.
    against: str
    save: SaveRoll
    reprieved: bool = False


class Struggle(NamedTuple):
    who: int
    whom: int
    mine: Percentile
    theirs: Percentile
    free: bool


class Note(NamedTuple):
    """Anything simpler. Its kind is the key of its phrase."""

    who: int
    kind: str
    whom: int | None = None
    item: str = ""
    number: int = 0
    # The die that decided it, if one did.
    die: int = 0
    # For someone left bleeding, the minutes until they must Save. Their `number` is only one roll of their fate.
    grace: int = 0


Event = Turn | Moved | Exchange | Hit | Saved | Struggle | Note


class Token(NamedTuple):
    at: Hex
    # standing, prone, stunned, dead or fled.
    state: str
    wear: int
    tear: int


class Round(NamedTuple):
    number: int
    events: tuple[Event, ...]
    # Everyone, as the round ended.
    tokens: tuple[Token, ...]
