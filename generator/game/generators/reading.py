"""Reading one generator, and checking that all it names exists."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from generator.engine.dice import dice_advice
from generator.engine.expressions import Expression
from generator.engine.sums import RESERVED, field_key
from generator.files.faults import Faults, fault, unknown
from generator.files.names import fold
from generator.files.node import Node
from generator.files.schema import parse
from generator.game.generators.recipe import (
    MOST_FIELDS_IN_ALL,
    SOURCES,
    FieldFile,
    Generator,
    GeneratorFile,
    Recipe,
    Wording,
)
from generator.game.tables.rolling import Nested, Tables, pieces
from generator.game.words.terms import capital

SLOT = re.compile(r"\{([^{}]*)\}")
_WORDS = re.compile(r"[^\W\d]{2}[^.+*/<>=\"]*")
_NOT_A_SUM = (
    " For words that never change, write {{text: {}}}."
    " To roll on a table or a collection, write {{table: NAME}}."
)
# As sums, 3-5 would come to −2, 50/50 to 1, and 007 to 7.
_RANGE_WITHIN = re.compile(r"(?<![\w%!])([0-9]{1,9})[-–−]([0-9]{1,9})(?!\w)")
_FIGURES = re.compile(r"([0-9]{1,9}) *([-–−/x×]) *([0-9]{1,9})(?: *\2 *[0-9]+)*")
_AS_TYPED = re.compile(r"[+0][0-9]+")
# The keys that mean something beside each source. All take `when`, `label` and `hidden`.
_TAKES = {
    "roll": ("count", "at_least", "at_most"),
    "table": ("count", "by", "choose"),
    "generator": ("count",),
    "one_of": ("count", "choose"),
}


@dataclass
class GeneratorReader:
    tables: Tables
    # Gives another generator, or raises ValueError.
    other: Callable[[str], Generator]
    labels: dict[str, str] = field(default_factory=dict)
    # Every text that a field can hold, where those can be listed.
    _choices: dict[str, list[str]] = field(default_factory=dict)
    # What the first column of each table would be called, if it were named as the others are.
    _firsts: set[str] = field(default_factory=set)
    _used: set[str] = field(default_factory=set)
    _rolled: set[str] = field(default_factory=set)
    _inner: set[str] = field(default_factory=set)

    def read(self, generator_id: str, node: Node) -> Generator:
        file, faults = parse(GeneratorFile, node), Faults()
        recipes, shown = {}, list[str]()
        for name, child in node.at("fields").entries().items():
            key, within, hidden = field_key(name), dict[str, str](), False
            with faults.gathering(), child.blamed():
                if key in RESERVED or key in self.labels or "." in name or not _is_plain_name(key):
                    raise ValueError(
                        f'"{name}" cannot name a field. Start with a letter, and use no dots and no dice.'
                    )
                spec = _spec(child)
                hidden, label = spec.hidden, spec.label
                if label and SLOT.search(label):
                    raise ValueError(
                        'A label is the same in every result. Put the {field} in the text, as in "{question} {answer}".'
                    )
                recipes[name], within = self._recipe(spec, child, key)
                self.labels[key] = label or _label(name)
            self.labels = {**self.labels, key: self.labels.get(key, name)} | {
                f"{key}.{part}": within[part] for part in within
            }
            if len(self.labels) > MOST_FIELDS_IN_ALL:
                counting = "counting those of other generators and the columns of tables"
                raise fault(
                    child.place, f"This is over the limit of {MOST_FIELDS_IN_ALL:,} fields, {counting}."
                )
            columns = (
                () if name not in recipes or recipes[name].generator else (f"{key}.{part}" for part in within)
            )
            shown += () if hidden else (key, *columns)
        for blank in sorted(node.at("fields").blanks):
            faults.add(
                node.at("fields").place,
                f'"{blank}" has nothing to roll. For a space to write in, use a sheet.',
            )
        faults.stop_if_any()
        with node.at("swap").blamed():
            swap = _swappable(file.swap, [key for key in shown if "." not in key])
        with node.at("title").blamed():
            title = self.tables.words.terms.expand(file.title or _label(node.place.file.stem))
        return Generator(
            generator_id,
            title,
            file.icon or "",
            file.count,
            recipes,
            self.labels,
            tuple(key for key in shown if "." not in key or key not in self._used),
            frozenset(self.tables.rolled_from(self._rolled)),
            frozenset(self._inner),
            {field_key(name): inner for name, each in recipes.items() for inner in _generators_of(each)},
            swap,
        )

    def _recipe(self, spec: FieldFile, node: Node, key: str = "") -> tuple[Recipe, dict[str, str]]:
        """With the labels of what can be named inside it."""
        given = [each for each in SOURCES if getattr(spec, each) is not None]
        if len(given) != 1:
            raise fault(node.place, f"A field has just one of {', '.join(SOURCES)}.")
        for extra in sorted(
            spec.model_fields_set - {*given, *_TAKES.get(given[0], ()), "when", "label", "hidden"}
        ):
            raise fault(node.at(extra).place, f'"{extra}" means nothing beside "{given[0]}".')
        if spec.by and spec.count:
            raise fault(node.place, '"by" finds one row, so it takes no "count".')
        if spec.by and spec.choose:
            raise fault(node.place, '"by" finds the row, so a player cannot "choose" it.')
        sums: dict[str, Any] = {
            each: self._sum(getattr(spec, each), node.at(each))
            for each in ("roll", "count", "when", "at_least", "at_most")
        }
        by = tuple(filter(None, (self._sum(each, node.at("by")) for each in spec.by)))
        recipe, within = replace(Recipe(node.place, by=by, choose=spec.choose), **sums), {}
        with node.at(given[0]).blamed():
            if spec.table is not None:
                wording = self._wording(spec.table)
                recipe = replace(recipe, table=wording, table_ids=self._tables_of(wording))
                within = self._columns([*recipe.table_ids.values()], len(by), key)
            elif spec.generator is not None:
                inner = self.other(fold(spec.generator))
                recipe, within = replace(recipe, generator=inner.id), dict(inner.labels)
                self._inner |= {inner.id, *inner.inner}
                self._rolled |= inner.tables
            elif spec.items is not None:
                recipe = replace(recipe, items=tuple(map(self._item, _listed(node, "items"))))
            elif spec.one_of is not None:
                recipe = replace(recipe, one_of=tuple(map(self._item, _listed(node, "one_of"))))
                self._choices |= (
                    {key: spec.one_of} if all(isinstance(each, str) for each in spec.one_of) else {}
                )
            elif spec.text is not None:
                recipe, self._choices[key] = replace(recipe, text=self._wording(spec.text)), [spec.text]
        if spec.choose:
            with node.at("choose").blamed():
                self._check_choosable(recipe)
        if spec.count:
            self._choices.pop(key, None)
        return recipe, {} if spec.count else within

    def _check_choosable(self, recipe: Recipe) -> None:
        if any(self.tables.by_id[each].separate for each in recipe.table_ids.values()):
            raise ValueError("Each column of this table is rolled by itself, so it has no rows to choose.")
        if not all(each.text and not each.count for each in recipe.one_of):
            raise ValueError(
                "A player can choose only among words. To let them choose a table, "
                'make one field of its name, and another of {table: "{that_field}"}.'
            )

    def _item(self, node: Node) -> Recipe:
        with node.blamed():
            spec = FieldFile(text=node.value) if isinstance(node.value, str) else _spec(node)
            if spec.label or spec.hidden:
                raise ValueError('An item of a list takes no "label" or "hidden".')
            if spec.choose:
                raise ValueError(
                    'An item of a list takes no "choose". Give it a field of its own with `hidden: yes`, '
                    'and put that in the list as "{its_name}".'
                )
            return self._recipe(spec, node)[0]

    def _sum(self, typed: str | None, node: Node) -> Expression | None:
        with node.blamed():
            return None if typed is None else self._parsed(typed)

    def _parsed(self, typed: str) -> Expression:
        advice = _NOT_A_SUM.format(typed) if _WORDS.fullmatch(typed) else ""
        try:
            expression = Expression.parse(typed)
        except ValueError as error:
            raise ValueError(f"{error}{advice}") from None
        refuse_figures(typed)
        for name in (name for name in expression.names if name not in self.labels):
            if name in self._firsts:
                raise ValueError(
                    f"For the first column, write just the field's name: {name.partition('.')[0]}."
                )
            raise ValueError(unknown("earlier field", name, self.labels) + advice)
        for name, sign, words in expression.matches:
            self._check_match(name, sign, words.casefold())
        self._used |= set(expression.names)
        return expression

    def _check_match(self, name: str, sign: str, words: str) -> None:
        """Words that a field can never hold are a slip, which would otherwise only change the odds."""
        choices = {each.casefold(): each for each in self._choices.get(name, ())}
        if (
            not (words and choices)
            or words in choices
            or any("{" in each or "[[" in each for each in choices)
        ):
            return
        within = next((each for key, each in choices.items() if words in key), None)
        if within is None:
            raise ValueError(unknown(f"result of {name} like", words, choices.values()))
        if sign != "has":
            raise ValueError(f'The whole result is "{within}". For a part of it, write `{name} has`.')

    def _wording(self, typed: str) -> Wording:
        parts = SLOT.split(typed)
        for piece in (piece for part in parts[::2] for piece in pieces(part, self.tables.words.terms)):
            if isinstance(piece, Nested):
                self._table(piece.id)
        return tuple(self._parsed(part) if at % 2 else part for at, part in enumerate(parts) if part)

    def _tables_of(self, wording: Wording) -> dict[str, str]:
        """Every name that one such as "{trade}-oath" can come to, with its table's id."""
        slots = [each for each in wording if isinstance(each, Expression)]
        if not slots:
            return {(name := "".join(map(str, wording))): self._table(name)}
        if len(slots) > 1 or not slots[0].is_name or slots[0].names[0] not in self._choices:
            raise ValueError("A table's name can hold one {field}, which comes from a table or from one_of.")
        choices = filter(None, dict.fromkeys(self._choices[slots[0].names[0]]))
        names = ("".join(each if isinstance(each, str) else choice for each in wording) for choice in choices)
        return {name: self._table(name) for name in names}

    def _table(self, typed: str) -> str:
        if fold(typed) not in self.tables.by_id:
            raise ValueError(unknown("table or collection", fold(typed), self.tables.by_id))
        self._rolled.add(fold(typed))
        return fold(typed)

    def _columns(self, table_ids: list[str], looked_up: int, key: str) -> dict[str, str]:
        within: dict[str, str] = {}
        for table in map(self.tables.by_id.__getitem__, table_ids):
            for at, (heading, texts) in enumerate(self.tables.columns_of(table.id, looked_up).items()):
                self._choices.setdefault(f"{key}.{field_key(heading)}" if at else key, []).extend(texts)
                self._firsts |= set() if at else {f"{key}.{field_key(heading)}"}
                within |= {field_key(heading): capital(heading)} if at else {}
        return within


