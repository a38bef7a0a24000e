"""What the studio's Python answers, and the files that it makes of Word's and Excel's."""

import ast
import re
from pathlib import Path

import pytest
from openpyxl.styles import Font

from generator.authoring.editable import editable
from generator.authoring.studio import Studio
from generator.document.blocks import Picture
from generator.engine.progress import silent
from generator.files.faults import FaultError
from generator.game.folder.locating import bundled_games, find_game
from studio.making.starters import whole_copy
from tests.support.drafts import Draft, WordFile, workbook
from tests.support.helpers import ROOT, TITLE, make_game, meadhall, pdf_pages, pdf_text, picture, plain_game

SECRET = {
    "text/1-open.md": "# Open\n\nCommon knowledge.\n\n[[collection:gear]]\n",
    "text/2-shut.md": "---\nprivate: yes\n---\n\n# Shut\n\nThe butler did it.\n\n[[table:clues]]\n",
    "tables/clues.csv": "d2,Clue\n1,A glove\n2,A stain\n",
    "collections/gear.csv": "Name,Cost,private\nRope,2,\nSkeleton key,9,yes\n",
}


@pytest.fixture
def studio_of():
    opened = []

    def studio(folder, trusts=False):
        opened.append(Studio(Path(folder).resolve(), trusts, silent))
        return opened[-1]

    yield studio
    for each in opened:
        each.close()


@pytest.mark.slow
def test_faults_are_the_commands_with_their_lines_and_cells(studio_of):
    files = {"text/a.md": "# A\n\n[[table:lot]]\n", "collections/gear.csv": "Name,copies\nRope,many\n"}
    found = studio_of(game := plain_game("game", files)).read()
    assert {(x["file"], x["line"], x["column"]) for x in found["faults"]} == {
        ("text/a.md", 3, ""),
        ("collections/gear.csv", 2, "B"),
    }
    said = meadhall("check", "-g", game).out
    assert [x for x in found["faults"] if f"{x['where']}: {x['message']}" not in said] == []


def test_what_is_private_is_named_by_its_file_and_row(studio_of):
    privacy = studio_of(plain_game("game", SECRET)).privacy()
    assert privacy["chapters"] == ["shut"]
    assert set(privacy["files"]) == {"text/2-shut.md", "tables/clues.csv"}
    assert privacy["rows"] == [("collections/gear.csv", 3)]


def test_each_kind_of_thing_that_loses_its_mark_is_public_under_the_name_that_it_had(studio_of):
    def game(name, mark, secret):
        front = f"---\nprivate: {mark}\n---\n"
        files = {
            "text/open.md": "[[table:clues]]\n\n[[table:loot]]\n\n[[collection:gear]]\n\n[Map](handouts/map.md)",
            "text/shut.md": f"{front}# Shut\n",
            "handouts/map.md": f"{front}# Map\n",
            "tables/clues.csv": f"Clue,private\nGlove,{mark}\nMud,no\n",
            "tables/loot.yaml": f"private: {mark}\nrows: [Gold, Salt]\n",
            "tables/unused.yaml": "rows: [Gold, Salt]\n",
            "collections/gear.csv": f"Name,Flaw{secret},private\nRope,Frayed,no\nKey,Bent,{mark}\n",
            "generators/villain.yaml": f"private: {mark}\nfields: {{might: 3d6}}\n",
        }
        return studio_of(plain_game(name, files)).privacy()

    marked, bare = game("marked", "yes", " (secret)"), game("bare", "no", "")
    assert sorted(marked["private"].values(), key=str.lower) == [
        *("Key", "loot", "map", "Shut", "some rows of clues", "the column Flaw (secret)", "villain")
    ]
    assert marked["private"].keys().isdisjoint(marked["public"])
    assert (bare["private"], marked["private"].keys() - bare["public"]) == ({}, set())


@pytest.mark.slow
def test_the_public_view_has_nothing_private_in_any_of_its_parts(studio_of):
    studio = studio_of(plain_game("game", SECRET))
    parts = {
        "butler": lambda public: studio.chapter("shut", False, public),
        "Skeleton key": lambda public: studio.card(["Skeleton key", "9"], "gear", public),
        "A glove": lambda public: studio.table("clues", public),
        "did it": lambda public: studio.pdf("rulebook", public),
    }
    for secret, part in parts.items():
        assert secret.lower() in pdf_text(part(False)).lower()
        assert not part(True) or secret.lower() not in pdf_text(part(True)).lower()
    pages = ["rules/open.html", "rules/shut.html"]
    assert [*studio.site_files(pages, False)] == pages
    assert [b"Skeleton" in each for each in studio.site_files(pages, True).values()] == [False]


@pytest.mark.slow
def test_a_chapter_alone_has_the_books_own_lines(studio_of):
    studio = studio_of(find_game("low-water"))

    def words(page):
        return re.sub(r"(?i)\(page \d+\)|low water|the ebb|\d| ", "", page)

    (alone,) = pdf_pages(studio.chapter("start", False, False))
    assert "Sallow Ebb went under" in alone
    assert words(alone) in map(words, pdf_pages(studio.pdf("rulebook", False)))


@pytest.mark.slow
def test_the_first_chapter_is_the_first_that_each_reader_gets(studio_of):
    studio = studio_of(
        plain_game("game", {**SECRET, "text/0-kept.md": "---\nprivate: yes\n---\n\n# Kept\n\nHush."})
    )
    whole, public = (pdf_text(studio.chapter("", True, each)) for each in (False, True))
    assert ("Hush" in whole, "Hush" in public, "Common knowledge" in public) == (True, False, True)


