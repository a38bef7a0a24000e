"""Form fields as a viewer and a screen reader meet them. PDFium is Chrome's and Edge's viewer."""

from io import BytesIO

import pdfplumber
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pypdf import PdfReader
from pypdfium2 import raw

from tests.helpers import plain_game
from tests.printing import printed, widgets

SHEET = {"sheets/log.yaml": "rows:\n  - [{line: name}]\n"}


def typed(path, words):
    """Clicks the first text field, types, and gives each letter that then shows there, with its font."""
    field = next(each for each in widgets(path) if each["/FT"] == "/Tx")
    left, low, right, high = map(float, field["/Rect"])
    document = pypdfium2.PdfDocument(path)
    document.init_forms()
    page, form = document[0], document.formenv
    for press in (raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
        press(form, page, 0, (left + right) / 2, (low + high) / 2)
    for letter in words:
        raw.FORM_OnChar(form, page, ord(letter), 0)
    raw.FORM_ForceToKillFocus(form)
    page.flatten()
    document.save("typed.pdf")
    with pdfplumber.open("typed.pdf") as pdf:
        return [
            (each["text"], each["fontname"])
            for each in pdf.pages[0].chars
            if left <= each["x0"] < right and low < (each["y0"] + each["y1"]) / 2 < high
        ]


def hebrew_font(rights=0):
    """A CFF font in which each letter is a square."""
    letters = {code: f"uni{code:04X}" for code in (0x20, *range(0x5D0, 0x5EB))}
    names, builder = [".notdef", *letters.values()], FontBuilder(1000, isTTF=False)
    pen = T2CharStringPen(600, None)
    pen.moveTo((50, 0))
    for corner in ((550, 0), (550, 500), (50, 500)):
        pen.lineTo(corner)
    pen.closePath()
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(letters | dict.fromkeys(range(33, 127), "uni0020"))
    builder.setupCFF("Squares", {}, {name: pen.getCharString() for name in names}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupOS2(fsType=rights)
    builder.setupPost()
    builder.save(content := BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    ("settings", "font"),
    [
        ("", "AlegreyaSans"),
        ("theme: modern", "SourceSans3"),
        ("fonts: {label: Libertinus Serif, body: Vollkorn}", "Vollkorn"),
    ],
)
def test_every_letter_that_is_typed_shows_in_the_games_font(settings, font):
    words = "Bēowulf Ǫrvar Yılmaz Жук 12"
    shown = typed(printed("log", "--fillable", game=plain_game("game", SHEET, settings)), words)
    assert "".join(letter for letter, _ in shown) == words
    assert {name.partition("-")[0] for _, name in shown} == {font}


@pytest.mark.parametrize(("rights", "is_embedded"), [(0, True), (4, False)])
def test_a_games_own_font_is_used_for_its_language_if_it_allows_editing(rights, is_embedded):
    game = plain_game("game", SHEET | {"fonts/squares.otf": hebrew_font(rights)}, "language: he")
    shown = typed(printed("log", "--fillable", game=game), "דוד")
    assert (shown == [(letter, "Squares") for letter in "דוד"]) == is_embedded


@pytest.mark.parametrize("game", ["hwaet", "feud"])
@pytest.mark.parametrize("what", ["sheet", "journal"])
def test_each_field_is_tagged_as_one_and_has_a_label_of_its_own(built, game, what):
    path = built(game) / f"print/{what}-fillable.pdf"
    labels = [each["/TU"] for each in widgets(path)]
    assert len(set(labels)) == len(labels) > 5
    assert [each for each in labels if not any(map(str.isalpha, each))] == []
    listed = PdfReader(path).root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"]
    elements = dict(zip(listed[::2], listed[1::2], strict=True))
    tags = [elements[each["/StructParent"]].get_object() for each in widgets(path)]
    assert [(each["/S"], each["/Alt"]) for each in tags] == [("/Form", label) for label in labels]
