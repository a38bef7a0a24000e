"""What one result of a generator may take, however its fields and tables multiply each other."""

from dataclasses import dataclass

from generator.engine.chance import Chance

MOST_ROLLS, MOST_DICE, MOST_LETTERS = 5_000, 20_000, 100_000


@dataclass
class Allowance:
    """A source of chance that raises ValueError once a limit is passed."""

    chance: Chance
    dice: int = 0
    rolls: int = 0
    letters: int = 0

    def roll(self, sides: int) -> int:
        self.dice += 1
        if self.dice > MOST_DICE:
            raise _over(MOST_DICE, "dice, counting those of its tables")
        return self.chance.roll(sides)

    def spend(self, rolls: int = 0, words: object = "") -> None:
        self.rolls += rolls
        self.letters += len(str(words))
        if self.rolls > MOST_ROLLS:
            raise _over(MOST_ROLLS, "rolls")
        if self.letters > MOST_LETTERS:
            raise _over(MOST_LETTERS, "characters")


def _over(limit: int, things: str) -> ValueError:
    return ValueError(f"One result takes more than the limit of {limit:,} {things}.")
