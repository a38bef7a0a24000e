"""An author's waits, beside those of the first release. The two take turns, each with a cache of its own."""

import shutil
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.games import large_game
from benchmarks.timing import MEADHALL, Cost, Row, forget_pdfs, run, usual

RELEASE = "2933480"
ROOT = Path(__file__).parent.parent
# The kit opens with the first chapter, so a change there costs the most.
CHAPTERS = {"first": "text/1-start.md", "third": "text/3-battle.md"}
# It changes the odds against every monster.
RULE = "outcomes: {attack: {hearts: {success: [{damage: 3, to: monster}]}}}\n"


@dataclass(frozen=True)
class Version:
    source: Path
    folder: Path

    def run(self, *arguments: str, inside: str = "") -> Cost:
        env = {"PYTHONPATH": str(self.source), "MEADHALL_CACHE": str(self.folder / "cache")}
        (self.folder / inside).mkdir(parents=True, exist_ok=True)
        return run([*MEADHALL, *arguments], self.folder / inside, env=env)

    def from_nothing(self, *arguments: str) -> Cost:
        shutil.rmtree(self.folder, ignore_errors=True)
        return self.run(*arguments)

    def after_change(self, command: str, file: str, added: str) -> Cost:
        """In a game of the author's, which was built just before."""
        built = self.folder.with_name(f"{self.folder.name}-built")
        if not built.exists():
            self.from_nothing("new", "mine", "--title", "Mine", "--author", "A benchmark")
            for chapter in CHAPTERS.values():
                self.run("copy", chapter, inside="mine")
            self.run("build", inside="mine")
            shutil.copytree(self.folder, built)
        shutil.rmtree(self.folder)
        shutil.copytree(built, self.folder)
        with (self.folder / "mine" / file).open("a", encoding="utf-8") as changed:
            changed.write(added)
        return self.run(command, inside="mine")

    def cards(self) -> Cost:
        command = ("print", "cards", "--only", "monsters", "--out", "cards.pdf")
        if not (self.folder / "many").exists():
            large_game(self.folder / "many", 900)
            self.run(*command, inside="many")
        forget_pdfs(self.folder / "cache")
        return self.run(*command, inside="many")


def _rows() -> Iterator[tuple[str, Callable[[Version], Cost], int, float, float | None]]:
    """The work, how it is done and how often, how many times as fast it should be, and in how many megabytes."""
    yield "`build`, no cache", lambda version: version.from_nothing("build"), 3, 2, None
    sentence = "\nThe fire burns low, and somebody must fetch more wood.\n"
    for command, times in (("build", 2), ("check", 4)):
        for which, chapter in CHAPTERS.items():
            change = partial(Version.after_change, command=command, file=chapter, added=sentence)
            yield f"`{command}` after a changed sentence in the {which} chapter", change, 3, times, None
    change = partial(Version.after_change, command="build", file="rules.yaml", added=RULE)
    yield "`build` after a changed rule", change, 3, 2, None
    yield "900 cards, odds cached and the PDF not", Version.cards, 3, 1.7, None
    yield "FEUD's `build`, no cache", lambda version: version.from_nothing("build", "-g", "feud"), 3, 2, 700
    yield (
        "FEUD's `balance`, no cache",
        lambda version: version.from_nothing("balance", "-g", "feud"),
        1,
        4,
        None,
    )


def measure(folder: Path) -> Iterator[Row]:
    subprocess.run(["git", "archive", "-o", folder / "release.zip", RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(folder / "release.zip", folder / "release")
    versions = Version(folder / "release", folder / "then"), Version(ROOT, folder / "now")
    for version in versions:
        # As an installer would.
        run([MEADHALL[0], "-m", "compileall", "-q", "generator"], version.source)
    for work, do, runs, target, megabytes in _rows():
        then, now = map(usual, zip(*([do(each) for each in versions] for _ in range(runs)), strict=True))
        times = then.seconds / now.seconds
        yield (
            work,
            f"{now}, against {then}: {times:.2f} times as fast",
            f"{target:g} times" + (f"; {megabytes} MB" if megabytes else ""),
            times >= target and now.megabytes <= (megabytes or now.megabytes),
        )
