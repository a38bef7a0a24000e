"""The second half of a turn."""

from generator.systems.feud.rules.attacks import can_strike, shoot, strike
from generator.systems.feud.rules.bleeding import bind
from generator.systems.feud.rules.events import Note, Struggle
from generator.systems.feud.rules.field import Field
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.gear import BANDAGES
from generator.systems.feud.rules.hexes import distance
from generator.systems.feud.rules.moves import is_free
from generator.systems.feud.rules.orders import Action, require
from generator.systems.feud.rules.paths import Paths, one_step
from generator.systems.feud.rules.price_lists import RangedRow
from generator.systems.feud.rules.rolls import feud
from generator.systems.feud.rules.traits import Held


def take_action(field: Field, me: Fighter, action: Action) -> None:
    require(0 <= action.whom < len(field.fighters), "There is no such fighter.")
    kind, other, held = action.kind, field.fighters[action.whom], me.person.weapon
    if kind in ("charge", "throw_and_charge", "shoot_and_charge"):
        require(can_charge(field, me), "A charge starts upright and unengaged, and never follows leaving.")
    if other.side == me.side:
        require(kind in ("wait", "charge", "reload", "bandage", "break_free"), "That is a friend.")
    match kind:
        case "strike":
            require(can_strike(me, other), "That enemy is out of reach.")
            strike(field, me, other)
        case "improvise":
            require(action.stunt and can_strike(me, other), "An improvised attack needs an enemy in reach.")
            strike(field, me, other, "improvised", action.stunt)
        case "close":
            require(ways_in(field, me, other), "Closing in is for those held off by a longer weapon.")
            _close(field, me, other)
        case "charge":
            _charge(field, me)
        case "throw_and_charge":
            row = _missile_row(held)
            require(row and row.charge_throw is not None, "That cannot be thrown in a charge.")
            shoot(field, me, other, (row and row.charge_throw) or 0, charging=True)
            _charge(field, me)
        case "shoot":
            shoot(field, me, other)
        case "shoot_and_charge":
            row = _missile_row(held)
            require(row and row.charge_after, "That weapon allows no charge after a shot.")
            shoot(field, me, other, charging=True)
            _charge(field, me)
        case "reload":
            require(held and held.unloaded, "There is nothing to load.")
            assert held
            held.unloaded -= 1
            field.events.append(
                Note(me.number, "reloading" if held.unloaded else "reloads", item=held.weapon.id)
            )
        case "bandage":
            require(
                _within_arm(me, other) and other.person.bleeding is not None, "Nobody in reach is bleeding."
            )
            require(BANDAGES in me.person.pack, "That takes a bandage.")
            staunch(field, me, other)
        case "execute":
            require(_within_arm(me, other) and other.stunned, "Only a stunned neighbour can be finished off.")
            other.person.dead = True
            field.events.append(Note(me.number, "executes", other.number))
        case "break_free":
            require(me.held_by, "There is no hold to break.")
            _break_free(field, me)


def _missile_row(held: Held | None) -> RangedRow | None:
    return held.weapon.missile.row if held and held.weapon.missile else None


def _within_arm(me: Fighter, other: Fighter) -> bool:
    return other.present and distance(me.at, other.at) <= 1


def can_charge(field: Field, me: Fighter) -> bool:
    return not (me.prone or me.disengaged) and is_free(field, me)


def in_reach(field: Field, me: Fighter) -> list[Fighter]:
    found = []
    for each in field.opposing[me.side]:
        if can_strike(me, each) and not each.stunned:
            found.append(each)
    return found


def ways_in(field: Field, me: Fighter, engager: Fighter) -> Paths | None:
    if engager not in field.engagers(me) or in_reach(field, me):
        return None
    return _nearer(field, me, engager)


def staunch(field: Field, me: Fighter, patient: Fighter) -> None:
    bind(patient.person, me.person)
    me.take_stock()
    field.events.append(Note(me.number, "binds_self" if patient is me else "binds", patient.number))


def _nearer(field: Field, me: Fighter, other: Fighter) -> Paths | None:
    gap = distance(me.at, other.at)
    return one_step(me.at, (at for at in field.steps(me) if distance(at, other.at) < gap))


def _charge(field: Field, me: Fighter) -> None:
    if not field.enemies(me):
        return
    die = field.rules.fray.charge.roll(field.chance).total
    if path := field.choose_path(me, "charge", field.paths(me, die)):
        field.go(me, "charge", path, die)
    else:
        field.events.append(Note(me.number, "balked", die=die))
    if targets := in_reach(field, me):
        strike(field, me, field.tactics.victim(field, me, targets))
    elif engagers := [each for each in field.engagers(me) if ways_in(field, me, each)]:
        _close(field, me, field.tactics.victim(field, me, engagers))


def _close(field: Field, me: Fighter, engager: Fighter) -> None:
    if can_strike(engager, me):
        strike(field, engager, me, "fend")
    if me.active and (paths := _nearer(field, me, engager)):
        field.go(me, "close", field.choose_path(me, "close", paths))
        if can_strike(me, engager):
            strike(field, me, engager)


def _break_free(field: Field, me: Fighter) -> None:
    holder = me.held_by
    assert holder
    mine, theirs = (field.test(each, each.person.target("body", "grapple")) for each in (me, holder))
    free = feud(mine.grade, theirs.grade) == "first"
    field.events.append(Struggle(me.number, holder.number, mine, theirs, free))
    if free:
        me.held_by = None
