"""Reputations at stake, oaths and XP. A request that the rules refuse raises RefusedError."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.files.names import fold
from generator.systems.feud.rules.kinds import Stat
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.rolls import Percentile
from generator.systems.feud.rules.schema import Rules
from generator.systems.feud.rules.traits import OATHBREAKER, Oath, Reputation


class Change(NamedTuple):
    """Something that happened to a hero between fights. Its kind is the key of its phrase."""

    kind: str
    thing: str = ""
    number: int = 0
    # Where several things have that name: which of them, and how many there are.
    among: tuple[int, int] | None = None


class RefusedError(Exception):
    def __init__(self, kind: str, thing: str = "", number: int = 0) -> None:
        super().__init__(kind)
        self.why = Change(kind, thing, number)


class Staked(NamedTuple):
    rolls: list[Percentile]
    changes: list[Change]


def named(rules: Rules, name: str, marks: int, helps: tuple[str, ...] = ()) -> Reputation:
    """The game's reputation of this name, or else a new one."""
    for key, row in rules.reputations.items():
        if fold(name) in (key, fold(row.name)):
            return Reputation.known(rules, key, marks)
    return Reputation(fold(name), name, marks, helps)


def held(person: Person, name: str) -> Reputation | None:
    return next((each for each in person.reputations if fold(name) in (each.id, fold(each.name))), None)


def changeable(person: Person, name: str) -> Reputation:
    reputation = held(person, name)
    if reputation is None:
        raise RefusedError("no_reputation", name)
    if reputation.permanent:
        raise RefusedError("permanent", reputation.name)
    return reputation


def staked_test(
    person: Person,
    roll: Callable[[], Percentile],
    stat: Stat | None,
    tags: tuple[str, ...],
    stakes: Sequence[str] = (),
    cross: bool = False,
    awe: bool = False,
    opposite: bool = False,
) -> Staked:
    """A Test with reputations on the line. The first stake takes the consequences."""
    topics = tuple(tag for tag in tags if not held(person, tag))
    staked = [
        changeable(person, name) if held(person, name) else named(person.rules, name, 0, topics)
        for name in stakes
    ]
    for each in staked:
        if each.crossed or each.permanent:
            raise RefusedError("crossed" if each.crossed else "permanent", each.name)
    waiting = [each for each in person.reputations if each.crossed and each.concerns((*tags, stat or ""))]
    rolls, changes = [roll()], []
    if awe and not rolls[0].passed and person.spend_awe():
        changes.append(Change("awe_bought", number=person.awe))
    passed = rolls[0].passed or bool(changes)
    if staked and passed:
        _put(person, replace(staked[0], underlined=True))
        changes.append(Change("underlined", staked[0].name))
    elif owned := [each for each in staked if each in person.reputations]:
        if cross:
            rolls.append(roll())
            passed = rolls[-1].passed
        if passed:
            _put(person, replace(owned[0], crossed=True))
            changes.append(Change("crossed", owned[0].name))
        else:
            changes.append(lose_mark(person, owned[0], opposite))
    for each in waiting:
        changes.append(_uncross(person, each) if passed else lose_mark(person, each, opposite))
    return Staked(rolls, changes)


def lose_mark(person: Person, reputation: Reputation, opposite: bool = False) -> Change:
    """A bad name grows instead. Either way it is no longer crossed out."""
    rules = person.rules
    if reputation.negative or reputation.marks:
        marks = min(rules.most_marks, reputation.marks + (1 if reputation.negative else -1))
        _put(person, replace(reputation, marks=marks, crossed=False))
        return Change("worse" if reputation.negative else "weaker", reputation.name, marks)
    person.reputations.remove(reputation)
    if not opposite:
        return Change("gone", reputation.name)
    row = rules.reputations.get(reputation.id)
    # One that the game does not know has no word for its opposite, so it keeps its name.
    turned = Reputation(reputation.id, reputation.name, 1, (), reputation.helps, negative=True)
    if row and row.opposite:
        turned = held(person, row.opposite) or Reputation.known(rules, row.opposite)
    _put(person, turned)
    return Change("turned", turned.name, turned.marks)


def gain(person: Person, reputation: Reputation) -> Change:
    if held(person, reputation.id):
        raise RefusedError("has_reputation", reputation.name)
    _put(person, reputation)
    return Change("gained", reputation.name, reputation.marks)


def restore(person: Person, name: str) -> list[Change]:
    reputation = changeable(person, name)
    if not reputation.crossed:
        raise RefusedError("not_crossed", reputation.name)
    return [pay_awe(person), _uncross(person, reputation)]


def pay_awe(person: Person) -> Change:
    if not person.spend_awe():
        raise RefusedError("no_awe")
    return Change("awe_spent", number=person.awe)


def improve(person: Person, name: str) -> Change:
    reputation, rules = changeable(person, name), person.rules
    if not reputation.underlined:
        raise RefusedError("not_underlined", reputation.name)
    if reputation.negative:
        marks, price = reputation.marks - 1, reputation.marks * rules.fame.xp_per_bad_mark
    else:
        marks, price = reputation.marks + 1, (reputation.marks + 1) * rules.fame.xp_per_mark
    if marks > rules.most_marks:
        raise RefusedError("at_most", reputation.name, rules.most_marks)
    if price > person.xp:
        raise RefusedError("too_dear", reputation.name, price)
    person.xp -= price
    if marks < 1:
        person.reputations.remove(reputation)
        return Change("lived_down", reputation.name)
    _put(person, replace(reputation, marks=marks, underlined=False))
    return Change("improved", reputation.name, marks)


def earn_xp(person: Person, answers: Sequence[str]) -> Change:
    person.xp += len(set(answers))
    return Change("xp", number=len(set(answers)))


def swear(person: Person, oath: Oath) -> Change:
    if held(person, OATHBREAKER):
        raise RefusedError("oathbreaker")
    if person.oath:
        raise RefusedError("one_oath")
    if oath.risk <= person.last_risk:
        raise RefusedError("too_safe", number=person.last_risk)
    person.oath = oath
    return Change("sworn", oath.text, oath.risk)


def end_oath(person: Person, how: str) -> Change:
    """It is kept, broken or void."""
    if not (oath := person.oath):
        raise RefusedError("no_oath")
    person.oath, person.last_risk = None, oath.risk
    if how == "kept":
        person.awe += person.rules.fame.oath_awe
    elif how == "broken":
        _put(person, Reputation.known(person.rules, OATHBREAKER))
    return Change(f"oath_{how}", oath.text, person.awe)


def _uncross(person: Person, reputation: Reputation) -> Change:
    _put(person, replace(reputation, crossed=False))
    return Change("restored", reputation.name)


def _put(person: Person, reputation: Reputation) -> None:
    ids = [each.id for each in person.reputations]
    place = ids.index(reputation.id) if reputation.id in ids else len(ids)
    person.reputations[place : place + 1] = [reputation]
