"""What a build writes, and what it must leave alone."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from generator.files.output import deliver, read_folder
from tests.helpers import ROOT, make_game, meadhall, snapshot

ON_ANOTHER_DAY = """
import datetime, sys, time
later = time.time() + 400 * 86400
time.time = lambda: later
class Later(datetime.datetime):
    @classmethod
    def now(cls, tz=None):
        return cls.fromtimestamp(later, tz)
datetime.datetime = Later
from generator.cli.main import main
main(sys.argv[1:])
"""


def test_a_build_writes_the_whole_kit(built):
    files = {path.as_posix() for path in snapshot(built())}
    assert {
        f"print/{name}.pdf"
        for name in ("kit", "sheet", "heroes", "cards", "reference", "rulebook", "encounter")
    } <= files
    assert {"site/index.html", "storefront.txt", "reports/battle-1.md", "reports/battle-3.pdf"} <= files


def test_the_same_seed_gives_the_same_bytes_on_another_day(built, tmp_path):
    environment = os.environ | {
        "PYTHONHASHSEED": "7",
        "TZ": "Asia/Tokyo",
        "MEADHALL_CACHE": str(tmp_path / "cache"),
    }
    subprocess.run(
        [sys.executable, "-c", ON_ANOTHER_DAY, "build", "--out", tmp_path / "again"],
        env=environment,
        cwd=ROOT,
        check=True,
    )
    first, second = snapshot(built()), snapshot(tmp_path / "again")
    assert [name for name in first.keys() | second.keys() if first.get(name) != second.get(name)] == []
    assert b"D:1970" in first[Path("print/kit.pdf")]


def test_another_seed_gives_other_heroes(built):
    meadhall("print", "heroes", "--out", "same.pdf").succeeded()
    meadhall("print", "heroes", "--seed", 2, "--out", "other.pdf").succeeded()
    assert (
        Path("same.pdf").read_bytes()
        == (built() / "print/heroes.pdf").read_bytes()
        != Path("other.pdf").read_bytes()
    )


def test_building_into_the_game_itself_harms_nothing_and_clears_only_stale_output():
    game = make_game(
        "game", {"text/9-extra.md": "# Extra", "site/mine.html": "mine", "print/notes.txt": "mine"}
    )
    before = snapshot(game)
    meadhall("build", "-g", game, "--out", game).succeeded()
    assert before.items() <= snapshot(game).items()
    assert (game / "site/rules/extra.html").exists()

    meadhall("print", "sheet", "-g", game, "--out", game / "print/asked-for.pdf").succeeded()
    (game / "text/9-extra.md").unlink()
    del before[Path("text/9-extra.md")]
    meadhall("build", "-g", game, "--out", game).succeeded()
    assert before.items() <= snapshot(game).items()
    assert not (game / "site/rules/extra.html").exists()
    assert (game / "print/asked-for.pdf").exists()


@pytest.mark.parametrize("name", ["print/kit.pdf", "site", "storefront.txt"])
def test_a_file_in_the_way_stops_the_build_before_anything_is_written(name):
    mine = Path("out", name)
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    run = meadhall("build", "--out", "out")
    assert (run.status, snapshot("out")) == (1, {Path(name): b"mine"})
    assert str(mine) in run.err


def test_our_own_file_is_replaced_until_someone_edits_it():
    meadhall("battle", "--seed", 1, "--out", "fight.md").succeeded()
    first = Path("fight.md").read_bytes()
    meadhall("battle", "--seed", 2, "--out", "fight.md").succeeded()
    assert Path("fight.md").read_bytes() != first
    Path("fight.md").write_text("my notes")
    assert meadhall("battle", "--out", "fight.md").status == 1
    assert Path("fight.md").read_text() == "my notes"


def test_a_failed_build_leaves_the_last_one_whole():
    game = make_game("game")
    meadhall("build", "-g", game).succeeded()
    before = snapshot("build")
    make_game("game", {"monsters/troll.yaml": "name: Troll\nhp: 5\nspecial: grab\ndescription: 龍"})
    run = meadhall("build", "-g", game)
    assert run.status == 1 and "troll.yaml" in run.err
    assert snapshot("build") == before


def test_plain_mkdocs_builds_the_same_site_and_a_build_can_follow_it(built):
    def mkdocs():
        command = [
            sys.executable,
            "-m",
            "mkdocs",
            "build",
            "--strict",
            "--site-dir",
            Path("out/site").resolve(),
        ]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert mkdocs().returncode == 0
    assert snapshot("out/site") == snapshot(built() / "site")
    meadhall("build", "--out", "out", "--seed", 9).succeeded()

    Path("out/site/mine.txt").write_text("mine")
    assert mkdocs().returncode == 1
    assert Path("out/site/mine.txt").exists()


def test_only_what_has_changed_is_written_again():
    def written():
        return {path.name: (path.stat().st_ino, path.stat().st_mtime_ns) for path in Path("out").iterdir()}

    deliver({Path("out"): {"a": b"1", "b": b"1", "c": b"1"}})
    first = written()
    deliver({Path("out"): {"a": b"1", "b": b"1", "c": b"1"}})
    assert written() == first
    deliver({Path("out"): {"a": b"1", "b": b"2"}})
    assert (written()["a"], read_folder(Path("out"))) == (first["a"], {"a": b"1", "b": b"2"})
