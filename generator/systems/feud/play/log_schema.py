"""What a saved fray may hold."""

from typing import Annotated

from pydantic import Field

from generator.battle.log import Envelope
from generator.files.schema import Id, Model
from generator.game.fields import Icon, Name, listed
from generator.systems.feud.files.schema import HeroFile
from generator.systems.feud.rules.kinds import MOST_ON_A_SIDE, Folded, Positive, Surprise
from generator.systems.feud.rules.rounds import Ending

Steps = tuple[str, ...]
Side = Annotated[tuple[dict[str, object], ...], Field(min_length=1, max_length=MOST_ON_A_SIDE)]


class LoggedFighter(HeroFile):
    role: Name | None = None
    icon: Icon | None = None


class LoggedToken(Model):
    at: str | None = None
    state: Id | None = None
    wear: int | None = None
    tear: int | None = None


class LoggedRound(Model):
    round: int | None = None
    turns: tuple[dict[str, Steps], ...] = ()
    after: dict[str, LoggedToken] = Field(default_factory=dict)


class LoggedForecast(Model):
    trials: Annotated[int, Field(ge=1, le=1_000_000)]
    chances: Annotated[tuple[Annotated[float, Field(ge=0, le=1)], ...], listed]


class Log(Envelope):
    party_name: str = ""
    foes_name: str = ""
    prompts: dict[Id, str] = Field(default_factory=dict)
    distance: Positive = 1
    surprise: Annotated[Surprise, Folded] = "expected"
    party: Side
    foes: Side
    initiative: Steps
    rounds: Annotated[tuple[LoggedRound, ...], Field(min_length=1, max_length=1000)]
    aftermath: Steps = ()
    outcome: Annotated[Ending, Folded] | None = None
    forecast: LoggedForecast | None = None
    # Left out, the game's own are used.
    mechanics: dict[str, object] | None = None
    gear: dict[str, object] | None = None
