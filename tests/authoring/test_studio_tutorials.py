"""Both of the manual's tutorials and a Word draft, done in the studio. Each ends with the command line's own PDFs."""

import re
import shutil
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from generator.files.fonts import font_folder
from tests.support.drafts import WordFile, workbook
from tests.support.helpers import ROOT, make_game, meadhall, pdf_text, picture, squash
from tests.support.studio import PATIENCE, at_work, studio_hosted, unzipped

IN_BOTH = pytest.mark.parametrize("engine", ["browser", "firefox"])
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def root():
    with studio_hosted() as address:
        yield address


def files_of(tutorial):
    text = (ROOT / "docs/guides" / tutorial).read_text("utf-8")
    return re.findall(r"(?s)\n`(\S+)`\n\n```\w+\n(.*?)```", text)


def printed(folder, name):
    meadhall("print", name, "-g", folder, "--out", "printed").succeeded()
    return Path("printed", f"{name}.pdf").read_bytes()


@IN_BOTH
def test_the_tutorial_of_a_game_with_no_system(request, engine, root):
    with at_work(request.getfixturevalue(engine), root) as author:
        author.start("Night Post", "The Sorting Office", "cc-by-4.0")
        saved = files_of("tutorial-own.md")
        for path, text in saved:
            author.save(path, text)
        author.sees(".dangers", "Loose hounds")
        author.press("Battle")
        author.field("Against").select_option("Toll thief")
        author.sees(author.frame, "Toll thief")

        author.press("Roll")
        author.field("How many").select_option("3")
        author.sees(author.frame, "The letter")
        author.press("Keep, to edit and print")
        author.sees(author.editor, "results:")
        author.save("party.yaml", re.sub("name: .*", "name: Zenobia", author.text("party.yaml"), count=1))
        author.sees(author.pages, "Zenobia")

        author.open("collections/strangers.csv")
        author.cell("B3").click()
        author.sees(author.pages, "Directions, and no questions")
        author.sees(".dangers", "Lost bride")
        author.keys.type("40")
        author.sees(".dangers", "was")
        author.keys.press("Control+z")

        assert author.verdict() == "No faults"
        files, built = author.files(), unzipped(author.download("^Everything"))
    assert {path: files[path].decode() for path, _ in saved} == dict(saved)
    meadhall("build", "-g", make_game("night-post", files), "--out", "built").succeeded()
    pdfs = {f"print/{each.name}": each.read_bytes() for each in Path("built/print").glob("*.pdf")}
    assert len(pdfs) > 4
    assert [name for name in pdfs if built[name] != pdfs[name]] == []
    assert built["site/rules/strangers.html"] == Path("built/site/rules/strangers.html").read_bytes()


@IN_BOTH
def test_the_tutorial_of_a_game_on_bundled_rules(request, engine, root):
    with at_work(request.getfixturevalue(engine), root) as author:
        author.start(
            "Small Claims", "The Parish Players", "cc-by-sa-4.0", "Build on its rules: Doom at the Door"
        )
        for path, text in files_of("tutorial.md"):
            author.save(path, text)
        author.sees(author.pages, "Has been sworn in")
        author.press("Play")
        author.press("Battle")
        author.field("Against").select_option("Goose")
        author.sees(author.frame, "Goose")
        files, cards = author.files(), author.download(r" cards\.pdf")
    assert squash("You take 1 doubt and are ashamed") in squash(pdf_text(cards))
    assert cards == printed(make_game("small-claims", files), "cards")


