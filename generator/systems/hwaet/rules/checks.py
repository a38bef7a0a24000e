"""Faults that a schema cannot see: names that lead nowhere, and effects that never stop."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from generator.engine.cards import SYMBOLS
from generator.files.faults import Faults, unknown
from generator.files.node import Node
from generator.game.terms import Terms
from generator.systems.hwaet.rules.effects import (
    ChangeStat,
    Count,
    Effects,
    Gain,
    Kill,
    LandSpecial,
    Lose,
    Path,
    StatTest,
    each_effect,
)
from generator.systems.hwaet.rules.schema import Rules
from generator.systems.hwaet.rules.specials import Condition, Special
from generator.systems.hwaet.rules.state import FORFEIT, HELPLESS

LONGEST_CHAIN = 100


class _Checker:
    def __init__(self, rules: Rules, conditions: Mapping[str, Condition], node: Node, faults: Faults) -> None:
        self.rules, self.conditions, self.node, self.faults = rules, conditions, node, faults

    def add(self, path: Path, message: str) -> None:
        self.faults.add(self.node.at(*path).place, message)

    def known(self, kind: str, name: str, choices: Iterable[str], path: Path) -> bool:
        if name not in choices:
            self.add(path, unknown(kind, name, choices))
        return name in choices

    def effects(self, effects: Effects, start: Path, in_table: bool = False) -> None:
        for effect, path in each_effect(effects, start):
            match effect:
                case ChangeStat(stat=stat) | StatTest(test=stat):
                    self.known("stat", stat, self.rules.stats, path)
                case Gain(gain=name) | Lose(lose=name):
                    self.known("condition", name, self.conditions, path)
                case Count(count=name):
                    if (
                        self.known("condition", name, self.conditions, path)
                        and not self.conditions[name].counter
                    ):
                        self.add(path, f'"{name}" has no counter. Give it a line such as `counter: 2`.')
                case LandSpecial() if not in_table or len(path) > len(start) + 1:
                    self.add(path, '"special" can only stand directly in a cell of the outcome table.')

    def own_conditions(self, own: Mapping[str, Condition]) -> None:
        for name, condition in own.items():
            for action in condition.allows or ():
                self.known("action", action, self.rules.actions, ("conditions", name, "allows"))
            for number, trigger in enumerate(condition.triggers):
                path = ("conditions", name, "triggers", number)
                self.effects(trigger.effects, (*path, "effects"))
                for action in trigger.actions:
                    self.known("action", action, self.rules.actions, (*path, "actions"))
        self._chain_reactions()

    def can_end(self, own: Mapping[str, Condition], elsewhere: Iterable[Effects]) -> None:
        triggered = [trigger.effects for each in self.conditions.values() for trigger in each.triggers]
        ended = {
            effect.lose
            for effects in (*elsewhere, *triggered)
            for effect, _ in each_effect(effects)
            if isinstance(effect, Lose)
        }
        for name, condition in own.items():
            fatal = any(isinstance(e, Kill) for t in condition.triggers for e, _ in each_effect(t.effects))
            if not (condition.timer or condition.endless or fatal or name in ended):
                self.add(
                    ("conditions", name),
                    f'"{name}" can never end. Give it a timer or a trigger with `lose: {name}`, '
                    "or write `endless: yes` if it should last the whole battle.",
                )

    def _chain_reactions(self) -> None:
        # For each kind of trigger of each condition: its effects, and the triggers that they can set off.
        sets_off: dict[tuple[str, str], list[tuple[str, str]]] = {}
        work = Counter[tuple[str, str]]()
        for name, condition in self.conditions.items():
            for trigger in condition.triggers:
                targets = sets_off.setdefault((name, trigger.when), [])
                for effect, _ in each_effect(trigger.effects):
                    work[name, trigger.when] += 1
                    if isinstance(effect, Gain):
                        targets += [(effect.gain, "landing"), (effect.gain, "landing-again")]
                    elif isinstance(effect, Count):
                        targets.append((effect.count, "counter-full"))
        try:
            for name, when in TopologicalSorter(sets_off).static_order():
                work[name, when] += sum(work[target] for target in sets_off.get((name, when), ()))
                if work[name, when] > LONGEST_CHAIN:
                    self.add(
                        ("conditions", name),
                        f'"{name}" can set off more than {LONGEST_CHAIN} effects at once.',
                    )
                    return
        except CycleError as error:
            name, when = error.args[1][0]
            self.add(("conditions", name), f'The "{when}" trigger of "{name}" can set itself off for ever.')


def table_cells(rules: Rules) -> Iterator[tuple[Effects, Path]]:
    for action, row in rules.outcomes.items():
        for suit, cell in row.items():
            yield cell.success, ("outcomes", action, suit, "success")
            yield cell.failure, ("outcomes", action, suit, "failure")
    for suit, effects in rules.no_action.items():
        yield effects, ("no_action", suit)


def check_rules(rules: Rules, node: Node, terms: Terms, faults: Faults) -> None:
    check = _Checker(rules, rules.conditions, node, faults)
    check.known("stat", rules.creation.hp_stat, rules.stats, ("creation", "hp_stat"))
    check.known("action", rules.gambit.action, rules.actions, ("gambit", "action"))
    check.known("action", rules.opening.action, rules.actions, ("opening", "action"))
    if len(set(rules.stats)) < len(rules.stats):
        check.add(("stats",), "A stat is listed twice.")
    for action, stat in rules.actions.items():
        check.known("stat", stat, rules.stats, ("actions", action))
        if action in (FORFEIT, HELPLESS):
            check.add(("actions", action), f'"{action}" means a round without an action. Choose another id.')
        missing = [suit for suit in SYMBOLS if suit not in rules.outcomes.get(action, ())]
        if missing and action != rules.gambit.action:
            check.add(("outcomes", action), f'The outcomes of "{action}" lack {", ".join(missing)}.')
    for action in rules.outcomes:
        check.known(
            "action", action, [a for a in rules.actions if a != rules.gambit.action], ("outcomes", action)
        )
    for key, by_suit in (("suits", rules.suits), ("no_action", rules.no_action)):
        if missing := [suit for suit in SYMBOLS if suit not in by_suit]:
            check.add((key,), f'"{key}" lacks {", ".join(missing)}.')
    for bonus_id, bonus in rules.bonuses.items():
        check.known("stat", bonus.stat, rules.stats, ("bonuses", bonus_id, "stat"))
        if (first := rules.bonus_of(bonus.stat)) != bonus_id:
            check.add(
                ("bonuses", bonus_id, "stat"),
                f'{bonus.stat} has the bonus "{first}" already. Each stat has one.',
            )
        if bonus.kind == "peek" and bonus.size is not None:
            check.add(("bonuses", bonus_id, "size"), 'A "peek" shows one card and takes no size.')
    for number, hero in enumerate(rules.panel):
        if hero.keys() != {*rules.stats, "HP"} or not hero["HP"]:
            check.add(
                ("panel", number), f"A hero of the panel needs {', '.join(rules.stats)} and at least 1 HP."
            )
    named: list[tuple[str, Path]] = [(stat, ("stats",)) for stat in rules.stats]
    named += [(action, ("actions", action)) for action in rules.actions]
    named += [(bonus, ("bonuses", bonus)) for bonus in rules.bonuses]
    named += [(term, ("suits", suit)) for suit, term in rules.suits.items()]
    for term, path in named:
        if term not in terms:
            check.add(path, f'"{term}" has no name to print. Add it under `terms:` in words.yaml.')
    for effects, path in table_cells(rules):
        check.effects(effects, path, in_table=True)
    check.own_conditions(rules.conditions)
    check.can_end(rules.conditions, (effects for effects, _ in table_cells(rules)))


def check_special(special: Special, node: Node, rules: Rules, faults: Faults) -> None:
    check = _Checker(rules, rules.conditions | special.conditions, node, faults)
    check.effects(special.effects, ("effects",))
    check.own_conditions(special.conditions)
    check.can_end(special.conditions, [special.effects])
