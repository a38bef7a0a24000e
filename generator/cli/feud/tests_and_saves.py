"""Single rolls for a referee. None of them changes a file."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from typer import Argument, BadParameter, Option

from generator.cli.feud.options import FlipName, HeroName, Modifier, Tags, open_game
from generator.cli.options import AsJson, GameName, Seed, any_seed
from generator.cli.results import show
from generator.document.blocks import Document, paragraph
from generator.engine.chance import Seeded
from generator.systems.feud.arguments import Against, chosen_against, chosen_hero, chosen_number, tags_of
from generator.systems.feud.game import Feud
from generator.systems.feud.rules.duel_table import melee_outcome, shot_outcome
from generator.systems.feud.rules.kinds import MOST_SAVE_DICE, Flip
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.rolls import ORACLE, Causes, Percentile, feud, roll_save, roll_test
from generator.systems.feud.show.as_json import as_data, plain
from generator.systems.feud.show.facts import save_working
from generator.systems.feud.show.wording import cell_name, grade_name

Target = Annotated[str, Argument(metavar="TARGET", help="A number, a difficulty or, with --hero, a stat.")]
SaveDice = Annotated[
    int | None, Option("--dice", min=1, max=MOST_SAVE_DICE, help="How many d6s. Default: 3.")
]
Countering = Annotated[bool, Option("--counter", help="The defence is a Counter.")]
Shooting = Annotated[bool, Option("--shot", help="The attack is shot or thrown.")]
DefenceFlip = Annotated[Flip | None, Option(case_sensitive=False, help="The defender's flip.")]
HITS = ("attacker_hits", "defender_hits", "failed_counter")


def target_for(loaded: Feud, typed: str, hero: Person | None, tags: tuple[str, ...] = ()) -> int:
    """A number is the finished target; anything else is worked out for the hero."""
    if (number := chosen_number(typed)) is not None:
        return number
    against = _against(loaded, typed, hero)
    if hero is None:
        return against.value * loaded.rules.test.per_point
    return hero.target(against.stat, *tags) if against.stat else hero.general_target(against.value, *tags)


def save_terms(
    loaded: Feud, typed: str, hero: Person | None, tags: tuple[str, ...] = ()
) -> tuple[int, Causes]:
    """The number to roll under, and what is added to the dice."""
    if (number := chosen_number(typed)) is not None:
        return number, Causes()
    against = _against(loaded, typed, hero)
    if hero is None:
        return against.value, Causes()
    return hero.save_terms(against.stat, against.value, *tags)


def roll_text(loaded: Feud, roll: Percentile) -> str:
    words = loaded.words
    shown = roll.face if roll.kept == roll.face else words("rolled.flipped", face=roll.face, kept=roll.kept)
    return words(
        "rolled.test", roll=shown, target=roll.target, grade=grade_name(words, roll.grade, "long").lower()
    )


def show_lines(
    lines: Iterable[str], data: Mapping[str, object], as_json: bool, seed: int | None = None
) -> None:
    show(Document("result", "", tuple(map(paragraph, lines))), data, as_json, seed)


def test(
    target: Target,
    hero: HeroName = None,
    tag: Tags = None,
    mod: Modifier = 0,
    flip: FlipName = None,
    seed: Seed = None,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    loaded, seed = open_game(game), any_seed(seed)
    number = target_for(loaded, target, chosen_hero(loaded, hero) if hero else None, tags_of(tag)) + mod
    roll = roll_test(loaded.rules.test, Seeded(seed, "test"), number, flip)
    show_lines([roll_text(loaded, roll)], as_data(roll), as_json, seed)


def save(
    target: Target,
    dice: SaveDice = None,
    hero: HeroName = None,
    tag: Tags = None,
    mod: Modifier = 0,
    seed: Seed = None,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    loaded, seed = open_game(game), any_seed(seed)
    number, causes = save_terms(loaded, target, chosen_hero(loaded, hero) if hero else None, tags_of(tag))
    roll = roll_save(Seeded(seed, "save"), dice or loaded.rules.save_dice, number, causes, -mod)
    faces = save_working(loaded.words, roll)
    result = loaded.words("names.pass" if roll.passed else "names.fail").lower()
    line = loaded.words("rolled.save", dice=faces, total=roll.total, target=roll.target, result=result)
    show_lines([line], as_data(roll), as_json, seed)


def opposed(
    first: Annotated[int, Argument(help="The first side's target, or the attacker's.")],
    second: Annotated[
        int | None, Argument(help="The second side's target, or the defender's if there is a defence.")
    ] = None,
    duel: Annotated[bool, Option("--duel", help="Read the result from the duel table.")] = False,
    counter: Countering = False,
    shot: Shooting = False,
    flip: FlipName = None,
    defence_flip: DefenceFlip = None,
    seed: Seed = None,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    check_counter(counter, shot, second)
    if second is None and not (duel or shot):
        raise BadParameter("An opposed Test needs two targets. For an undefended attack, add --duel.")
    loaded, seed = open_game(game), any_seed(seed)
    words, rules, chance = loaded.words, loaded.rules, Seeded(seed, "feud")
    mine = roll_test(rules.test, chance, first, flip)
    theirs = None if second is None else roll_test(rules.test, chance, second, defence_flip)
    data, lines = {"first": as_data(mine), "second": plain(theirs)}, [roll_text(loaded, mine)]
    lines += [roll_text(loaded, theirs)] if theirs else []
    if theirs and not (duel or counter or shot):
        data["result"] = result = feud(mine.grade, theirs.grade)
        lines.append(words(f"rolled.feud.{result}"))
    else:
        grades = mine.grade, theirs.grade if theirs else None
        outcome = shot_outcome(rules, *grades) if shot else melee_outcome(rules, *grades, counter)
        data |= {"result": outcome.cell.code, **{key: getattr(outcome, key) for key in HITS}}
        lines.append(words("rolled.duel", cell=cell_name(words, outcome.cell)))
        lines += [words(f"rolled.{key}") for key in HITS if counter and getattr(outcome, key)]
    show_lines(lines, data, as_json, seed)


def check_counter(counter: bool, shot: bool, defence: int | None) -> None:
    if counter and (shot or defence is None):
        raise BadParameter(
            "A Counter needs its own target, and cannot answer a shot.", param_hint="--counter"
        )


def oracle(
    likelihood: Annotated[
        str, Argument(help="A difficulty or a target: how hard it is for the answer to be yes.")
    ] = "even",
    hero: Annotated[str | None, Option(help="Who asks. Their AWE counts.")] = None,
    flip: FlipName = None,
    seed: Seed = None,
    as_json: AsJson = False,
    game: GameName = None,
) -> None:
    loaded, seed = open_game(game), any_seed(seed)
    number = target_for(loaded, likelihood, chosen_hero(loaded, hero) if hero else None)
    roll = roll_test(loaded.rules.test, Seeded(seed, "oracle"), number, flip)
    answer = loaded.words(f"rolled.oracle.{ORACLE[roll.grade]}")
    show_lines(
        [roll_text(loaded, roll), answer],
        as_data(roll) | {"answer": ORACLE[roll.grade], "text": answer},
        as_json,
        seed,
    )


def _against(loaded: Feud, typed: str, hero: Person | None) -> Against:
    against = chosen_against(loaded, typed)
    if against.stat and not hero:
        raise BadParameter(f"Say whose {loaded.words.term(against.stat)} with --hero, or give a number.")
    return against
