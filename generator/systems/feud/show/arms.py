"""A person's weapons, with their target numbers worked out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from generator.systems.feud.game import Feud
from generator.systems.feud.rules import targets
from generator.systems.feud.rules.kinds import Harm
from generator.systems.feud.rules.moves import can_hold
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
    fresh = person.copy()
    fresh.wear, fresh.injuries, fresh.load = 0, [], 0
    return fresh


def arms(feud: Feud, person: Person) -> list[Arm]:
    """Bare hands come first if they hold nothing, and otherwise last, for when a weapon is lost."""
    lines: list[Arm] = []
    held = [*person.in_hand, *person.spare]
    for each in [*held, None] if person.in_hand else [None, *held]:
        if each and not can_hold(person, each):
            lines.append(_useless(feud, each))
            continue
        # A spare weapon is shown as it would be once drawn.
        lines += _uses(feud, at_best(replace(person, weapon=each) if each in person.spare else person), each)
    return lines


def _useless(feud: Feud, held: Held) -> Arm:
    why = feud.words("features.broken" if held.marks >= feud.rules.most_marks else "features.too_few_hands")
    name = held.weapon.name
    return Arm(name, name, DASH, "", why, name, why, "", marks=held.marks)


def _uses(feud: Feud, person: Person, held: Held | None) -> list[Arm]:
    words, weapon = feud.words, targets.wielded(person, held)

    def arm(target: int, weight: int, harms: Sequence[Harm], features: list[str], reach: str = "") -> Arm:
        damage = damage_dice(words, feud.rules, weight)
        kinds, name = words.any_of([words.term(each) for each in harms]), weapon.name
        notes, short = commas(words, (kinds, reach, *features)), [words(f"short.{each}") for each in harms]
        return Arm(
            name,
            name,
            figure(target),
            damage,
            notes,
            name,
            reduce(lambda first, second: words("names.either", first=first, second=second), short),
            commas(words, features),
            range=reach,
            marks=held.marks if held else None,
        )

    said = [words("features.long")] if weapon.melee.long else [] if held else [words("features.bare")]
    swing = replace(
        arm(targets.strike_target(person, weapon), weapon.weight, weapon.melee.damage, said),
        block=figure(targets.block_target(person, weapon)),
        counter=figure(targets.counter_target(person, weapon)),
    )
    if not held and person.in_hand:
        # A card has no room to say of every foe what bare hands cannot do.
        return [replace(swing, features="")]
    if not (missile := weapon.missile) or weapon.id not in feud.gear.lists.ranged:
        return [swing]
    reach = words("names.range", range=missile.range(person.stats["body"]))
    features = ranged_features(words, missile.row)
    harms = missile.row.damage if missile.row.type else weapon.melee.damage
    shot = arm(targets.shot_target(person, missile), missile.weight, harms, features, reach)
    first, second, how = (swing, shot, "features.thrown") if missile.thrown else (shot, swing, "names.swung")
    return [
        first,
        replace(
            second, name=commas(words, (weapon.name, words(how))), short=words(how), marks=None, second=True
        ),
    ]
