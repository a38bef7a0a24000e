"""How fighters choose when nobody is playing them. No dice are rolled here."""

from collections.abc import Sequence
from functools import lru_cache

from generator.systems.feud.rules.actions import can_charge, in_reach, ways_in
from generator.systems.feud.rules.attacks import can_shoot
from generator.systems.feud.rules.field import Field, closest
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.gear import BANDAGES, LONG_REACH
from generator.systems.feud.rules.hexes import Hex, Size, crow_flight, distance, grid, nearest_distances
from generator.systems.feud.rules.kinds import Aim, Trick
from generator.systems.feud.rules.moves import can_hold, is_free, ways_out
from generator.systems.feud.rules.orders import Action, Move
from generator.systems.feud.rules.paths import REMEMBERED, Paths
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.targets import NO_GUARD, Guard, can_use

STAY, WAIT = Move("stay"), Action("wait")


class Automatic:
    def move(self, field: Field, me: Fighter) -> Move:
        if me.prone and not me.form.lame:
            return Move("stand")
        free = is_free(field, me)
        if me.form.routed and not me.prone and not field.grappling(me):
            return Move("flee" if not free else "quit" if field.on_edge(me.at) else "run")
        if rearm := _rearm(field, me):
            return rearm
        if not free:
            wants_room = _is_shooter(me) or _held_off(field, me)
            return Move("leave") if wants_room and ways_out(field, me) else STAY
        foe, held = field.nearest(me), me.person.weapon
        if _is_shooter(me):
            return STAY if not foe or can_shoot(me, foe) or (held and held.unloaded) else Move("walk")
        if not foe or in_reach(field, me) or _patient(field, me):
            return STAY
        gap = distance(me.at, foe.at) - me.form.reach
        return Move("run" if not me.prone and gap > me.speed + field.rules.fray.charge.highest else "walk")

    def act(self, field: Field, me: Fighter) -> Action:
        person, engagers = me.person, field.engagers(me)
        if me.held_by and person.stats["body"] >= me.held_by.person.stats["body"]:
            return Action("break_free")
        if not engagers:
            if patient := _patient(field, me):
                return Action("bandage", patient.number)
            beside = field.beside(me) if person.habits.ruthless else []
            if helpless := [each for each in beside if each.stunned and each.side != me.side]:
                return Action("execute", helpless[0].number)
        if shot := _missile_action(field, me, bool(engagers)):
            return shot
        if targets := in_reach(field, me):
            return Action("strike", self.victim(field, me, targets).number)
        if pike := next((each for each in engagers if ways_in(field, me, each)), None):
            return Action("close", pike.number)
        return Action("charge") if can_charge(field, me) and not _is_shooter(me) else WAIT

    def destination(self, field: Field, me: Fighter, how: str, paths: Paths) -> Hex:
        foes = tuple([each.at for each in field.enemies(me)])
        if how not in ("leave", "flee") and not (how == "run" and me.form.routed):
            return _approach(paths, foes, me.form.reach, frozenset(field.taken() - {me.at}), field.size)
        gaps = nearest_distances(field.size, paths, foes)
        if how == "leave":
            return max(paths, key=gaps.__getitem__)
        return max(paths, key=lambda at: (gaps[at] > 2 and field.on_edge(at), gaps[at]))

    def victim(self, field: Field, me: Fighter, among: Sequence[Fighter]) -> Fighter:
        return closest(me, among)

    def guard(self, field: Field, me: Fighter, guards: Sequence[Guard]) -> Guard:
        habit = me.person.habits.defence
        if habit == "none":
            return NO_GUARD
        liked = habit != "best" and [each for each in guards if each.defence == habit]
        # Dodge is listed first, so it wins a tie.
        best = (liked or guards)[0]
        for each in liked or guards:
            if each.target > best.target and (liked or each.defence != "counter"):
                best = each
        return best

    def aim(self, me: Fighter) -> Aim:
        return me.person.habits.aim

    def trick(self, me: Fighter, possible: Sequence[Trick]) -> Trick:
        return me.person.habits.trick if me.person.habits.trick in possible else possible[0]

    def reprieve(self, person: Person) -> bool:
        return True


@lru_cache(REMEMBERED)
def _approach(paths: Paths, foes: tuple[Hex, ...], reach: int, taken: frozenset[Hex], size: Size) -> Hex:
    gaps, ground = nearest_distances(size, paths, foes), grid(*size)
    close_enough = max(reach, min(gaps.values()))

    def is_barred(at: Hex) -> bool:
        """At the point of a long weapon, with a body in the only hex that leads in."""
        ways = (step for step in ground[at] if step not in taken)
        return gaps[at] == LONG_REACH > reach and not any(
            distance(step, foe) == 1 for step in ways for foe in foes
        )

    return min(
        (at for at, gap in gaps.items() if gap <= close_enough),
        key=lambda at: (is_barred(at), len(paths[at]), min([crow_flight(at, foe) for foe in foes])),
    )


def _held_off(field: Field, me: Fighter) -> bool:
    """With nobody to strike and no way in."""
    return not in_reach(field, me) and not any(ways_in(field, me, each) for each in field.engagers(me))


def _is_shooter(me: Fighter) -> bool:
    held = me.person.weapon
    return bool(held and held.weapon.shoots and can_use(me.person, held))


def _patient(field: Field, me: Fighter) -> Fighter | None:
    """Someone to bandage, once a minute's blood has been lost."""
    if BANDAGES not in me.person.pack:
        return None
    friends = (each for each in (me, *field.beside(me)) if each.side == me.side)
    return next((each for each in friends if each.person.bleeding), None)


def _sidearm(person: Person) -> int | None:
    for index, held in enumerate(person.spare):
        if can_hold(person, held) and not (held.weapon.shoots or held.weapon.shield):
            return index
    return None


def _rearm(field: Field, me: Fighter) -> Move | None:
    person = me.person
    for index, held in enumerate(field.dropped.get(me.at, ())):
        if held.weapon.shield:
            wanted = (
                not person.off_hand
                and person.hands == 2
                and not (person.weapon and person.weapon.weapon.two_hands)
            )
        else:
            wanted = not person.weapon
        if wanted and can_hold(person, held):
            return Move("pick_up", index)
    main = person.weapon
    if main and not (main.weapon.shoots and (field.engagers(me) or not can_use(person, main))):
        return None
    sidearm = _sidearm(person)
    return None if sidearm is None else Move("draw", sidearm)


def _missile_action(field: Field, me: Fighter, engaged: bool) -> Action | None:
    held = me.person.weapon
    if not held or not (missile := held.weapon.missile):
        return None
    shooter = _is_shooter(me)
    # Nobody throws their only weapon, or throws it at someone whom they could strike.
    if not shooter and (engaged or _sidearm(me.person) is None or in_reach(field, me)):
        return None
    if not (foe := field.nearest(me)):
        return None
    if shooter:
        if held.unloaded:
            return None if engaged else Action("reload")
        if not can_shoot(me, foe):
            return None
        last_shot = me.person.pack.get(missile.row.ammunition) == 1 and not me.moved
        charge = missile.row.charge_after and last_shot and can_charge(field, me)
        return Action("shoot_and_charge" if charge else "shoot", foe.number)
    if not can_shoot(me, foe) or distance(me.at, foe.at) > missile.range(me.person.stats["body"]):
        return None
    charge = missile.row.charge_throw is not None and can_charge(field, me)
    return Action("throw_and_charge" if charge else "shoot", foe.number)
