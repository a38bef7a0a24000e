"""What a result of playing frays is filed under in the cache."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from generator.engine import chance
from generator.files.cache import code_fingerprint, fingerprint
from generator.systems.feud.files.mechanics import bare_mechanics
from generator.systems.feud.rules.fray import Setup
from generator.systems.feud.rules.plans import Plan

_CODE = Path(__file__).parents[1], Path(chance.__file__).parent


class Keys:
    """For one piece of work, during which nobody changes. It describes each person only once."""

    def __init__(self) -> None:
        self._person = cache(lambda person: fingerprint(json.dumps(bare_mechanics(person))))

    def of(self, setup: Setup, plans: Iterable[Plan], *more: object) -> str:
        start = len(setup.party), setup.distance, setup.surprise
        orders = [plan._replace(stunt=plan.stunt._replace(words="")) for plan in plans]
        people = [self._person(each) for each in setup.roster]
        return fingerprint(code_fingerprint(*_CODE), json.dumps([start, people, orders, more]))
