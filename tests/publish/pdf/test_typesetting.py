"""Typst is asked for no more than is needed, and what it is spared changes no page."""

import json
import os
import re
import time
from contextlib import closing
from pathlib import Path

import pexpect
import pytest
from PIL import Image

from generator.document.printable import Printable
from generator.engine.cores import Serial
from generator.game.folder.layers import Folders
from generator.game.folder.locating import find_game
from generator.pipeline.check import cleared_imprint
from generator.publish.pdf.backend import Typst
from generator.publish.pdf.jobs import as_json, job_of
from generator.publish.pdf.staging import Stage
from generator.systems.hwaet.game import load
from tests.support.helpers import NO_EXTRAS, append, make_game, meadhall, pdf_text, plain_game
from tests.support.printing import beasts, has, picture, printed
from tests.support.terminal import in_terminal

pytestmark = pytest.mark.slow


@pytest.fixture
def typeset(monkeypatch):
    """The title of each document that Typst is given to draw, with a cache that starts empty."""
    titles, compiled = [], Typst.compile

    def recorded(typst, sources, *outputs):
        titles.extend(json.loads(each.job)["title"] for each in sources if each.job.startswith("{"))
        return compiled(typst, sources, *outputs)

    monkeypatch.setattr(Typst, "compile", recorded)
    monkeypatch.setenv("MEADHALL_CACHE", str(Path("cache").resolve()))
    return titles


def small_game():
    files = beasts(2) | {"text/1-start.md": "# Start\n\nWords."}
    return make_game("game", files, settings=f"remove: [monsters]\n{NO_EXTRAS}site: {{play: no}}")


def test_a_new_sentence_is_typeset_only_where_it_stands(typeset):
    meadhall("build", "-g", game := small_game()).succeeded()
    typeset.clear()
    append(game / "text/1-start.md", "More words.")
    assert meadhall("check", "-g", game).succeeded().out.endswith("No faults.\n")
    assert typeset == []
    meadhall("build", "-g", game).succeeded()
    assert sorted(typeset) == ["Kit for an evening", "Rulebook"]


def test_check_finds_what_has_stopped_fitting_and_goes_on_finding_it(typeset):
    meadhall("check", "-g", game := small_game()).succeeded()
    assert "Prompt tables" not in typeset
    long = "It has a great deal to say for itself. " * 480
    (game / "words.yaml").write_text(f"rule: {{half: {long}}}")
    (game / "monsters/wyrm.yaml").parent.mkdir()
    (game / "monsters/wyrm.yaml").write_text("name: Wyrm\nhp: 1\nspecial_text: A ሀ here.", "utf-8")
    for _ in range(2):
        run = meadhall("check", "-g", game)
        assert run.status == 1
        has(run.out, '"Reference" does not fit', "wyrm.yaml:3: No font has")


def test_a_build_that_has_a_fault_typesets_only_what_might_have_another(typeset):
    files = {"text/a.md": "# A\n\n[[table:nowhere]]", "handouts/map.md": "# Map\n\nWords."}
    files["collections/beasts.csv"] = "name,note\nWyrm,ሀ"
    run = meadhall("build", "-g", plain_game("game", files))
    has(run.err, "a.md:3", "No font has")
    assert (run.status, "Map" in typeset) == (1, False)


def test_check_finds_a_cover_that_does_not_fit():
    game = plain_game("game", {"text/a.md": "# A\n\nWords."}, f"subtitle: {'Far too long. ' * 1400}")
    has(meadhall("check", "-g", game).out, "does not fit")


