"""Everyday commands."""

import re
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from benchmarks.timing import MEADHALL, Cost, Row, empty_cache, run, typical, within

LONGEST_WAIT = 60


def measure(folder: Path) -> Iterator[Row]:
    for command, target in (("--help", 0.25), ("roll dice 2d6", 0.25), ("roll hero", 0.5)):
        yield within(
            f"`{command}`",
            typical(lambda command=command: run([*MEADHALL, *command.split()], folder), 9).seconds,
            target,
        )

    def uncached() -> Cost:
        empty_cache()
        return run([*MEADHALL, "build"], folder)

    yield within("`build`, no cache", typical(uncached, 3).seconds, 15)
    yield within("`build`, cached", typical(lambda: run([*MEADHALL, "build"], folder), 5).seconds, 3)
    for command in ("balance", "build -g feud", "balance -g feud"):
        empty_cache()
        cost = run([*MEADHALL, *command.split(), "--out", "-".join(command.split())], folder)
        yield f"`{command}`, no cache", f"{cost.seconds:.1f} s", "", None
    yield within("`serve`, from a save to the new page", _serve(folder), 1)


def _serve(folder: Path) -> float:
    run([*MEADHALL, "new", "mine", "--title", "Mine", "--author", "A benchmark"], folder)
    chapter, waits = folder / "mine/text/9-mine.md", []
    chapter.write_text("# Mine\n")
    command = [*MEADHALL, "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=folder / "mine", stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        assert server.stdout and server.stderr
        address = re.findall(r"http://\S+/", server.stdout.readline())[0]
        try:
            for number in range(7):
                while "Up to date" not in server.stderr.readline():
                    assert server.poll() is None
                start = time.perf_counter()
                chapter.write_text(f"# Mine\n\nSentence number {number}.")
                while (
                    f"number {number}".encode()
                    not in build_opener(ProxyHandler({})).open(f"{address}rules/mine.html").read()
                ):
                    assert time.perf_counter() - start < LONGEST_WAIT
                    time.sleep(0.02)
                waits.append(time.perf_counter() - start)
        finally:
            server.kill()
    return median(waits)