def test_a_word_file_and_a_workbook_become_a_book_with_one_chapter_private(browser, root):
    word = WordFile()
    word.add_heading("Tide & Tallow", 0)
    for title, words in (("The shore", "Gulls know the way."), ("The vault", "The key is in the eel.")):
        word.add_heading(title, 1)
        word.add_paragraph(words)
        word.picture(picture("JPEG"), "Green water")
    Path("draft.docx").write_bytes(word.saved())
    tabs = {"Beasts": [["Name", "HP"], ["Mud Crab", 2]], "Hymns": [["Name", "Effect"], ["Amen", "Ends it."]]}
    Path("data.xlsx").write_bytes(workbook(tabs))
    with at_work(browser, root, "window.workers = []; Worker = class extends Worker "
                 "{ constructor(...x) { super(...x); workers.push(this) } }") as author:  # fmt: skip
        page = author.page
        author.bring("draft.docx", "data.xlsx")
        author.start(title="", button="")
        author.sees(author.pages, "Gulls know the way")

        author.press("Privacy")
        author.press("Edit its chapters here")
        page.locator("label:has(input:enabled)", has_text="The vault").click()
        # A friend sends it back under another name, with one more chapter.
        word.add_paragraph("The eel is in the well.")
        word.add_heading("The well", 1)
        word.add_paragraph("It is dry.")
        Path("Final rules.docx").write_bytes(word.saved())
        author.bring("Final rules.docx", button="Add files")
        expect(page.locator("dialog .tick")).to_contain_text(["The vault", "The well"], timeout=PATIENCE)
        author.press("Take these in")
        author.press("Look")
        author.field("Punk").check()
        author.open("collections/data.xlsx")
        author.press("Edit its rows here")
        author.sees(author.pages, "Mud Crab")
        author.choose("Picture", "An icon")
        author.field("Find an icon").fill("Fish")
        page.locator(".icons [title='material/fish']").click()
        author.sees(author.cell("C2"), "material/fish")

        # A fault stands at its line, and the pages follow the cursor again once it is mended.
        author.open("text/01-the-shore.md")
        author.editor.press("Control+End")
        author.keys.insert_text("\n[[table:nowhere]]")
        author.sees(".editor .message.fault", '"nowhere"')
        author.keys.press("Control+z")
        # A worker that dies is started again, with all that was typed meanwhile.
        page.evaluate("""() => { const [quick] = workers.filter((each) => each.onmessage);
            quick.terminate(); quick.postMessage = () => setTimeout(() => quick.onerror(new ErrorEvent("error")));
            quick.postMessage() }""")
        author.keys.insert_text("\n<script>parent.document.title = 'Taken'</script>\n\nThe tide turns twice.")
        author.sees(author.pages, "The tide turns twice")
        expect(page.locator(".marker")).to_be_in_viewport(timeout=PATIENCE)

        author.press("Site")
        author.sees(author.frame.locator("nav a:has([title=Private])").first, "The vault")
        author.press("Home page")
        author.press("Book")
        author.press("Site")
        author.sees(".preview .toolbar", "index.html")
        author.press("Back")
        author.sees(author.frame, "The tide turns twice")
        reach = "() => { try { return indexedDB.open('meadhall-studio') && 'in' } catch { return origin } }"
        assert author.frame.evaluate(reach) == "null"
        author.press("Public")
        author.sees(author.frame, "Gulls know the way")
        assert "vault" not in author.frame.text_content()
        assert page.title() == "Tide & Tallow · Meadhall Studio"
        book, files = author.download(r" rulebook\.pdf"), author.files()
        site = unzipped(author.download("^The website"))
        author.open("text/02-the-vault.md")
        author.editor.press("Control+Home")
        author.keys.press("Control+Shift+Home")
        author.keys.press("Delete")
        author.sees(".banners", "no longer private")
        # Under another name, it is still asked about.
        author.choose("This file", "Rename")
        author.field("Name").fill("Cellar")
        author.press("Rename")
        author.press("Download")
        page.get_by_role("button", name=re.compile("^The website")).click()
        author.sees("dialog[aria-label^=Publish]", "no longer private: The vault.")
        page.locator("dialog[aria-label^=Publish]").get_by_role("button", name="Cancel").click()
        page.locator("dialog .working").wait_for(state="detached")
        expect(page.locator(".outcome")).to_be_empty()
    assert [name for name, each in site.items() if re.search(b"in the eel|in the well|is dry", each)] == []
    assert b"Gulls know" in site["srd.md"]
    assert [each for each in files if each.startswith("art/final")] == []
    assert pdf_text(book).count("The eel is in the well") == pdf_text(book).count("Gulls know") == 1
    assert b"secret camera" not in book
    assert b"Anton" in book
    assert "The key is in the eel" in pdf_text(book)
    # A browser does not compress a picture as Pillow does.
    assert pdf_text(book) == pdf_text(printed(make_game("tide", files), "rulebook"))


def test_a_folder_of_notes_gets_a_language_a_font_battles_and_pictures_of_its_cards(browser, root):
    Path("notes").mkdir()
    Path("notes/README.md").write_text('# Bienvenue\n\nIl dit "bonjour".\n', "utf-8")
    Path("notes/règles").mkdir()
    Path("notes/règles/combat.md").write_text("# Combat\n\nVite.\n", "utf-8")
    with at_work(browser, root) as author:
        author.bring(shutil.make_archive("notes", "zip", ".", "notes"))
        author.start(button="")
        author.sees(author.pages, "bonjour")
        author.press("Look")
        author.bring(font_folder("Anton") / "Anton-Regular.ttf", button="Add a font")
        author.field("Headings").select_option("Anton")
        author.press("Settings")
        author.field("Language").fill("fr")
        author.sees(author.pages, "«")
        author.add("table", "Moods")
        expect(author.field("Cell B2")).to_be_focused()
        letter, cell = (
            author.page.locator(x).bounding_box() for x in (".tabulator-col:has-text('B')", "[data-cell=B2]")
        )
        assert abs(letter["x"] - cell["x"]) < 2
        author.sees(author.pages, "Distant voices")
        for kind, addition, name in (("Generator", "Moods", "mood"), ("Sheet", "A tick box", "Weary")):
            author.choose("Add to Characters", kind)
            author.field("Name").fill("Rogue")
            author.press("Add")
            author.choose("Add a field" if kind == "Generator" else "Add a part", addition)
            author.field("Name").fill(name)
            author.press("Add")
            author.sees(author.pages, name)
        author.choose("Add to Rules and words", "Battle rules")
        author.press("Add")
        author.sees(".dangers", "Lantern cultist ×2–8")
        author.sees(".banners", "Your rogue now has HP, armour, damage as well")

        author.press("Download")
        author.page.get_by_role("button", name=re.compile("^Balance report")).click()
        # Closing it cancels the report, and the worker that takes over has the whole game.
        author.press("Close")
        exported, files = unzipped(author.download("^Tabletop Simulator")), author.files()
        author.press("Download")
        author.press("The book for Mixam")
        author.sees(".outcome", "the preflight for Mixam")
    assert {"README.md", "règles/combat.md", "fonts/Anton-Regular.ttf", "battle.yaml"} < files.keys()
    assert b"  mood: {table: moods}\n" in files["generators/rogue.yaml"]
    assert files["sheets/rogue.yaml"].endswith(b"  - {ticks: [Weary]}\n")
    assert b"{line: mood}" in files["sheets/rogue.yaml"]
    meadhall("export", "tabletop-simulator", "-g", make_game("game", files), "--out", "out").succeeded()
    pictures = [each.relative_to("out").as_posix() for each in Path("out").rglob("*.png")]
    assert pictures
    for name in pictures:
        ours, theirs = (
            Image.open(x).resize((8, 8)).tobytes() for x in (BytesIO(exported[name]), f"out/{name}")
        )
        assert max(abs(one - other) for one, other in zip(ours, theirs, strict=True)) < 8
