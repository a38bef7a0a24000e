"""A person's weapons, with their target numbers worked out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.systems.feud.game import Feud
from generator.systems.feud.rules import targets
from generator.systems.feud.rules.kinds import Harm
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.traits import Held
from generator.systems.feud.show.prices import ranged_features
from generator.systems.feud.show.wording import DASH, commas, damage_dice, figure


@dataclass(frozen=True)
class Arm:
    """One use of one weapon."""

    weapon: str
    name: str
    attack: str
    damage: str
    notes: str
    # The name and the kind of damage in as few letters as will do, and what those leave unsaid.
    short: str
    harm: str
    features: str
    block: str = DASH
    counter: str = DASH
    range: str = ""
    # None for bare hands, and for a second use of the weapon above.
    marks: int | None = None


def at_best(person: Person) -> Person:
    """The person unhurt and unburdened, since Tear and Weary change from blow to blow."""
    fresh = replace(person, wear=0, injuries=[])
    fresh.load = 0
    return fresh


def arms(feud: Feud, person: Person) -> list[Arm]:
    lines: list[Arm] = []
    held: list[Held | None] = [*person.in_hand, *person.spare]
    for each in held if person.in_hand else [None, *held]:
        # A spare weapon is shown as it would be once drawn.
        lines += _uses(feud, at_best(replace(person, weapon=each) if each in person.spare else person), each)
    return lines


def _uses(feud: Feud, person: Person, held: Held | None) -> Iterator[Arm]:
    words, weapon = feud.words, targets.wielded(person, held)

    def arm(target: int, weight: int, harm: Harm, features: list[str], reach: str = "") -> Arm:
        damage = damage_dice(words, feud.rules, weight)
        notes, name = commas(words, (words.term(harm), reach, *features)), weapon.name
        return Arm(
            name,
            name,
            figure(target),
            damage,
            notes,
            name,
            words(f"short.{harm}"),
            commas(words, features),
            range=reach,
            marks=held.marks if held else None,
        )

    if not weapon.shoots:
        said = [words("features.long")] if weapon.melee.long else [] if held else [words("features.bare")]
        yield replace(
            arm(targets.strike_target(person, weapon), weapon.weight, weapon.harm, said),
            block=figure(targets.block_target(person, weapon)),
            counter=figure(targets.counter_target(person, weapon)),
        )
    if (missile := weapon.missile) and weapon.id in feud.gear.lists.ranged:
        reach = words("names.range", range=missile.range(person.stats["body"]))
        shot = arm(
            targets.shot_target(person, missile),
            missile.weight,
            missile.harm,
            ranged_features(words, missile.row),
            reach,
        )
        thrown = words("features.thrown")
        yield (
            replace(shot, name=commas(words, (weapon.name, thrown)), short=thrown, marks=None)
            if missile.thrown
            else shot
        )