def test_a_changed_picture_is_printed_anew_and_leaves_other_pdfs_alone(typeset):
    files = {
        "text/a.md": "# A\n\nWords.",
        "handouts/map.md": "# Map\n\n![A map](map.png)",
        "art/map.png": b"",
    }
    game, seen = plain_game("game", files), []
    for colour in ("red", "blue"):
        Image.new("RGB", (600, 400), colour).save(game / "art/map.png")
        printed("rulebook", game=game)
        seen.append(
            max(
                picture(printed("map", game=game)).getcolors(10**6),
                key=lambda each: each[0] * (each[1][1] < 9),
            )[1]
        )
    assert seen == [(255, 0, 0), (0, 0, 255)]
    assert typeset == ["Rulebook", "Map", "Map"]


def test_a_typesetter_that_dies_is_a_fault_and_not_a_hang(typeset, monkeypatch):
    monkeypatch.setenv("MEADHALL_CORES", "2")
    monkeypatch.setattr(Typst, "_each", lambda typst, *_, each=Typst._each: each(typst, os._exit, [1]))
    run = meadhall("print", "rulebook", "-g", plain_game("game", {"text/a.md": "# A\n\nWords."}))
    assert (run.status, "The typesetter stopped" in run.err) == (1, True)


def test_a_build_shows_a_bar_and_stops_whole_on_ctrl_c(monkeypatch):
    monkeypatch.setenv("MEADHALL_CACHE", str(Path("cache").resolve()))
    monkeypatch.setenv("MEADHALL_CORES", "2")
    monkeypatch.setenv("TERM", "xterm")
    child = in_terminal("build", "-g", "low-water")
    child.expect(r"━.*[1-9]\d?%.*Typesetting")
    child.sendintr()
    child.expect(pexpect.EOF)
    child.close()
    assert (child.exitstatus, "Traceback" in child.before, Path("build").exists()) == (130, False, False)
    # Python's own helper for multiprocessing ends only once the build has.
    with pytest.raises(ProcessLookupError):
        for _ in range(300):
            os.killpg(child.pid, 0)
            time.sleep(0.1)


def values_of(main, label):
    imprint = cleared_imprint(load(Folders.open(find_game("hwaet"))).game)
    with closing(Stage(imprint)) as stage:
        job = as_json(job_of(Printable("", ()), imprint))
        return Typst(Serial()).query([stage.source(main, job)], label)[0]


def test_a_chapter_of_more_blocks_than_typst_will_loop_over_is_arranged():
    source = """#import "/print/arranging.typ": with-pairs
        #context [#metadata(with-pairs(((kind: "divider"),) * 10001, 99pt).len())<count>]"""
    assert values_of(source, "count") == [10_001]


def test_a_paragraph_that_is_cut_on_a_closely_spaced_page_does_not_overrun_it():
    source = """#import "/print/paging.typ": paged, piece
        #let half(height) = piece("half", height, above: 12pt)
        #let long = piece("long", 80pt, above: 8pt, cut: (room, _) => (half(room), half(80pt - room)))
        #let pages = paged((piece("first", 50pt), long), (height: 100pt, line: 10pt))
        #metadata(pages.map(page => page.left.pt()))<left>"""
    assert values_of(source, "left") == [[0, 62]]


def test_a_new_paragraph_has_only_its_own_chapter_paged_again(monkeypatch):
    text = "**{0} rule.** It holds.\n\n" + "Words go on and on. " * 300
    game = plain_game(
        "game", {f"text/{each}.md": f"# {each}\n\n{text.format(each)}" for each in ("Ash", "Elm")}
    )
    printed("rulebook", game=game)
    paged, query = [], Typst.query

    def recorded(typst, sources, label):
        files = (x.main.with_name(re.search(r'json\("/(.+)"', x.main.read_text())[1]) for x in sources)
        runs = (run for each in files for run in json.loads(each.read_bytes())[0]["data"]["runs"])
        paged.extend(item["id"] for run in runs for item in run)
        return query(typst, sources, label)

    monkeypatch.setattr(Typst, "query", recorded)
    append(game / "text/Ash.md", "\nOne more paragraph.")
    has(pdf_text(printed("rulebook", game=game)), "One more paragraph.", "Elm rule")
    assert paged == ["ash"]
