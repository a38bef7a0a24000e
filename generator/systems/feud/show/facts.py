"""The dice of a fray, in small print."""

from generator.game.words import Words
from generator.systems.feud.rules.kinds import WEIGHTS
from generator.systems.feud.rules.rolls import Percentile
from generator.systems.feud.rules.schema import Rules
from generator.systems.feud.rules.wounds import Wound
from generator.systems.feud.show.wording import figure, grade_name


def wound_facts(words: Words, rules: Rules, wound: Wound) -> list[str]:
    faces = " ".join(map(str, wound.faces))
    among = words(f"names.{rules.weights[WEIGHTS[wound.blow.weight]].keep}_short", dice=faces)
    kept = words("facts.kept", kept=wound.kept, faces=among) if len(wound.faces) > 1 else faces
    facts = [
        words(
            "facts.damage", faces=words("facts.bonus", faces=kept, bonus=wound.bonus) if wound.bonus else kept
        )
    ]
    if wound.armour_faces:
        facts.append(words("facts.armour", saved=wound.saved, ac=len(wound.armour_faces)))
    facts.append(words("facts.harm", severity=words.term(wound.injury), wear=wound.wear, tear=wound.tear))
    if save := wound.death_save:
        facts.append(words("facts.death", total=save.total, target=save.target))
    for key, die in (("sever", wound.sever_die), ("stumble", wound.stumble_die)):
        facts += [words(f"facts.{key}", force=wound.force, die=die)] if die else []
    return facts + ([words("facts.force", force=wound.force)] if wound.knocked_back else [])


def roll_fact(words: Words, what: str, roll: Percentile) -> str:
    shown = roll.face if roll.kept == roll.face else words("report.flipped", face=roll.face, kept=roll.kept)
    return words(
        "report.roll", what=what, roll=shown, target=figure(roll.target), grade=grade_name(words, roll.grade)
    )
