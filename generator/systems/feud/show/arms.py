"""A person's weapons, with their target numbers worked out."""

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
    second: bool = False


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


def _uses(feud: Feud, person: Person, held: Held | None) -> list[Arm]:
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

    said = [words("features.long")] if weapon.melee.long else [] if held else [words("features.bare")]
    swing = replace(
        arm(targets.strike_target(person, weapon), weapon.weight, weapon.harm, said),
        block=figure(targets.block_target(person, weapon)),
        counter=figure(targets.counter_target(person, weapon)),
    )
    if not (missile := weapon.missile) or weapon.id not in feud.gear.lists.ranged:
        return [swing]
    reach = words("names.range", range=missile.range(person.stats["body"]))
    features = ranged_features(words, missile.row)
    shot = arm(targets.shot_target(person, missile), missile.weight, missile.harm, features, reach)
    first, second, how = (swing, shot, "features.thrown") if missile.thrown else (shot, swing, "names.swung")
    return [
        first,
        replace(
            second, name=commas(words, (weapon.name, words(how))), short=words(how), marks=None, second=True
        ),
    ]
