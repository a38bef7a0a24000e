"""The first half of a turn."""

from generator.systems.feud.rules.attacks import can_strike, strike
from generator.systems.feud.rules.events import Note
from generator.systems.feud.rules.field import Field
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.hexes import distance
from generator.systems.feud.rules.orders import Move, require
from generator.systems.feud.rules.paths import Paths, one_step, routes
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.traits import Held

WHOLE_TURN = ("run", "flee", "quit")


def make_move(field: Field, me: Fighter, move: Move) -> None:
    person = me.person
    match move.kind:
        case "walk":
            require(is_free(field, me), "Only someone upright and unengaged can move freely.")
            how = "crawl" if me.prone else "ride" if me.mounted else "walk"
            field.go(me, how, field.choose_path(me, how, field.paths(me, me.speed)))
        case "run":
            require(is_free(field, me) and not me.prone, "Only someone upright and unengaged can run.")
            paths = field.paths(me, me.speed * field.rules.fray.run, running=True)
            field.go(me, "run", field.choose_path(me, "run", paths))
        case "leave":
            require(out := ways_out(field, me), "No step leads out of an enemy's reach.")
            assert out
            field.go(me, "leave", field.choose_path(me, "leave", out))
            me.disengaged = True
        case "flee":
            require(not me.prone and not field.grappling(me), "Nobody can flee while prone or grappling.")
            _flee(field, me)
        case "quit":
            require(
                is_free(field, me) and field.on_edge(me.at), "The field is left from its edge, unengaged."
            )
            me.fled = True
            field.events.append(Note(me.number, "quits"))
        case "stand":
            require(me.prone and not person.lame, "Standing up takes two legs.")
            me.prone, me.moved = False, True
            field.events.append(Note(me.number, "stands"))
        case "pick_up":
            _take(field, me, field.dropped.get(me.at, []), move.item, "picks_up")
        case "draw":
            _take(field, me, person.spare, move.item, "draws")


def is_free(field: Field, me: Fighter) -> bool:
    return not field.engagers(me) and bool(me.speed) and not field.grappling(me)


def ways_out(field: Field, me: Fighter) -> Paths | None:
    engagers = field.engagers(me)
    clear = (
        at for at in field.steps(me) if any(distance(at, each.at) > each.form.reach for each in engagers)
    )
    return one_step(me.at, clear)


def can_hold(person: Person, held: Held) -> bool:
    return held.marks < person.rules.most_marks and person.hands >= 1 + held.weapon.two_hands


def _take(field: Field, me: Fighter, source: list[Held], index: int, kind: str) -> None:
    """Whatever is in the way is stowed."""
    person = me.person
    require(not me.prone or person.lame, "Someone prone has to stand first.")
    require(0 <= index < len(source) and can_hold(person, source[index]), "There is no such thing to hold.")
    held = source.pop(index)
    slot, other = ("off_hand", "weapon") if held.weapon.shield else ("weapon", "off_hand")
    kept: Held | None = getattr(person, other)
    crowded = person.hands < 2 or held.weapon.two_hands or (kept and kept.weapon.two_hands)
    for name in (slot, other) if crowded else (slot,):
        if stowed := getattr(person, name):
            person.spare.append(stowed)
        setattr(person, name, None)
    setattr(person, slot, held)
    person.weigh()
    me.take_stock()
    me.moved = True
    field.events.append(Note(me.number, kind, item=held.weapon.id))


def _flee(field: Field, me: Fighter) -> None:
    die = field.rules.fray.charge.roll(field.chance).total
    # Not over the fallen, since any step may turn out to be the last.
    others = tuple((each.at, True, 0) for each in field.fighters if each is not me and each.present)
    path = field.choose_path(me, "flee", routes(field.size, me.at, die, others))
    field.events.append(Note(me.number, "flees", die=die))
    struck: list[Fighter] = []
    while True:
        here = me.at
        for enemy in field.engagers(me):
            if enemy not in struck and can_strike(enemy, me):
                struck.append(enemy)
                strike(field, enemy, me, "parting")
        if not path or not me.active or me.prone or me.at != here or field.grappling(me):
            return
        threatened = field.threatened(me)
        clear = next((index for index, at in enumerate(path) if at in threatened), len(path) - 1) + 1
        field.go(me, "flee", path[:clear])
        path = path[clear:]
