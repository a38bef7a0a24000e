"""All that one round hands to the next, apart from the ledger."""

from typing import NamedTuple

# In place of an action: one given up to end a condition, and a round in which none is allowed.
FORFEIT, HELPLESS = "forfeit", "helpless"


class Held(NamedTuple):
    condition: str
    timer: int = 0
    marks: int = 0
    # A timer does not count down in the round that starts it.
    fresh: bool = False


class State(NamedTuple):
    conditions: tuple[Held, ...] = ()
    last_action: str = ""
    # Rounds in a row with that action, counted no further than the repeat dice go.
    run: int = 0
    opening: bool = False
    monster_opening: bool = False
    phase: int = 0
    # Whether the traits that act as a battle starts have yet to do so.
    starting: bool = False

    def repeats(self, action: str) -> int:
        return self.run if action == self.last_action else 0

    def with_run(self, action: str = "", run: int = 0) -> "State":
        return State(
            self.conditions, action, run, self.opening, self.monster_opening, self.phase, self.starting
        )
