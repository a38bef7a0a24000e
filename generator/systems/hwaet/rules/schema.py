"""rules.yaml and monsters/: the numbers and tables of a HWÆT-family game."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag

from generator.engine.dice import DIGIT_DICE, Dice
from generator.files.faults import unknown
from generator.files.names import fold
from generator.files.schema import AnyCase, Id, Model, OpenModel
from generator.game.fields import Icon, Name, OrdinaryDice, listed
from generator.game.inflection import Inflected
from generator.systems.hwaet.rules.effects import LARGEST_AMOUNT, Amount, Effects, Size, StatId
from generator.systems.hwaet.rules.specials import Condition, SuitField

BonusKind = Literal["multiply", "avoid", "peek", "reroll"]
HitPoints = Annotated[int, Field(ge=1, le=LARGEST_AMOUNT)]


def _one_die(dice: Dice) -> Dice:
    if str(dice).removeprefix("1") != f"d{dice.highest}" or dice.highest > 100 or dice.highest in DIGIT_DICE:
        raise ValueError(f'"{dice}" should be a single die, such as d12.')
    return Dice.parse(f"d{dice.highest}")


Die = Annotated[OrdinaryDice, AfterValidator(_one_die)]


class Consolation(Model):
    """What a hero gets when no stat is above `at_most`."""

    at_most: Size
    gain: Size


class Creation(Model):
    stat_dice: Amount
    weak_stats: Consolation
    feeble_stats: Consolation
    hp_dice: Amount
    hp_stat: StatId


class Bonus(Model):
    stat: StatId
    kind: Annotated[BonusKind, AnyCase]
    # multiply: the factor. avoid: the most damage stopped. reroll: added to the new roll.
    size: Size | None = None


class Cell(Model):
    success: Effects
    failure: Effects


class Gambit(Model):
    action: Id
    cost: Size


class HeroOpening(Model):
    action: Id
    roll: Size
    damage: Size


class MonsterOpening(Model):
    suit: SuitField
    target: Size
    damage: Size


class OwnField(Model):
    """A box of ruled lines on the sheet."""

    title: Name


StockField = Literal[
    "name", "details", "stats", "hp", "bonus", "repeat-die", "openings", "conditions", "slain", "lineage"
]


def _stock_field(typed: str) -> str:
    if fold(typed) not in get_args(StockField):
        raise ValueError(
            unknown("field", typed, get_args(StockField))
            + f" For a box of your own, write {{title: {typed}}}."
        )
    return fold(typed)


SheetField = Annotated[
    Annotated[StockField, BeforeValidator(_stock_field), Tag("<stock>")] | Annotated[OwnField, Tag("<own>")],
    Discriminator(lambda field: "<stock>" if isinstance(field, str) else "<own>"),
]


class Rules(Model):
    stats: Annotated[tuple[StatId, ...], listed, Field(min_length=1, max_length=6)]
    highest_stat: Size
    creation: Creation
    bonuses: dict[Id, Bonus]
    die: Die
    # Each action with its stat, and each suit with the term for what the monster does.
    actions: dict[Id, StatId]
    suits: dict[SuitField, Id]
    outcomes: dict[Id, dict[SuitField, Cell]]
    no_action: dict[SuitField, Effects]
    gambit: Gambit
    opening: HeroOpening
    monster_opening: MonsterOpening
    monster_feint: Annotated[Literal["next-round", "any-card", "next-spade"], AnyCase]
    repeat_dice: Annotated[tuple[Die, ...], listed, Field(max_length=8)]
    reshuffle: Annotated[Literal["when-empty", "every-round"], AnyCase]
    conditions: dict[Id, Condition] = Field(default_factory=dict)
    icons: dict[Id, Icon] = Field(default_factory=dict)
    interlude_hp: Annotated[
        Annotated[Literal["all"], AnyCase, Tag("<all>")] | Annotated[Amount, Tag("<some>")],
        Discriminator(lambda typed: "<all>" if str(typed).lower() == "all" else "<some>"),
    ]
    vengeance: Size
    # The heroes by whom monsters are rated: each a number for every stat, and HP.
    panel: Annotated[tuple[dict[StatId, Size], ...], Field(max_length=8)] = ()
    scenes: bool
    interludes: bool
    generations: bool
    sheet: Annotated[tuple[SheetField, ...], listed, Field(max_length=16)]
    # The tables rolled for each of these, by id.
    hero_name: Id
    hero_details: Annotated[tuple[Id, ...], listed]
    encounter_tables: Annotated[tuple[Id, ...], listed]
    interlude_table: Id
    last_words_table: Id
    heir_table: Id

    def bonus_of(self, stat: str) -> str | None:
        return next((bonus_id for bonus_id, bonus in self.bonuses.items() if bonus.stat == stat), None)


class Monster(Inflected, OpenModel):
    name: Name
    hp: HitPoints
    description: str = ""
    special: Id | None = None
    special_name: Name | None = None
    # Printed in place of the generated rules.
    special_text: str = ""
    art: str = ""
    # "the" unless given. A proper name has `none`.
    article: str | None = None
    icon: Icon | None = None
    copies: Annotated[int, Field(ge=0, le=99)] = 1
