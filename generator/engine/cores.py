"""Spreading independent pieces of work over the machine's cores.

This process starts at the first item while workers, each a fresh interpreter, work back from the last. So nobody waits
for a worker to start, and one that fails only costs time: its items are done here, where any error is raised as usual.
multiprocessing would run the caller's main script again in each worker, and print a traceback from each on Ctrl-C.
"""

import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread
from typing import Any, Literal, TypeVar

T = TypeVar("T")
R = TypeVar("R")
# What a worker has to say about the item at an index, with the result if it is done.
News = tuple[Literal["begun", "done", "dropped"], int, Any]

# A core is worth using for this many seconds of work, which is about twice what its worker takes to start.
SECONDS_FOR_A_CORE = 0.5
MOST_CORES = 8


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_on_cores(
    work: Callable[[T], R],
    items: Sequence[T],
    seconds: float,
    on_done: Callable[[int, int], None] = lambda done, of: None,
) -> list[R]:
    """`[work(item) for item in items]`, which would take roughly so many `seconds` on one core.

    `work`, the items and the results must pickle, and a result must depend on its item alone. The items are pickled
    together, so what they share is sent once.
    """
    workers = min(usable_cores(), MOST_CORES, len(items), int(seconds / SECONDS_FOR_A_CORE)) - 1
    indexes, news = range(len(items)), SimpleQueue[News]()
    waiting, results = dict.fromkeys(indexes), dict[int, R]()
    with ExitStack() as running:
        for number in range(workers):
            share = [(index, items[index]) for index in indexes[-1 - number :: -workers]]
            running.enter_context(_worker(pickle.dumps((work, share)), news))
        while len(results) < len(items):
            if waiting and news.empty():
                index = next(iter(waiting))
                news.put(("done", index, work(items[index])))
            state, index, result = news.get()
            waiting.pop(index, None)
            if state == "done":
                results[index] = result
                on_done(len(results), len(items))
            elif state == "dropped" and index not in results:
                waiting[index] = None
    return [results[index] for index in indexes]


def on_a_spare_core(work: Callable[[T], object], items: Sequence[T]) -> AbstractContextManager[None]:
    """Works back from the last item until the block ends, if there is a second core. It is for filling the cache."""
    if usable_cores() < 2:
        return nullcontext()
    return _worker(pickle.dumps((work, [*enumerate(items)][::-1])), SimpleQueue())


def python_process(module: str) -> Popen[bytes]:
    """One of our modules, run in a fresh interpreter and spoken to through pipes."""
    # -P keeps the current folder, which may be a stranger's game, off the path of imports.
    command = [sys.executable, "-P", "-m", module]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment)


@contextmanager
def _worker(task: bytes, news: SimpleQueue[News]) -> Iterator[None]:
    with python_process(__name__) as process:
        listener = Thread(target=_listen, args=(process, task, news), daemon=True)
        listener.start()
        try:
            yield
        finally:
            process.kill()
            listener.join()


def _listen(process: Popen[bytes], task: bytes, news: SimpleQueue[News]) -> None:
    assert process.stdin and process.stdout
    state, index = "done", 0
    # However a worker ends, and it may be in the middle of a message, all that matters is what it left undone.
    with suppress(Exception):
        with process.stdin:
            process.stdin.write(task)
        while True:
            state, index, _ = message = pickle.load(process.stdout)
            news.put(message)
    if state == "begun":
        news.put(("dropped", index, None))


def _serve() -> None:
    parent, sys.stdout = sys.stdout.buffer, sys.stderr

    def say(*message: object) -> None:
        parent.write(pickle.dumps(message))
        parent.flush()

    work, share = pickle.load(sys.stdin.buffer)
    for index, item in share:
        say("begun", index, None)
        say("done", index, work(item))


if __name__ == "__main__":
    _serve()
