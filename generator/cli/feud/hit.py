"""roll hit."""

from contextlib import nullcontext
from dataclasses import replace
from typing import Annotated, Literal

from typer import Argument, BadParameter, Option

from generator.cli.feud.hero.changes import editing
from generator.cli.feud.options import AimName, HeroName, open_game
from generator.cli.feud.tests_and_saves import show_lines
from generator.cli.options import AsJson, GameName, Seed, any_seed
from generator.engine.chance import Seeded
from generator.files.faults import wrong_call
from generator.files.names import fold
from generator.systems.feud.arguments import chosen_hero
from generator.systems.feud.game import Feud
from generator.systems.feud.rules.gear import find
from generator.systems.feud.rules.kinds import WEIGHTS, Harm
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.wounds import Blow, stun_save, wound
from generator.systems.feud.show.as_json import as_data, plain
from generator.systems.feud.show.facts import save_fact, wound_facts
from generator.systems.feud.show.voice import Voice
from generator.systems.feud.show.wording import injury_name, place_name
from generator.systems.feud.show.wound_story import wound_story

WeaponName = Annotated[str, Argument(metavar="WEAPON", help="A weapon, or a type such as medium.")]
ORDINARY = "BODY=12,MOVE=12,GRIT=12"


def chosen_blow(feud: Feud, typed: str) -> Blow:
    for index, weight in enumerate(WEIGHTS):
        if fold(typed) in (weight, fold(feud.words.term(weight))):
            return Blow(index, "piercing")
    with wrong_call("WEAPON"):
        weapon = find("weapon or type", typed, feud.gear.weapons)
    source = weapon.missile if weapon.shoots and weapon.missile else weapon
    return Blow(source.weight, source.harm)


def hit(
    weapon: WeaponName,
    hero: HeroName = None,
    foe: Annotated[
        str | None, Option(help="The foe who is hit. Default: someone unarmoured, all 12s.")
    ] = None,
    strong: Annotated[bool, Option("--strong", help="A strong hit.")] = False,
    failed_counter: Annotated[bool, Option("--failed-counter", help="Their Counter failed.")] = False,
    aim: AimName = "none",
    harm: Annotated[
        Literal["slashing", "piercing", "bludgeoning"] | None, Option("--damage", case_sensitive=False)
    ] = None,
    heavier: Annotated[
        int, Option(min=-4, max=4, help="Types heavier: 1 from a mount, -1 a range band.")
    ] = 0,
    awe: Annotated[bool, Option("--awe", help="Spend 1 AWE if the Save against death fails.")] = False,
    keep: Annotated[bool, Option("--keep", help="Write the wound into the file of --hero.")] = False,
    seed: Seed = None,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    if (hero and foe) or (keep and not hero):
        raise BadParameter("Give one of --hero and --foe. Only a saved --hero can --keep a wound.")
    feud, seed = open_game(game), any_seed(seed)
    words, chance, blow = feud.words, Seeded(seed, "hit"), chosen_blow(feud, weapon)
    if blow.weight + heavier < 0:
        raise BadParameter("That is lighter than the lightest type, so out of range.", param_hint="--heavier")
    kind: Harm = harm or blow.harm
    blow = Blow(min(len(WEIGHTS) - 1, blow.weight + heavier), kind, strong, failed_counter, aim)
    with editing(feud, hero) if keep and hero else nullcontext(_victim(feud, hero, foe)) as victim:
        hurt = wound(victim, blow, chance, lambda _: awe)
        stun = stun_save(victim, chance) if (hurt.wear or hurt.tear) and not hurt.killed else None
        if hurt.tear:
            victim.injuries[-1] = replace(victim.injuries[-1], name=injury_name(words, hurt))
        victim.spare += hurt.dropped

    name, facts = victim.name or words("names.nameless"), wound_facts(words, victim, hurt)
    story = [words("story.struck", whom=name, place=place_name(words, hurt.spot))]
    voice, stuns = Voice(words, [name], str(seed)), bool(stun and not stun.passed)
    story += wound_story(voice, 0, hurt, stuns=stuns, was_hurt=victim.tear > hurt.tear)
    story += [words("story.pushed", who=name)] if hurt.knocked_back else []
    story += [words("story.floored", whom=name)] if hurt.floored else []
    if stun:
        story.append(words("rolled.awake" if stun.passed else "rolled.stunned", name=name))
        facts.append(save_fact(words, "stun", stun))
    show_lines(
        [" ".join(story), " · ".join(facts)], as_data(hurt) | {"stun_save": plain(stun)}, as_json, seed
    )


def _victim(feud: Feud, hero: str | None, foe: str | None) -> Person:
    if foe:
        with wrong_call("--foe"):
            return feud.foes[feud.find_foe(foe)].person.copy()
    return (
        chosen_hero(feud, hero)
        if hero
        else replace(chosen_hero(feud, ORDINARY), name=feud.words("rolled.target"))
    )
