"""The course of a fray, from initiative to the binding of wounds."""

from typing import Literal

from generator.systems.feud.rules.actions import staunch, take_action
from generator.systems.feud.rules.bleeding import clock, lose_minute, minutes_left, minutes_of_grace
from generator.systems.feud.rules.events import Note, Saved
from generator.systems.feud.rules.field import Field
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.gear import BANDAGES
from generator.systems.feud.rules.hits import check_stun
from generator.systems.feud.rules.moves import WHOLE_TURN, make_move

Ending = Literal["victory", "defeat", "mutual", "unfinished"]


def ending(field: Field) -> Ending | None:
    standing = [False, False]
    for each in field.fighters:
        standing[each.side] = standing[each.side] or each.active
    party, foes = standing
    if party and foes:
        return None
    return "victory" if party else "defeat" if foes else "mutual"


def is_over(field: Field) -> bool:
    return ending(field) is not None or field.round >= field.rules.fray.most_rounds


def play_out(field: Field) -> Ending:
    """For a fray of which nothing matters but how it ends."""
    while not is_over(field):
        play_round(field)
    bind_wounds(field)
    return ending(field) or "unfinished"


def play_round(field: Field) -> None:
    """Of a fray that is not over. The first call rolls initiative."""
    if not field.order:
        field.order = _initiative(field)
        return
    field.round += 1
    for number in field.order:
        if (me := field.fighters[number]).present:
            take_turn(field, me)
            if ending(field):
                break
    else:
        bleed(field)
    field.turn = None


def take_turn(field: Field, me: Fighter) -> None:
    field.begin_turn(me)
    me.free_attack = True
    if me.stunned:
        check_stun(field, me, "wake")
    if not me.stunned:
        move = field.tactics.move(field, me)
        if move.kind != "stay":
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


def _initiative(field: Field) -> tuple[int, ...]:
    fray, places = field.rules.fray, {}
    for me in field.fighters:
        places[me.number] = 1
        if me.side == 0:
            save = me.person.general_save(
                field.chance, fray.initiative, fray.initiative_dice[field.surprise], "initiative"
            )
            field.events.append(Saved(me.number, "initiative", save))
            places[me.number] = 0 if save.passed else 2
    return tuple(sorted(places, key=places.__getitem__))


def bind_wounds(field: Field) -> None:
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
