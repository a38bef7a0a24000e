"""How fighters choose when nobody is playing them. No dice are rolled here."""

from collections.abc import Sequence

from generator.systems.feud.rules.actions import can_charge, in_reach, ways_in
from generator.systems.feud.rules.attacks import can_shoot
from generator.systems.feud.rules.field import Field, Paths
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.gear import BANDAGES, LONG_REACH
from generator.systems.feud.rules.hexes import Hex, crow_flight, distance, nearest_distances
from generator.systems.feud.rules.kinds import Aim, Trick
from generator.systems.feud.rules.moves import can_hold, is_free, ways_out
from generator.systems.feud.rules.orders import Action, Move
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.targets import NO_GUARD, Guard, can_use

STAY, WAIT = Move("stay"), Action("wait")


class Automatic:
    def move(self, field: Field, me: Fighter) -> Move:
        if me.prone and not me.person.lame:
            return Move("stand")
        free, foe = is_free(field, me), field.nearest(me)
        if me.routed and not me.prone and not field.grappling(me):
            return Move("flee" if not free else "quit" if field.on_edge(me.at) else "run")
        if rearm := _rearm(field, me):
            return rearm
        if _is_shooter(me):
            if not free:
                return Move("leave") if ways_out(field, me) else STAY
            held = me.person.weapon
            return STAY if not foe or can_shoot(me, foe) or (held and held.unloaded) else Move("walk")
        if not free and _stuck(field, me):
            return Move("leave")
        if not free or not foe or in_reach(field, me) or _patient(field, me):
            return STAY
        gap = distance(me.at, foe.at) - me.reach
        return Move("run" if not me.prone and gap > me.speed + field.rules.fray.charge.highest else "walk")

    def act(self, field: Field, me: Fighter) -> Action:
        person, engagers, foe = me.person, field.engagers(me), field.nearest(me)
        if me.held_by and person.stats["body"] >= me.held_by.person.stats["body"]:
            return Action("break_free")
        if not engagers:
            if patient := _patient(field, me):
                return Action("bandage", patient.number)
            helpless = [each for each in field.beside(me) if each.stunned and each.side != me.side]
            if helpless and person.habits.ruthless:
                return Action("execute", helpless[0].number)
        if foe and (shot := _missile_action(field, me, foe, bool(engagers))):
            return shot
        if targets := in_reach(field, me):
            return Action("strike", self.victim(field, me, targets).number)
        if pike := next((each for each in engagers if ways_in(field, me, each)), None):
            return Action("close", pike.number)
        return Action("charge") if can_charge(field, me) and not _is_shooter(me) else WAIT

    def destination(self, field: Field, me: Fighter, how: str, paths: Paths) -> Hex:
        foes = [each.at for each in field.enemies(me)]
        gaps = nearest_distances(paths, foes)
        if how == "leave":
            return max(paths, key=gaps.__getitem__)
        if how == "flee" or (how == "run" and me.routed):
            return max(paths, key=lambda at: (gaps[at] > 2 and field.on_edge(at), gaps[at]))
        close_enough = max(me.reach, min(gaps.values()))
        taken = field.taken() - {me.at}

        def held_off(at: Hex) -> bool:
            """At the point of a long weapon, with a body in the only hex that leads in."""
            ways = (step for step in field.ground[at] if step not in taken)
            return gaps[at] == LONG_REACH > me.reach and not any(
                distance(step, foe) == 1 for step in ways for foe in foes
            )

        return min(
            (at for at in paths if gaps[at] <= close_enough),
            key=lambda at: (held_off(at), len(paths[at]), min(crow_flight(at, foe) for foe in foes)),
        )

    def victim(self, field: Field, me: Fighter, among: Sequence[Fighter]) -> Fighter:
        return min(among, key=lambda each: distance(me.at, each.at))

    def guard(self, field: Field, me: Fighter, guards: Sequence[Guard]) -> Guard:
        habit = me.person.habits.defence
        if habit == "none":
            return NO_GUARD
        liked = [each for each in guards if each.defence == habit]
        # Dodge is listed first, so it wins a tie.
        return max(
            liked or (each for each in guards if each.defence != "counter"), key=lambda each: each.target
        )

    def aim(self, me: Fighter) -> Aim:
        return me.person.habits.aim

    def trick(self, me: Fighter, possible: Sequence[Trick]) -> Trick:
        return me.person.habits.trick if me.person.habits.trick in possible else possible[0]

    def reprieve(self, person: Person) -> bool:
        return True


def _stuck(field: Field, me: Fighter) -> bool:
    """Engaged with nobody to strike and no way in, but able to step back and come again."""
    if in_reach(field, me) or any(ways_in(field, me, each) for each in field.engagers(me)):
        return False
    return bool(ways_out(field, me))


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
    usable = (
        can_hold(person, each) and not (each.weapon.shoots or each.weapon.shield) for each in person.spare
    )
    return next((index for index, good in enumerate(usable) if good), None)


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


def _missile_action(field: Field, me: Fighter, foe: Fighter, engaged: bool) -> Action | None:
    held = me.person.weapon
    if not held or not (missile := held.weapon.missile):
        return None
    if _is_shooter(me):
        if held.unloaded:
            return None if engaged else Action("reload")
        if not can_shoot(me, foe):
            return None
        last_shot = me.person.pack.get(missile.row.ammunition) == 1 and not me.moved
        charge = missile.row.charge_after and last_shot and can_charge(field, me)
        return Action("shoot_and_charge" if charge else "shoot", foe.number)
    # Nobody throws their only weapon, or throws it at someone whom they could strike.
    if engaged or _sidearm(me.person) is None or in_reach(field, me) or not can_shoot(me, foe):
        return None
    if distance(me.at, foe.at) > missile.range(me.person.stats["body"]):
        return None
    charge = missile.row.charge_throw is not None and can_charge(field, me)
    return Action("throw_and_charge" if charge else "shoot", foe.number)
