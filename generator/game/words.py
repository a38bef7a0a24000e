"""Every term, label and generated phrase of a game."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from generator.engine.chance import Chance, pick
from generator.files.faults import Faults, Place, fault, unknown
from generator.files.names import fold_key
from generator.files.node import Node
from generator.game.terms import REFERENCE, Term, Terms, capital

LONGEST_PHRASE = 20_000
SLOT = re.compile(r"(?<!\{)\{(\w+)\}(?!\})")
# Its keys are the ids of things that a game may add, so any key is welcome there.
OPEN_GROUP = "about"
_TERM_OR_SLOT = re.compile(f"{REFERENCE.pattern}|{SLOT.pattern}")


@dataclass(frozen=True)
class Phrase:
    """One or more wordings of the same thing."""

    wordings: tuple[str, ...]
    place: Place

    @property
    def slots(self) -> set[str]:
        return {slot.lower() for wording in self.wordings for slot in SLOT.findall(wording)}


@dataclass(frozen=True)
class _Face:
    face: int

    def roll(self, sides: int) -> int:
        return self.face


@dataclass(frozen=True)
class Words:
    terms: Terms
    phrases: Mapping[str, Phrase]
    place: Place
    report: Callable[[Faults], None]
    # Each phrase that has been asked for, as it first came out.
    used: dict[str, str] = field(default_factory=dict)

    def __call__(self, key: str, /, **slots: object) -> str:
        """A phrase such as "sheet.title", with its [[terms]] and {slots} filled."""
        return self.vary(None, key, **slots)

    def vary(self, chance: Chance | None, key: str, /, **slots: object) -> str:
        """The same, in any one of its wordings."""
        if key not in self.phrases:
            raise fault(self.place, f'The phrase "{key}" is missing.')
        phrase = self.phrases[key]

        # One pass, so that nothing in a filled slot is read as a term or a slot.
        def fill(found: re.Match[str]) -> str:
            if found[1]:
                return self.terms.resolve(found[1])
            if found[2].lower() not in slots:
                self.report(
                    Faults().add(phrase.place, unknown("slot", found[0], (f"{{{slot}}}" for slot in slots)))
                )
                return found[0]
            return _slot_value(found[2], slots)

        filled = _TERM_OR_SLOT.sub(fill, pick(chance, phrase.wordings) if chance else phrase.wordings[0])
        if len(filled) > LONGEST_PHRASE:
            raise fault(
                phrase.place, f'Once filled in, "{key}" is over the limit of {LONGEST_PHRASE:,} characters.'
            )
        self.used.setdefault(key, filled)
        return filled

    def wordings(self, key: str, /, **slots: object) -> list[str]:
        count = len(self.phrases[key].wordings) if key in self.phrases else 1
        return [self.vary(_Face(face), key, **slots) for face in range(1, count + 1)]

    def with_spare_terms(self, names: Mapping[str, str]) -> "Words":
        """With a log's names for any terms that the game has since lost."""
        spare = {fold_key(key): Term.model_construct(name=name or key) for key, name in names.items()}
        return replace(self, terms=Terms(spare | dict(self.terms.by_id)))

    def labels(self, group: str) -> dict[str, str]:
        """A group's phrases that have no slots, for a template to print."""
        return {
            key.removeprefix(f"{group}."): self(key)
            for key, phrase in self.phrases.items()
            if key.startswith(f"{group}.") and not phrase.slots
        }

    def about(self, thing: str) -> str:
        key = f"{OPEN_GROUP}.{fold_key(thing)}"
        return self(key) if key in self.phrases else ""

    def term(self, term_id: str) -> str:
        if term_id not in self.terms:
            raise fault(self.place, f'The term "{term_id}" is missing.')
        return self.terms[term_id].name

    def count(self, amount: object, term_id: str) -> str:
        """As in "1 round" and "d4 rounds"."""
        name = self.term(term_id)
        return self(
            "list.count", amount=amount, things=name if str(amount) == "1" else self.terms[term_id].many
        )

    def all_of(self, items: Sequence[str]) -> str:
        return self._series("list.and", items)

    def any_of(self, items: Sequence[str]) -> str:
        return self._series("list.or", items)

    def _series(self, key: str, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self(key, first=f"{self('list.comma')} ".join(items[:-1]), last=items[-1])

    def expand(self, node: Node, faults: Faults) -> Node:
        """A node with its [[terms]] in place. Each one that does not exist is reported."""
        return node.mapped(lambda text, place: expand_terms(self.terms, text, place, faults))


def fill_slots(text: str, **slots: object) -> str:
    """For text from outside words.yaml, where any other {braces} stay as typed."""
    return SLOT.sub(
        lambda found: _slot_value(found[1], slots) if found[1].lower() in slots else found[0], text
    )


def _slot_value(slot: str, slots: Mapping[str, object]) -> str:
    value = str(slots[slot.lower()])
    return capital(value) if slot[0].isupper() else value


def expand_terms(terms: Terms, text: str, place: Place, faults: Faults) -> str:
    def resolve(reference: re.Match[str]) -> str:
        try:
            return terms.resolve(reference[1])
        except ValueError as error:
            faults.add(place, str(error))
            return reference[0]

    return REFERENCE.sub(resolve, text)
