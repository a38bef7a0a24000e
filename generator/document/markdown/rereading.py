"""Reading a file whose text is as it was, without parsing it again.

Its blocks depend only on its text and on what the resolver answers. So the resolver is asked the same questions in
the same order, and unless an answer differs, the blocks are those of last time.
"""

from collections import deque
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, cast

from generator.document.blocks import Blocks
from generator.document.markdown.resolver import Resolver


class _Asked(NamedTuple):
    method: str
    arguments: tuple[object, ...]
    answer: object


class _Reading(NamedTuple):
    source: str
    asked: list[_Asked]
    blocks: Blocks


_LAST: dict[Path, _Reading] = {}


def parse_markdown(source: str, resolver: Resolver, file: Path = Path()) -> Blocks:
    """The resolver is asked each thing once, whether or not the file has been read before."""
    recorder = _Recorder(resolver)
    if (last := _LAST.get(file)) and last.source == source and all(map(recorder.agrees, last.asked)):
        return last.blocks
    # The parser is slow to import, and many commands read no Markdown.
    from generator.document.markdown.reading import read_blocks

    blocks = read_blocks(source, cast(Resolver, recorder))
    _LAST[file] = _Reading(source, recorder.asked, blocks)
    return blocks


@dataclass
class _Recorder:
    """Stands in for a resolver."""

    resolver: Resolver
    asked: list[_Asked] = field(default_factory=list)
    # To the first questions, which were asked before the parser began.
    answers: deque[object] = field(default_factory=deque)

    def agrees(self, earlier: _Asked) -> bool:
        self.answers.append(getattr(self.resolver, earlier.method)(*earlier.arguments))
        return self.answers[-1] == earlier.answer

    def __getattr__(self, method: str) -> Any:
        return partial(self._ask, method)

    def _ask(self, method: str, *arguments: object) -> object:
        answer = self.answers.popleft() if self.answers else getattr(self.resolver, method)(*arguments)
        self.asked.append(_Asked(method, arguments, answer))
        return answer