def _spec(node: Node) -> FieldFile:
    """A sum alone is rolled, a list is a list of items, and text with {slots} or [[tables]] is filled in."""
    if isinstance(node.value, str):
        is_text = "{" in node.value or "[[" in node.value or _AS_TYPED.fullmatch(node.value)
        return FieldFile(text=node.value) if is_text else FieldFile(roll=node.value)
    return FieldFile(items=[]) if isinstance(node.value, list) else parse(FieldFile, node)


def refuse_figures(typed: str) -> None:
    if found := _FIGURES.fullmatch(typed):
        to_roll = (
            dice_advice(int(found[1]), int(found[3])) if found[2] in "-–−" else "For a sum, write its answer."
        )
        raise ValueError(
            f'"{typed}" can be read two ways. To print it as it is, write {{text: {typed}}}. {to_roll}'
        )
    if found := _RANGE_WITHIN.search(re.sub(r""""[^"]*"|'[^']*'""", "", typed)):
        raise ValueError(
            f'"{found[0]}" can be read two ways. {dice_advice(int(found[1]), int(found[2]))} '
            f"To take one from the other, write {found[1]} - {found[2]}."
        )


def _generators_of(recipe: Recipe) -> list[str]:
    return [each.generator for each in recipe.parts if each.generator]


def _swappable(typed: tuple[str, ...], fields: list[str]) -> tuple[str, ...]:
    for name in (each for each in typed if field_key(each) not in fields):
        raise ValueError(unknown("printed field", name, fields))
    if len(keys := tuple(dict.fromkeys(map(field_key, typed)))) == 1:
        raise ValueError("List at least two fields that a player may swap, as in [STR, DEX].")
    return keys


def _listed(node: Node, key: str) -> list[Node]:
    items = node if isinstance(node.value, list) else node.at(key)
    return items.value if isinstance(items.value, list) else [items]


def _is_plain_name(key: str) -> bool:
    try:
        return Expression.parse(key).is_name
    except ValueError:
        return False


def _label(name: str) -> str:
    return capital(re.sub("[-_]", " ", name))