def test_icons_are_found_by_any_word_of_their_names_and_a_game_takes_them(studio_of):
    found = studio_of(".").icons("Wolf, SWORD")
    assert {"meadhall/wolf", "material/sword", "material/shield-sword"} <= found.keys()
    assert "material/form-textbox-password" not in found
    assert all(b"<svg" in each for each in found.values())
    rows = "".join(f"Thing {at},{name}\n" for at, name in enumerate(found))
    assert (
        studio_of(plain_game("game", {"collections/gear.csv": f"Name,Icon\n{rows}"})).read()["faults"] == []
    )


def test_templates_are_refused_until_they_are_trusted(studio_of):
    game = plain_game("game", {"text/a.md": "# A\n", "templates/site/home.html.j2": "Hello"})
    assert "Templates are code" in studio_of(game).read()["faults"][0]["message"]
    assert studio_of(game, trusts=True).read()["faults"] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "deck"), [("hwaet", "cards"), ("feud", "cards"), ("low-water", "creatures-cards")]
)
def test_each_danger_is_that_of_its_card(studio_of, game, deck):
    studio = studio_of(find_game(game))
    worst = min(studio.dangers(), key=lambda each: each["victory"])
    assert worst["danger"] > 1
    card = pdf_text(studio.card([worst["name"]], deck, False))
    assert re.search(rf"(?i)danger:? {worst['danger']}|{round(100 * worst['victory'])}%", card)


@pytest.mark.slow
@pytest.mark.parametrize("game", bundled_games())
def test_the_copy_of_a_bundled_game_has_no_fault_and_the_same_chapters(studio_of, game):
    files = {path: text.encode() for path, text in whole_copy(game).items()}
    copy, own = studio_of(make_game("game", files)).read(), studio_of(find_game(game)).read()
    assert (copy["faults"], copy["outline"]) == ([], own["outline"])


def test_what_is_inherited_is_listed_while_the_game_is_at_fault(studio_of):
    game = make_game("game", {"rules.yaml": "[unclosed"}, settings="remove: [tables, monsters/dragon]")
    inherited = studio_of(game).inherited()
    assert inherited["monsters/draugr"]["path"] == "monsters/draugr.yaml"
    assert [each for each in inherited if each.startswith(("tables", "monsters/dragon"))] == []


def test_the_browser_has_its_own_way_to_do_all_that_pillow_does():
    def signatures(path):
        functions = (
            x for x in ast.parse((ROOT / path).read_text("utf-8")).body if isinstance(x, ast.FunctionDef)
        )
        return {(x.name, *(each.arg for each in x.args.args)) for x in functions if x.name[0] != "_"}

    assert signatures("generator/files/pixels.py") - signatures("studio/python/pixels.py") == set()


def converted(name, content):
    """The game with that file, and the game with what takes its place."""
    before = Draft.at(folder := plain_game(Path("before").resolve(), {name: content}))
    return before, Draft.at(plain_game("after", files := editable(folder, name))), files


def test_a_word_file_becomes_chapters_that_say_the_same():
    word = WordFile()
    word.add_heading(TITLE, 0)
    word.add_paragraph("A game & more", "Subtitle")
    word.add_heading("The shore", 1)
    paragraph = word.add_paragraph("Roll ")
    paragraph.add_run("2d6*10").bold = True
    paragraph.add_run(" and ")
    paragraph.add_run("run.").italic = True
    word.picture(picture("PNG"), "Green water")
    word.unseen("hidden", "Never printed")
    for row, cells in zip(word.add_table(2, 2).rows, (("Item", "Does"), ("Helm", "+1 | heavy")), strict=True):
        for cell, text in zip(row.cells, cells, strict=True):
            cell.text = text
    for title, lines in (("The vault", ("private: yes", "The key is here.")), ("Ashore", ("Sell it all.",))):
        word.add_heading(title, 1)
        for line in lines:
            word.add_paragraph(line)
    before, after, files = converted("text/draft.docx", word.saved())
    assert [*files][1:] == ["text/01-the-shore.md", "text/02-the-vault.md", "text/03-ashore.md"]
    assert b"*run.*" in files["text/01-the-shore.md"]
    assert b"| Item | Does |" in files["text/01-the-shore.md"]
    assert (after.contents, after.lines, after.spans) == (before.contents, before.lines, before.spans)
    assert after.site.contents == before.site.contents == ["The shore", "Ashore"]
    assert [(x.alt, x.width) for x in after.blocks(Picture.kind)] == [("Green water", 96)]


def test_a_workbook_becomes_sheets_that_hide_what_it_hid():
    beasts = [["Name", "HP", "Weakness"], ["Crab", 2, "Salt"], ["Cut", 1, "None"], ["Eel", 5, "Song"]]
    tabs = {"Beasts": beasts, "Secrets": [["Name", "Truth"], ["Verger", "Alive"]], "Notes": [["a"], ["b"]]}
    white = Font(color="FFFFFF")
    fonts = {"Beasts": {"A3": Font(strike=True), "A4": white, **{f"C{row}": white for row in range(1, 5)}}}
    before, after, files = converted("collections/data.xlsx", workbook(tabs, fonts))
    assert [*files] == ["collections/Beasts.csv", "collections/Secrets.csv"]
    assert after.names("beasts") == before.names("beasts") == ["Crab", "Eel"]
    assert after.names("secrets") == ["Verger"]
    assert (after.site.contents, after.site.lines) == (before.site.contents, before.site.lines)
    assert not re.search("Salt|Eel|Verger", " ".join(after.site.lines))


def test_converting_replaces_no_file():
    files = {
        "collections/gear.xlsx": workbook({"Sheet1": [["Name", "Cost"], ["Rope", 2]]}),
        "collections/gear.csv": "",
    }
    with pytest.raises(FaultError, match="in the way"):
        editable(plain_game(Path("game").resolve(), files), "collections/gear.xlsx")
