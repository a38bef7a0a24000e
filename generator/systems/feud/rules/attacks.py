"""One attack and its answer: a Strike, a shot or a throw."""

from generator.engine.chance import pick
from generator.systems.feud.rules.duel_table import WILD, Outcome, melee_outcome, shot_outcome
from generator.systems.feud.rules.events import Burdens, Exchange, Note
from generator.systems.feud.rules.field import Field
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.gear import Weapon
from generator.systems.feud.rules.hexes import distance
from generator.systems.feud.rules.hits import clash, land, mishap, play_trick, pull_off
from generator.systems.feud.rules.kinds import WEIGHTS, Aim
from generator.systems.feud.rules.orders import Stunt, require
from generator.systems.feud.rules.rolls import Percentile
from generator.systems.feud.rules.targets import (
    NO_GUARD,
    Guard,
    can_use,
    extra_bands,
    shot_target,
    striking,
    stunt_target,
    wielded,
)
from generator.systems.feud.rules.wounds import Blow


def can_strike(me: Fighter, other: Fighter) -> bool:
    return distance(me.at, other.at) <= me.form.reach and me.active and other.present


def strike(field: Field, me: Fighter, foe: Fighter, how: str = "strike", stunt: Stunt | None = None) -> None:
    held = None if stunt else striking(me.person)
    weapon, aim = wielded(me.person, held), field.tactics.aim(me)
    guard = NO_GUARD if how == "parting" else _choose_guard(field, foe, me, weapon)
    target = stunt_target(me.person, stunt, "attack") if stunt else me.form.strike_target
    attack, (answer, crowd) = field.test(me, target), _answer(field, foe, guard)
    outcome = melee_outcome(field.rules, attack.grade, answer and answer.grade, guard.defence == "counter")
    cell, raised = outcome.cell, foe.person.held_in(guard.hand)
    parry = wielded(foe.person, raised)
    if field.told:
        _tell(field, me, foe, how, weapon, attack, guard, answer, outcome, {}, crowd, stunt)
    if cell.mishap:
        if cell.side != "Def":
            mishap(field, me, held)
        if cell.side != "Atk":
            mishap(field, foe, raised)
    elif outcome.attacker_hits or outcome.defender_hits:
        # Both blows are settled before either lands, so that neither wound changes the other.
        mine, foe_at = _blow(me, weapon, outcome, aim), foe.at
        theirs = _blow(foe, parry, outcome, "none") if outcome.defender_hits else None
        if outcome.attacker_hits and stunt:
            pull_off(field, me, foe, stunt.effect, mine, cell.trick)
        elif outcome.attacker_hits:
            land(field, me, foe, weapon.id, mine, cell.trick)
        if theirs:
            land(field, foe, me, parry.id, theirs, cell.trick, origin=foe_at)
    elif cell.side == "Def" and answer:
        if guard.defence == "block" and held and raised:
            clash(field, me, held, foe, raised)
        if guard.stunt:
            pull_off(field, foe, me, guard.stunt.effect, Blow(0, parry.harm), cell.trick)
        elif cell.trick:
            play_trick(field, foe, me)
        if cell.strong and me.present:
            _free_attack(field, foe, me)


def _free_attack(field: Field, me: Fighter, foe: Fighter) -> None:
    if me.free_attack and can_strike(me, foe):
        me.free_attack = False
        strike(field, me, foe, "free")
    else:
        field.events.append(Note(me.number, "free_short" if me.free_attack else "free_spent", foe.number))


def can_shoot(me: Fighter, foe: Fighter) -> bool:
    held = me.person.weapon
    if not (held and held.weapon.missile and not held.unloaded and can_use(me.person, held)):
        return False
    return foe.present and extra_bands(me.person, held.weapon.missile, distance(me.at, foe.at)) is not None


def shoot(field: Field, me: Fighter, foe: Fighter, penalty: int = 0, charging: bool = False) -> None:
    require(can_shoot(me, foe), "A shot needs a loaded weapon and a target in range.")
    person, rules, held = me.person, field.rules, me.person.weapon
    assert held and held.weapon.missile
    missile, aim = held.weapon.missile, field.tactics.aim(me)
    bands = extra_bands(person, missile, distance(me.at, foe.at)) or 0
    penalties = {
        "charging": penalty,
        "range": bands * rules.fray.range_band,
        "moving": missile.row.moving * (me.moved or charging),
        "engaged": rules.fray.shooting_engaged * bool(field.engagers(me)),
    }
    guard = NO_GUARD if missile.row.no_defence else _choose_guard(field, foe, me, None)
    attack = field.test(me, shot_target(person, missile) - sum(penalties.values()))
    answer, crowd = _answer(field, foe, guard)
    outcome = shot_outcome(rules, attack.grade, answer and answer.grade)
    if field.told:
        how = "throw" if missile.thrown else "shoot"
        _tell(field, me, foe, how, held.weapon, attack, guard, answer, outcome, penalties, crowd)
    held.unloaded = missile.row.reload
    if missile.row.ammunition:
        person.use(missile.row.ammunition)
        me.take_stock()
    if missile.thrown:
        field.drop(me, held, foe.at)
    blow = Blow(missile.weight - bands, missile.harm)
    if outcome.attacker_hits:
        blow = blow._replace(strong=outcome.cell.strong, aim=aim)
        land(field, me, foe, held.weapon.id, blow, outcome.cell.trick, missile=True)
    elif outcome.cell is WILD and (near := [each for each in field.beside(foe) if each is not me]):
        land(field, me, pick(field.chance, near), held.weapon.id, blow, missile=True)


def _choose_guard(field: Field, me: Fighter, attacker: Fighter, against: Weapon | None) -> Guard:
    if not me.active:
        return NO_GUARD
    legal = me.form.guards(me.person, against, distance(me.at, attacker.at))
    guard = field.tactics.guard(field, me, legal)
    require(guard is NO_GUARD or guard.stunt or guard in legal, "That defence cannot answer this attack.")
    return guard


def _answer(field: Field, me: Fighter, guard: Guard) -> tuple[Percentile | None, int]:
    """The defence, and what being outnumbered took from it."""
    if guard is NO_GUARD:
        return None, 0
    extra = len(field.engagers(me)) - 1
    crowd = extra * field.rules.fray.outnumbered if extra > 0 else 0
    return field.test(me, guard.target - crowd), crowd


def _tell(
    field: Field, me: Fighter, foe: Fighter, how: str, weapon: Weapon, attack: Percentile, guard: Guard,
    answer: Percentile | None, outcome: Outcome, penalties: Burdens, crowd: int, stunt: Stunt | None = None,
) -> None:  # fmt: skip
    parry = wielded(foe.person, foe.person.held_in(guard.hand))
    burdens = _burdens(me, **penalties), _burdens(foe, outnumbered=crowd) if answer else {}
    field.events.append(
        Exchange(
            me.number, foe.number, how, weapon.id, attack, guard.defence, parry.id, answer, outcome, burdens,
            stunt, guard.stunt, foe.prone,
        )
    )  # fmt: skip


def _burdens(me: Fighter, **more: int) -> Burdens:
    person, each = me.person, me.person.rules.test.per_point
    burdens = {"tear": person.felt_tear * each, "weary": person.weary * each, **more}
    return {key: points for key, points in burdens.items() if points}


def _blow(me: Fighter, weapon: Weapon, outcome: Outcome, aim: Aim) -> Blow:
    weight = min(len(WEIGHTS) - 1, weapon.weight + (me.mounted and me.riding))
    return Blow(weight, weapon.harm, outcome.cell.strong, outcome.failed_counter, aim)
