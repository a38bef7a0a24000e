"""A long book is drawn in volumes, and must be the book that is drawn in one piece."""

import json
import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader

from generator.publish import book_volumes
from generator.publish.press import Press
from tests.chapters import own_game
from tests.helpers import append, pdf_text
from tests.printing import MM, has, picture, printed
from tests.test_book_layout import SENTENCE, png, table

WORDS = f"{SENTENCE * 6}\n\n"
TOLLS = table(("Die", "Toll"), *((at, f"Eels {at}") for at in range(1, 7)))
FILES = {
    "text/1-road.md": f"""# Road (a) 9 0 R

**Drover.** See [the herons](2-fen/2-birds.md#herons), [tolls](#tolls) and [a site](https://example.com).[^cart]

![A cart](../art/cart.png)

{WORDS * 14}
## Tolls

{TOLLS}
The same note again.[^cart]

[^cart]: Two wheels.
""",
    "text/2-fen/1-water.md": f"# Water\n\n## Note 1\n\n### Deep\n\n#### Deeper\n\n{WORDS * 16}#### Deepest\n\n{TOLLS}",
    "text/2-fen/2-birds.md": f"""# Birds

![The fen](../../art/fen.png){{.page}}

{WORDS * 12}
## Herons

**Drover.** Back to [the road](../1-road.md) or [its tolls](../1-road.md#tolls).[^leg]

![A cart again](../../art/cart.png)

[^leg]: One leg.
""",
    "collections/spells.csv": "name,effect\n" + "".join(f"Spell {at},{SENTENCE * 3}\n" for at in range(30)),
    "art/cart.png": png(200, 100),
    "art/fen.png": png(900, 1200),
}
SETTINGS = "back_cover: yes\nartists: {cart.png: Test Press, fen.png: Other Press}\n"


@pytest.fixture
def in_volumes(monkeypatch):
    """From when it is called, each volume has a page or two. It gives the first page of each that is drawn."""

    def begin():
        drawn, run = [], Press.run

        def recorded(press, own, *rest):
            if volume := json.loads(own.job).get("volume"):
                drawn.append(volume["first"])
            return run(press, own, *rest)

        monkeypatch.setattr(Press, "run", recorded)
        monkeypatch.setattr(book_volumes, "LARGEST_VOLUME", 6_000)
        monkeypatch.setenv("MEADHALL_CACHE", str(Path("cache").resolve()))
        return drawn

    return begin


def facts(path):
    """All that a reader's program finds in it, apart from what is on the pages."""
    reader = PdfReader(path, strict=True)
    numbers = {page.indirect_reference.idnum: at for at, page in enumerate(reader.pages)}
    points, names = [], []

    def spot(destination):
        points.extend(destination[2:4])
        return numbers[destination[0].idnum]

    def bookmarks(parent):
        own, before = parent.get("/First"), None
        while own:
            item = own.get_object()
            assert (item.get("/Prev"), item.raw_get("/Parent")) == (before, parent.indirect_reference)
            yield item["/Title"], spot(item["/Dest"]), item.get("/Count"), list(bookmarks(item))
            own, before = item.get("/Next"), own
        assert parent.get("/Last") == before

    def tags(element):
        names.extend([(element["/ID"], element.indirect_reference)] if "/ID" in element else [])
        children = (each.get_object() for each in element["/K"])
        page = numbers[element.raw_get("/Pg").idnum] if "/Pg" in element else None
        own = [tags(each) for each in children if isinstance(each, dict) and "/S" in each]
        return element["/S"], element.get("/T"), element.get("/Alt"), page, own

    root = reader.trailer["/Root"]
    tagged = tags(root["/StructTreeRoot"]["/K"][0].get_object())
    assert [each for pair in sorted(names) for each in pair] == root["/StructTreeRoot"]["/IDTree"]["/Names"]
    assert len(dict(names)) == len(names)
    links = [
        (at, spot(link["/Dest"]) if "/Dest" in link else link["/A"]["/URI"], link["/Contents"])
        for at, page in enumerate(reader.pages)
        for link in (each.get_object() for each in page.get("/Annots", ()))
    ]
    return {
        "links": links,
        "bookmarks": list(bookmarks(root["/Outlines"])),
        "tags": tagged,
        "about": re.findall(rb"<(pdfuaid:part|xmpTPg:NPages)>(\d+)", root["/Metadata"].get_data()),
        "attached": dict(reader.attachments),
        "points": points,
    }


