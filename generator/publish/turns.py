"""Sharing Typst between threads.

It keeps all that it has laid out for ten more compilations, in one store for the whole process, which would add up to
gigabytes. Emptying the store would undo the work of any compilation under way, so they run a few at a time, in rounds.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition

from generator.engine.cores import usable_cores

# In shares, of which one is a document of a few pages.
ROUND = 4


class Turns:
    def __init__(self) -> None:
        self._news = Condition()
        self._running = self._held = 0

    @contextmanager
    def taking(self, shares: int, forget: Callable[[], None]) -> Iterator[None]:
        """One that is too large for any round has one to itself."""

        def fits() -> bool:
            return self._held + shares <= ROUND

        with self._news:
            self._news.wait_for(lambda: not self._running or (fits() and self._running < usable_cores()))
            if self._held and not fits():
                forget()
                self._held = 0
            self._held += shares
            self._running += 1
        try:
            yield
        finally:
            with self._news:
                self._running -= 1
                self._news.notify_all()


TURNS = Turns()
