"""One hit, from where it lands to what it leaves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.engine.chance import Chance
from generator.systems.feud.rules.kinds import WEIGHTS, Aim, Harm, Part
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.rolls import SaveRoll, roll_save, sixes
from generator.systems.feud.rules.schema import InjuryRow, Location, Rules, WeightRow
from generator.systems.feud.rules.traits import Held, Injury, Reputation

# Asked when a Save against death has failed and there is AWE to spend.
Reprieve = Callable[[Person], bool]


class Blow(NamedTuple):
    weight: int
    harm: Harm
    strong: bool = False
    failed_counter: bool = False
    aim: Aim = "none"


class Spot(NamedTuple):
    roll: int
    location: str
    part: Part
    # "left" or "right" for a limb, and a place on the face for the head.
    detail: str
    # The limb was lost before this blow.
    stump: bool = False

    @property
    def loss(self) -> str:
        """The reputation of someone without this limb."""
        return f"lost-{self.detail}-{self.part}"


@dataclass(slots=True)
class Wound:
    blow: Blow
    spot: Spot
    faces: tuple[int, ...]
    kept: int
    bonus: int
    armour_faces: tuple[int, ...]
    saved: int
    injury: str
    wear: int
    tear: int
    force: int
    death_save: SaveRoll | None = None
    reprieved: bool = False
    bleeds: bool = False
    sever_die: int = 0
    severed: bool = False
    stumble_die: int = 0
    dropped: tuple[Held, ...] = ()
    knocked_back: bool = False
    floored: bool = False
    killed: bool = False


def last_face(rows: Mapping[str, Location]) -> int:
    return [*rows.values()][-1].up_to


def located(rows: Mapping[str, Location], roll: int) -> str:
    for key, row in rows.items():
        if roll <= row.up_to:
            return key
    raise ValueError(roll)


def aimed(rules: Rules, face: int, aim: Aim) -> int:
    shift = rules.aim * ((aim == "high") - (aim == "low"))
    return max(1, min(last_face(rules.locations), face + shift)) if shift else face


def kept_die(row: WeightRow, faces: tuple[int, ...]) -> int:
    return max(faces) if row.keep == "highest" else min(faces)


def force_of(row: WeightRow, faces: tuple[int, ...]) -> int:
    return sum(faces) if row.keep == "highest" else min(faces)


def after_armour(rules: Rules, result: int, saved: int) -> tuple[str, int]:
    """The injury and the Wear of a damage result, once so many armour dice have saved."""
    wear = max(0, result - saved)
    by_point = rules.options.armour_lowers == "point"
    reached = [key for key, row in rules.injuries.items() if row.at_least <= (wear if by_point else result)]
    return reached[-1 if by_point else max(0, len(reached) - 1 - saved)], wear


def roll_spot(rules: Rules, chance: Chance, aim: Aim) -> Spot:
    roll = aimed(rules, chance.roll(last_face(rules.locations)), aim)
    location = located(rules.locations, roll)
    part, detail = rules.locations[location].part, ""
    if part in ("arm", "leg"):
        detail = "left" if chance.roll(10) % 2 else "right"
    elif part == "head":
        detail = located(rules.face, chance.roll(last_face(rules.face)))
    return Spot(roll, location, part, detail)


def wound(victim: Person, blow: Blow, chance: Chance, reprieve: Reprieve) -> Wound:
    """Hurts the victim. Where they end up, and whether they stay awake, is for the caller."""
    rules, bonuses = victim.rules, victim.rules.bonuses
    spot = roll_spot(rules, chance, blow.aim)
    if victim.reputations and spot.loss in [each.id for each in victim.reputations]:
        spot = spot._replace(stump=True)
    head, weight = spot.part == "head", rules.weights[WEIGHTS[blow.weight]]
    faces, cover = sixes(chance, weight.dice), victim.cover(head, blow.harm)
    bonus = bonuses.strong * blow.strong + bonuses.failed_counter * blow.failed_counter
    bonus += bonuses.unarmoured * cover.bare + bonuses.head * head
    armour_faces = sixes(chance, cover.ac)
    saved = sum([face >= rules.armour_saves_on for face in armour_faces])
    kept, force = kept_die(weight, faces), force_of(weight, faces)
    injury, wear = after_armour(rules, kept + bonus, saved)
    row = rules.injuries[injury]
    hurt = Wound(blow, spot, faces, kept, bonus, armour_faces, saved, injury, wear, row.tear, force)

    before = victim.hindrance("grit", "death") if row.deadly else None
    victim.wear += wear
    if row.tear:
        victim.injuries.append(Injury(row.tear))
    if before:
        causes = before if rules.options.death_save == "before" else victim.hindrance("grit", "death")
        hurt.death_save = roll_save(chance, rules.death_dice, victim.stats["grit"], causes)
        hurt.reprieved = face_death(victim, hurt.death_save, reprieve)
    if not victim.dead:
        _maim(victim, hurt, row, chance)
    if not victim.dead and spot.part in ("chest", "head") and force > victim.stats["body"]:
        hurt.knocked_back, hurt.floored = True, force > victim.stats["move"]
    hurt.killed = victim.dead
    return hurt


def face_death(person: Person, save: SaveRoll, reprieve: Reprieve) -> bool:
    """Kills them if the Save failed, unless they buy it with AWE. Returns whether they did."""
    bought = not save.passed and person.awe > 0 and reprieve(person) and person.spend_awe()
    person.dead = not (save.passed or bought)
    return bought


def stun_save(person: Person, chance: Chance) -> SaveRoll | None:
    """With no Tear there are no dice, and nothing to fail."""
    return person.save(chance, "grit", person.tear, "stun") if person.injuries else None


def _maim(victim: Person, hurt: Wound, row: InjuryRow, chance: Chance) -> None:
    part, side = hurt.spot.part, hurt.spot.detail
    limb = part in ("arm", "leg")
    hurt.bleeds = row.bleeds
    if row.bleeds and victim.bleeding is None:
        victim.bleeding = 0
    if hurt.spot.stump:
        return
    if row.bleeds and hurt.blow.harm == "slashing" and (limb or part == "head"):
        hurt.sever_die = chance.roll(6)
        hurt.severed = hurt.force + hurt.sever_die > victim.stats["body"]
    gives_way = hurt.severed
    if limb and row.stumbles and not hurt.severed:
        hurt.stumble_die = chance.roll(6)
        gives_way = hurt.force + hurt.stumble_die > victim.stats["move"]
    if gives_way and part == "arm":
        hurt.dropped = tuple(_held_in(victim, side))
        for each in hurt.dropped:
            victim.let_go(each)
    hurt.floored = gives_way and part == "leg"
    if hurt.severed and limb:
        victim.reputations.append(Reputation.known(victim.rules, hurt.spot.loss))
    victim.dead = hurt.severed and not limb


def _held_in(person: Person, side: str) -> list[Held]:
    main = person.weapon
    both = main and not person.off_hand and (main.weapon.two_hands or main.weapon.melee.one_handed)
    if both or person.hands < 2:
        return person.in_hand
    held = main if side == "right" else person.off_hand
    return [held] if held else []
