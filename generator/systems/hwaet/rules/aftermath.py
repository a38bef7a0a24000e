"""What each ending of a battle leads to."""

from typing import Literal, NamedTuple

from generator.systems.hwaet.rules.ledger import Outcome
from generator.systems.hwaet.rules.schema import Rules


class Aftermath(NamedTuple):
    # Who fights next, or "" where the saga ends.
    fighter: Literal["survivor", "heir", ""] = ""
    # Whether the next battle is against the same monster, and what is added to the rolls in it.
    avenges: bool = False
    vengeance: int = 0
    # The ids of the tables to roll on, or "".
    interlude: str = ""
    last_words: str = ""
    kin: str = ""


def aftermath(rules: Rules, outcome: Outcome) -> Aftermath:
    if outcome == "unfinished":
        return Aftermath()
    if outcome == "victory":
        return Aftermath("survivor", interlude=rules.interlude_table if rules.interludes else "")
    if not rules.generations:
        return Aftermath(last_words=rules.last_words_table)
    avenges = outcome == "death"
    return Aftermath(
        "heir", avenges, rules.vengeance * avenges, last_words=rules.last_words_table, kin=rules.heir_table
    )
