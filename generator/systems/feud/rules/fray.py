"""Setting a fray up, and keeping the record of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from generator.engine.chance import Chance
from generator.systems.feud.rules.events import Event, Round
from generator.systems.feud.rules.field import Field, Tactics
from generator.systems.feud.rules.fighter import Fighter
from generator.systems.feud.rules.form import Forms
from generator.systems.feud.rules.hexes import Hex, hex_at
from generator.systems.feud.rules.kinds import MOST_ON_A_SIDE, Surprise
from generator.systems.feud.rules.person import Person
from generator.systems.feud.rules.rounds import Ending, bind_wounds, ending, is_over, play_round
from generator.systems.feud.rules.schema import Rules
from generator.systems.feud.rules.traits import Held


@dataclass(frozen=True)
class Setup:
    """With the dice faces and the tactics, all that is needed to play a fray again."""

    party: Sequence[Person]
    foes: Sequence[Person]
    distance: int = 1
    surprise: Surprise = "expected"

    @property
    def roster(self) -> list[Person]:
        return [*self.party, *self.foes]

    @property
    def labels(self) -> list[str]:
        return labels(len(self.party), len(self.foes))


def labels(party: int, foes: int) -> list[str]:
    """Letters for the party and numbers for the foes, as on maps and in logs."""
    return [*ascii_uppercase[:party], *(str(at + 1) for at in range(foes))]


@dataclass(frozen=True)
class FrayRecord:
    setup: Setup
    ending: Ending
    # Round 0 holds the initiative and where everyone started.
    rounds: tuple[Round, ...]
    order: tuple[int, ...]
    aftermath: tuple[Event, ...]
    # The roster as the fray left it. The people of the setup are untouched.
    people: tuple[Person, ...]
    # What each came with, in hand and then spare, with the Marks that it has now, wherever it lies.
    arms: tuple[tuple[Held, ...], ...]


class Fray:
    """A fray under way, for those who need to stop between its rounds."""

    def __init__(self, setup: Setup, chance: Chance, tactics: Tactics) -> None:
        self.setup, self.field = setup, deploy(setup, chance, tactics)
        self.arms = tuple((*each.person.in_hand, *each.person.spare) for each in self.field.fighters)
        self.rounds: list[Round] = []

    @property
    def over(self) -> bool:
        return is_over(self.field)

    def play_round(self) -> Round:
        field = self.field
        play_round(field)
        events, field.events = tuple(field.events), []
        self.rounds.append(Round(field.round, events, tuple([each.token for each in field.fighters])))
        return self.rounds[-1]

    def close(self) -> FrayRecord:
        field = self.field
        if self.over:
            bind_wounds(field)
        people, result = tuple(each.person for each in field.fighters), ending(field) or "unfinished"
        aftermath = tuple(field.events)
        return FrayRecord(self.setup, result, tuple(self.rounds), field.order, aftermath, people, self.arms)


def fight(setup: Setup, chance: Chance, tactics: Tactics) -> FrayRecord:
    fray = Fray(setup, chance, tactics)
    while not fray.over:
        fray.play_round()
    return fray.close()


def farthest_start(rules: Rules) -> int:
    """Each side needs room for a second rank."""
    return rules.fray.width - 3


def check_setup(setup: Setup) -> None:
    if not all(1 <= len(side) <= MOST_ON_A_SIDE for side in (setup.party, setup.foes)):
        raise ValueError(f"Each side needs from 1 to {MOST_ON_A_SIDE} fighters.")
    rules = setup.party[0].rules
    if not 1 <= setup.distance <= farthest_start(rules):
        raise ValueError(f"The sides can start from 1 to {farthest_start(rules)} hexes apart.")


def starting_hexes(rules: Rules, sizes: tuple[int, int], distance: int) -> Iterator[Hex]:
    """Two lines face each other across the middle of the field."""
    left, height = (rules.fray.width - 1 - distance) // 2, rules.fray.height
    for side, size in enumerate(sizes):
        top = (height - min(size, height)) // 2
        for index in range(size):
            rank, file = divmod(index, height)
            yield hex_at(left + distance + rank if side else left - rank, top + file)


def deploy(setup: Setup, chance: Chance, tactics: Tactics, known: dict[Person, Forms] | None = None) -> Field:
    """Frays may share what is `known` for as long as nobody in their setups is changed."""
    check_setup(setup)
    rules, party, fighters = setup.party[0].rules, len(setup.party), []
    places = starting_hexes(rules, (party, len(setup.foes)), setup.distance)
    for number, (person, at) in enumerate(zip(setup.roster, places, strict=True)):
        forms = Forms() if known is None else known.setdefault(person, Forms())
        side, form = int(number >= party), forms.of(person)
        mounted = person.mount is not None and not form.lame
        fighters.append(Fighter(number, side, person.copy(), at, mounted, form.lame, forms, form))
    return Field(rules, fighters, setup.surprise, chance, tactics)
