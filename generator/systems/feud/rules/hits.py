"""What blows, tricks and mishaps do to a fighter on the field."""

from generator.systems.feud.rules.events import Hit, Note, Saved
from generator.systems.feud.rules.field import Field
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.gear import UNARMED
from generator.systems.feud.rules.hexes import Hex, around, distance
from generator.systems.feud.rules.kinds import WEIGHTS, Effect, Trick
from generator.systems.feud.rules.orders import require
from generator.systems.feud.rules.targets import striking
from generator.systems.feud.rules.traits import Held
from generator.systems.feud.rules.wounds import Blow, stun_save, wound


def land(
    field: Field,
    by: Fighter,
    victim: Fighter,
    weapon: str,
    blow: Blow,
    trick: bool = False,
    missile: bool = False,
    origin: Hex | None = None,
) -> None:
    if victim.person.bleeding is None:
        victim.bled_from = field.round
    hurt = wound(victim.person, blow, field.chance, field.tactics.reprieve)
    victim.take_stock()
    field.events.append(Hit(by.number, victim.number, weapon, hurt, missile))
    if not hurt.killed:
        for held in hurt.dropped:
            field.drop(victim, held)
        if hurt.knocked_back:
            _push(field, victim, origin or by.at)
        if hurt.floored:
            victim.fall()
        if trick:
            play_trick(field, by, victim)
        if (hurt.wear or hurt.tear) and not victim.stunned:
            check_stun(field, victim, "stun")
    field.loosen_holds()


def check_stun(field: Field, me: Fighter, against: str) -> None:
    if save := stun_save(me.person, field.chance):
        field.events.append(Saved(me.number, against, save))
        me.stunned = not save.passed
        if me.stunned:
            me.fall()


def play_trick(field: Field, by: Fighter, victim: Fighter) -> None:
    """The star of the duel table."""
    if possible := _open_tricks(field, by, victim):
        trick = field.tactics.trick(by, possible)
        require(trick in possible, "That trick cannot be played here.")
        _trick(field, by, victim, trick)


def pull_off(field: Field, by: Fighter, victim: Fighter, effect: Effect, blow: Blow, star: bool) -> None:
    """An improvised action has worked. An effect that cannot happen here is lost."""
    if effect in WEIGHTS:
        land(field, by, victim, UNARMED, blow._replace(weight=WEIGHTS.index(effect)), star)
        return
    if effect == "push":
        _push(field, victim, by.at)
        field.loosen_holds()
    elif trick := next((each for each in _open_tricks(field, by, victim) if each == effect), None):
        _trick(field, by, victim, trick)
    if star:
        play_trick(field, by, victim)


def _open_tricks(field: Field, by: Fighter, victim: Fighter) -> list[Trick]:
    free = not (field.grappling(victim) or field.grappling(by))
    offered: dict[Trick, object] = {
        "prone": not victim.prone,
        "disarm": striking(victim.person),
        "grapple": distance(by.at, victim.at) == 1 and victim.active and free,
    }
    return [trick for trick, allowed in offered.items() if allowed]


def _trick(field: Field, by: Fighter, victim: Fighter, trick: Trick) -> None:
    held = striking(victim.person)
    field.events.append(Note(by.number, trick, victim.number, held.weapon.id if held else ""))
    if trick == "prone":
        victim.fall()
    elif trick == "grapple":
        victim.held_by = by
    elif held:
        field.drop(victim, held)


def mishap(field: Field, me: Fighter, held: Held | None) -> None:
    die = field.chance.roll(6)
    if held is None or die in (3, 4):
        field.events.append(Note(me.number, "flounders" if me.prone else "slips", die=die))
        me.fall()
    elif die < 3:
        field.events.append(Note(me.number, "fumbles", item=held.weapon.id, die=die))
        field.drop(me, held)
    else:
        mark(field, me, held, 1, die)


def clash(field: Field, first: Fighter, one: Held, second: Fighter, other: Held) -> None:
    """A blocked blow marks the lighter item or, of two alike, the one in the weaker hand."""
    lead = one.weapon.heft - other.weapon.heft
    marks = abs(lead) or 1
    if lead := lead or first.person.stats["body"] - second.person.stats["body"]:
        mark(field, *((second, other) if lead > 0 else (first, one)), marks)


def mark(field: Field, owner: Fighter, held: Held, marks: int, die: int = 0) -> None:
    held.marks = min(field.rules.most_marks, held.marks + marks)
    broken = held.marks == field.rules.most_marks
    field.events.append(
        Note(owner.number, "breaks" if broken else "marked", None, held.weapon.id, held.marks, die)
    )
    if broken:
        owner.person.let_go(held)
        owner.take_stock()


def _push(field: Field, victim: Fighter, origin: Hex) -> None:
    to = max(around(victim.at), key=lambda at: distance(at, origin))
    if to in field.ground and to not in field.taken():
        field.go(victim, "pushed", (to,))
