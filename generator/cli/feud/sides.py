"""Who fights whom, from the options that `battle` and `odds encounter` share."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field
from typer import Argument, BadParameter, Option

from generator.battle.player_files import notes_told
from generator.cli.feud.options import FoeNames, one_line
from generator.cli.groups import Group
from generator.engine.chance import Seeded
from generator.files.faults import fault, unknown, wrong_call
from generator.files.inline import inline_node, typed_as
from generator.files.names import fold
from generator.files.schema import Model, parse
from generator.systems.feud.arguments import (
    HERO_HELP,
    chosen_against,
    chosen_foes,
    chosen_hero,
    hero_file,
    is_saved,
)
from generator.systems.feud.files.encounters import Encounter, read_encounter, roll_encounter
from generator.systems.feud.game import Feud
from generator.systems.feud.rules.fray import Setup, check_setup
from generator.systems.feud.rules.kinds import Effect, Folded, Positive, Signed, Surprise
from generator.systems.feud.rules.orders import Stunt
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.plans import Plan
from generator.systems.feud.show.cast import Cast

ROLLED_PARTY = 3

IMPROVISE_HELP = "An order such as who=A,stat=MOVE,mod=-10,effect=prone,words=kicks a stool. Repeatable."


@dataclass(frozen=True)
class _Named:
    file: Annotated[Path | None, Argument(help="A saved encounter. Rolled if left out.")] = None
    heroes: Annotated[
        list[str] | None, Option("--hero", help=f"{HERO_HELP} Repeatable. Default: all of heroes/.")
    ] = None
    allies: Annotated[
        list[str] | None, Option("--ally", help="A foe who fights for the party. Repeatable.")
    ] = None
    foes: FoeNames = None
    rivals: Annotated[
        list[str] | None, Option("--rival", help="A hero who fights against the party. Repeatable.")
    ] = None
    duel: Annotated[bool, Option("--duel", help="One against one, starting face to face.")] = False
    distance: Annotated[int | None, Option(min=1, help="Hexes between the sides at the start.")] = None
    surprise: Annotated[Surprise | None, Option(case_sensitive=False, help="How ready the party is.")] = None
    improvise: Annotated[list[str] | None, Option(help=IMPROVISE_HELP)] = None


NamedSides = Annotated[_Named, Group.of(_Named)]


@dataclass(frozen=True)
class Sides:
    feud: Feud
    named: NamedSides
    _files: dict[Person, Path] = field(default_factory=dict)

    def rolled(self, seed: int) -> tuple[Setup, Encounter]:
        """Whatever was not named comes from the seed."""
        feud, duel, (party, rivals, saved) = self.feud, self.named.duel, self._from_files
        if not self.named.heroes and not self.named.allies:
            party = (party or feud.roll_party(seed, ROLLED_PARTY))[: 1 if duel else None]
        taken, chance = [each.name for each in (*party, *rivals)], Seeded(seed, "encounter")
        met = saved or roll_encounter(feud, chance, chosen_foes(feud, self.named.foes), taken)
        if not (saved or self.named.foes):
            kept = 0 if rivals else 1 if duel else len(met.foes)
            met = replace(met, foes=met.foes[:kept], names=met.names[:kept])
        if not saved and (duel or self.named.foes or rivals):
            met = replace(met, surprise="expected", prompts={})
        met = replace(
            met,
            distance=self.named.distance or (1 if duel else met.distance),
            surprise=self.named.surprise or met.surprise,
        )
        if allies := chosen_foes(feud, self.named.allies, "--ally"):
            party = [
                *party,
                *roll_encounter(feud, chance.stream("allies"), allies, [*taken, *met.names]).band(feud),
            ]
        setup = Setup(party, [*met.band(feud), *rivals], met.distance, met.surprise)
        if duel and len(setup.roster) > 2:
            raise BadParameter("A duel has one fighter on each side.", param_hint="--duel")
        with wrong_call("the sides"):
            check_setup(setup)
        return setup, met

    def files_to_keep(self) -> dict[Person, Path]:
        """The file of every hero who fights. It is refused unless each has one of their own."""
        party, rivals, _ = self._from_files
        heroes, files = [*party[: 1 if self.named.duel else None], *rivals], self._files
        if not (party or (self.named.allies and rivals)) or any(each not in files for each in heroes):
            raise BadParameter(
                "Every hero has to come from a file. Save one with: meadhall roll hero --out heroes/NAME.yaml",
                param_hint="--keep",
            )
        paths = [files[each].resolve() for each in heroes]
        if twice := next((each for each in paths if paths.count(each) > 1), None):
            raise BadParameter(
                f"{twice.name} fights twice, and can keep only one result.", param_hint="--keep"
            )
        return {each: files[each] for each in heroes}

    @cached_property
    def _from_files(self) -> tuple[list[Person], list[Person], Encounter | None]:
        if self.named.file and self.named.foes:
            raise BadParameter("A saved encounter has its foes already.", param_hint="--foe")
        party, rivals = self._living(self.named.heroes), self._living(self.named.rivals)
        with notes_told(self.feud.game.folders):
            kept = {} if self.named.heroes or self.named.allies else self.feud.party_by_file()
        self._files.update({hero: path for path, hero in kept.items()})
        if kept:
            party = [
                each
                for each in kept.values()
                if not each.dead and all(each.name != other.name for other in rivals)
            ]
            if not party:
                raise fault(None, "Nobody in heroes/ is left to fight. Name someone with --hero.")
        return party, rivals, read_encounter(self.feud, self.named.file) if self.named.file else None

    def _living(self, typed: list[str] | None) -> list[Person]:
        heroes = [chosen_hero(self.feud, each) for each in typed or ()]
        for each, source in zip(heroes, typed or (), strict=True):
            if each.dead:
                raise fault(None, self.feud.words("refused.dead", name=each.name))
            if is_saved(source):
                self._files[each] = hero_file(self.feud, source)
        return heroes


class Order(Model):
    who: str = "A"
    stat: str
    mod: Signed = 0
    effect: Annotated[Effect, Folded] = "none"
    use: Annotated[Literal["attack", "defence"], Folded] = "attack"
    round: Positive = 1
    words: Annotated[str, Field(max_length=120)] = ""


def chosen_plans(feud: Feud, setup: Setup, typed: list[str] | None) -> list[Plan]:
    """A fighter goes by name, or by their letter or number on the map."""
    plans = []
    for each in typed or ():
        with typed_as("--improvise") as place:
            order = parse(Order, inline_node(each, place, example="stat=MOVE"))
        names, stat = Cast(feud, setup).names, chosen_against(feud, order.stat).stat
        known = {fold(name): at for called in (setup.labels, names) for at, name in enumerate(called)}
        if fold(order.who) not in known or not stat:
            complaint = unknown("fighter", order.who, names) if stat else f'"{order.stat}" is not a stat.'
            raise BadParameter(complaint, param_hint="--improvise")
        stunt = Stunt(stat, order.mod, order.effect, one_line(order.words))
        plans.append(Plan(known[fold(order.who)], stunt, order.use == "defence", order.round))
    return plans