def assert_same_book(bound, whole, within=0.01):
    assert unlike_pages(bound, whole) == []
    expected = facts(whole)
    assert facts(bound) == expected | {"points": pytest.approx(expected["points"], abs=within)}


def unlike_pages(one, other):
    count = len(pypdfium2.PdfDocument(one))
    assert count == len(pypdfium2.PdfDocument(other))
    return [
        at for at in range(count) if ImageChops.difference(picture(one, at), picture(other, at)).getbbox()
    ]


@pytest.mark.parametrize(
    ("flags", "settings"),
    [((), ""), (("--bleed", 3, "--binding-margin", 5, "--draft"), "language: ru"), ((), "language: he")],
)
def test_it_has_the_pages_links_bookmarks_and_tags_of_one_drawn_whole(in_volumes, flags, settings):
    game = own_game("game", FILES, SETTINGS + settings)
    whole, drawn = printed("rulebook", *flags, game=game), in_volumes()
    bound = printed("rulebook", *flags, game=game)
    assert {first % 2 for first in drawn[1:]} == {0, 1}
    # Typst's own links miss by the bleed.
    assert_same_book(bound, whole, 3.01 * MM if "--bleed" in flags else 0.01)
    assert (b"pdfuaid:part", b"1") in facts(bound)["about"]


def test_a_booklet_is_folded_from_its_volumes(in_volumes):
    game = own_game("game", FILES, SETTINGS)
    whole, drawn = printed("rulebook", "--booklet", game=game), in_volumes()
    assert unlike_pages(printed("rulebook", "--booklet", game=game), whole) == []
    assert len(drawn) > 5


def test_none_is_drawn_twice_where_the_plan_holds(in_volumes):
    drawn = in_volumes()
    printed("rulebook", game=own_game("game", FILES))
    assert len(drawn) == len(set(drawn)) > 5


def test_page_numbers_are_right_after_a_table_that_pages_itself(in_volumes):
    long = table(("Die", "Toll"), *((at, "Eels") for at in range(1, 1_003)))
    game = own_game("game", FILES | {"text/2-fen/1-water.md": f"# Water\n\n{long}"})
    whole, drawn = printed("rulebook", game=game), in_volumes()
    bound = printed("rulebook", game=game)
    assert drawn.count(1) == 2
    assert_same_book(bound, whole)


def test_it_claims_pdf_ua_only_if_every_volume_meets_it(in_volumes, monkeypatch):
    drawn, run = in_volumes(), Press.run

    def with_one_refused(press, own, kind, ppi, tagged, accessible):
        return run(press, own, kind, ppi, tagged, accessible and "One leg" not in own.job)

    monkeypatch.setattr(Press, "run", with_one_refused)
    about = facts(printed("rulebook", game=own_game("game", FILES)))["about"]
    assert (len(drawn) > 5, [name for name, _ in about]) == (True, [b"xmpTPg:NPages"])


def test_a_new_sentence_has_only_its_own_volume_drawn_again(in_volumes):
    game, drawn = own_game("game", FILES), in_volumes()
    printed("rulebook", game=game)
    drawn.clear()
    append(game / "text/2-fen/1-water.md", "\nOne more line.")
    has(pdf_text(printed("rulebook", game=game)), "One more line.", "Two wheels.")
    assert len(drawn) == 1
