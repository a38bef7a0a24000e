"""The studio's editors and its keeping of a game, which work before Python has loaded."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.helpers import make_game, meadhall, picture, snapshot
from tests.support.studio import BUILT, NO_PYTHON, PATIENCE, Author, at_work, studio_hosted

pytestmark = pytest.mark.slow
IN_BOTH = pytest.mark.parametrize("author", ["browser", "firefox"], indirect=True)
CHAPTER = "text/1-introduction.md"
FULL = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {
  if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
  return put.apply(this, given);
}"""
DENIED = """for (const name of ["indexedDB", "localStorage"])
  Object.defineProperty(window, name, {get() { throw new DOMException("Denied", "SecurityError") }})"""
ANSWERING = """data => { window.Worker = class {
  postMessage({call}) { setTimeout(() => this.onmessage({data: call[0] === "read" ? data : {answer: {}}})) }
  terminate() {}
  addEventListener() {}
} }"""
DOCS = """<meta charset="utf-8"><b style="font-weight:normal" id="docs-internal-guid-1">
<h2><span style="font-weight:700">Saves</span></h2>
<p><span>Roll </span><span style="font-weight:700">under</span><span> it, 2*3 times.</span></p>
<ul><li><p><span style="font-style:italic">Run</span></p></li><ul><li><p><span>Far</span></p></li></ul></ul>
<table><tr><td><p>d4</p></td><td><p>Omen</p></td></tr>
<tr><td><p>1-4</p></td><td><p>Rain</p><p>Hail | snow</p></td></tr></table>
<img src="" onerror="document.title = 'Taken'" hidden></b>"""


@pytest.fixture(scope="module")
def root():
    with studio_hosted() as address:
        yield address


@pytest.fixture
def author(request, root):
    with at_work(
        request.getfixturevalue(getattr(request, "param", "browser")), root, NO_PYTHON, FULL
    ) as opened:
        yield opened


@pytest.fixture
def writer(author):
    author.start()
    author.save(CHAPTER, "# One\n\nFirst words.")
    author.stored()
    return author


def test_a_new_game_is_what_the_command_writes(author):
    title = 'Salt: "and" $& Ash'
    author.start(title, "Æthel O'Neill", "cc-by-4.0")
    meadhall(
        "new", "new", "--from=blank", f"--title={title}", "--author=Æthel O'Neill", "--licence=cc-by-4.0"
    )
    assert author.files() == {path.as_posix(): each for path, each in snapshot("new").items()}
    author.sees(".keeping", "Downloaded just now")


def test_the_toolbar_and_the_keyboard_write_markdown(writer):
    writer.keys.press("Shift+Home")
    writer.keys.press("Control+b")
    writer.keys.press("End")
    writer.choose("Box", "Read aloud")
    writer.keys.type("Rain falls.")
    writer.keys.press("Control+End")
    writer.keys.type("Dusk")
    writer.field("Heading").first.press("Enter")
    expect(writer.page.get_by_role("menuitem").first).to_be_focused()
    writer.keys.press("ArrowDown")
    writer.keys.press("Enter")
    writer.press("Private", "switch")
    assert writer.text(CHAPTER) == (
        "---\nprivate: yes\n---\n\n# One\n\n**First words.**\n\n::: read-aloud\nRain falls.\n:::\n\n## Dusk"
    )


def test_a_private_chapter_stays_so_when_it_is_typed_over_replaced_or_taken_back(writer):
    mark = "---\nprivate: yes\n---\n\n"
    Path(Path(CHAPTER).name).write_text("# Sent", "utf-8")
    writer.press("Private", "switch")
    writer.editor.press("Control+a")
    writer.keys.type("Anew.\nMore.")
    writer.keys.press("Control+Home")
    writer.keys.type("Top. ")
    assert writer.text(CHAPTER) == f"{mark}Top. Anew.\n\nMore."
    writer.bring(Path(CHAPTER).name, button="Add files")
    writer.sees(writer.editor, "Sent")
    assert writer.text(CHAPTER) == f"{mark}# Sent"
    writer.press("Versions")
    writer.page.locator(".versions li button").last.click()
    writer.sees(".version", "# Introduction")
    writer.press("Go back to this version")
    assert writer.text(CHAPTER).startswith(f"{mark}# Introduction")
    writer.choose("This file", "Rename")
    writer.field("Name").fill("St. Orrin")
    writer.press("Rename")
    expect(writer.listed("text/1-St. Orrin.md").get_by_label("private")).to_be_visible()


def test_typing_goes_on_after_a_link_and_a_table_is_filled_by_tab_and_never_parted(writer):
    writer.keys.press("Shift+Home")
    writer.choose("Link", "A web address")
    writer.field("Address").fill("example.com")
    writer.press("Add")
    writer.sees(writer.editor, "https://")
    writer.keys.type(" More.")
    writer.choose("Table", "Plain table")
    for cell in ("Gear", "", "Net", "", "", "", "Raft"):
        writer.keys.type(cell)
        writer.keys.press("Tab")
    writer.keys.type("1")
    writer.choose("Box", "Sidebar")
    for words in ("Tides", "Mind", " them."):
        writer.keys.type(words)
        writer.keys.press("Tab")
    assert writer.text(CHAPTER).strip().split("\n\n")[1:] == [
        "[First words.](https://example.com) More.",
        "| Gear | Cost |\n| --- | --- |\n| Net | 2 |\n| Lantern | 5 |\n| Raft | 1 |",
        "::: sidebar Tides\nMind them.\n:::",
    ]


@IN_BOTH
def test_typing_beside_a_message_keeps_the_lines_apart(author):
    fault = {"file": CHAPTER, "line": 3, "message": "Mend this."}
    answer = {"answer": {"value": {"faults": [fault], "notes": []}}, "heap": 0}
    author.page.locator(".welcome").wait_for()
    author.page.evaluate(ANSWERING, answer)
    author.start()
    author.save(CHAPTER, "# One\n\nAt fault.\nNext.\n\nLast.")
    author.sees(".editor .message", "Mend this.")
    author.page.locator(".cm-line").nth(2).click()
    for key in ("End", "a", "b", "ArrowRight", "c", "d"):
        author.keys.press(key, delay=50)
    assert author.text(CHAPTER) == "# One\n\nAt fault.ab\ncdNext.\n\nLast."


def test_reload_and_back_return_to_the_files_that_were_open_and_the_shade_is_kept(writer):
    page, light = writer.page, "rgb(246, 243, 237)"
    writer.add("chapter", "Two")
    writer.press("Look")
    expect(page.locator("body")).to_have_css("background-color", light)
    writer.press("Dark colours")
    writer.stored()
    page.reload()
    writer.sees(".desk h2", "Look")
    expect(page.locator("body")).not_to_have_css("background-color", light)
    for path in ("text/2-two.md", CHAPTER):
        page.go_back()
        writer.sees(".desk .head", path)
    writer.choose("This file", "Delete")
    writer.press("Bring it back now")
    writer.sees(writer.editor, "First words.")


def test_a_colour_can_be_named_and_a_new_picture_becomes_the_cover(writer):
    Path("Front.png").write_bytes(picture("PNG"))
    writer.press("Look")
    writer.field("Accent colour").press_sequentially("teal")
    writer.bring("Front.png", button="From this device")
    expect(writer.field("Cover picture")).to_have_value("Front.png")
    assert {'accent: "#008080"', "cover: Front.png"} <= set(writer.text("game.yaml").splitlines())


def test_the_lock_follows_the_switch_without_waiting_for_python(writer):
    for count in (1, 0):
        writer.press("Private", "switch")
        expect(writer.listed(CHAPTER).get_by_label("private")).to_have_count(count)
        expect(writer.page.get_by_text("it is not on your website")).to_have_count(count)


def test_a_dropped_folder_opens_whole(author):
    files = {"game.yaml": b"title: Dropped\n", **{f"text/deep/{at}.md": b"# A" for at in range(120)}}
    folder = make_game("mine", {**files, "build/print/old.pdf": b""}).resolve()
    author.page.locator(".welcome").wait_for()
    mouse = author.page.context.new_cdp_session(author.page)
    dragged = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        mouse.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 60, "data": dragged})
    author.sees(".bar h1", "Dropped")
    assert author.files() == files


@IN_BOTH
def test_a_pasted_document_keeps_its_structure_and_a_dropped_picture_lands_in_the_text(writer):
    writer.paste(html=DOCS, plain="Saves")
    writer.drop(writer.page.locator(".cm-line").first, {"Old map.png": picture("PNG")})
    writer.sees(writer.editor, "Old map.png")
    files = writer.files()
    assert files["art/Old map.png"] == picture("PNG")
    assert files[CHAPTER].decode().strip().split("\n\n") == [
        "# One",
        "![Old map](<Old map.png>)",
        "First words.",
        "## Saves",
        "Roll **under** it, 2\\*3 times.",
        "- *Run*\n    - Far",
        "| d4 | Omen |\n| --- | --- |\n| 1-4 | Rain<br>Hail \\| snow |",
    ]
    assert "Taken" not in writer.page.title()


@IN_BOTH
def test_a_grid_keeps_a_files_habits_and_its_cells_are_only_text(author):
    Path("gear.csv").write_bytes('\ufeffName;Cost\r\n"<b>Rope</b>; long";2\r\n'.encode())
    author.bring("gear.csv")
    author.start(button="")
    author.sees(author.cell("A2"), "<b>Rope</b>; long")
    author.cell("A3").click()
    author.paste(plain='Lamp\t5\nSack\t"one\ntwo"\n')
    author.sees(author.cell("A4"), "Sack")
    author.press("Private row", "switch")
    author.cell("A2").click()
    author.choose("Row", "Delete")
    author.press("Undo")
    Path("coil.png").write_bytes(picture("PNG"))
    with author.page.expect_file_chooser() as chooser:
        author.choose("Picture", "From this device")
    chooser.value.set_files("coil.png")
    author.sees(author.cell("D1"), "Art")
    assert author.text("collections/gear.csv") == (
        '\ufeffName;Cost;private;Art\r\n"<b>Rope</b>; long";2;;coil.png\r\nLamp;5;yes;\r\nSack;"one\r\ntwo";;\r\n'
    )


def test_forms_keep_comments_and_order_and_yaml_is_completed(writer):
    before = writer.text("game.yaml")
    writer.press("Settings")
    writer.field("Paper").select_option("letter")
    writer.field("Subtitle").press_sequentially("Salt: a game")
    writer.field("Card size").select_option("tarot")
    changed = before.replace("paper: a4 #", "paper: letter #").splitlines()
    after = writer.text("game.yaml").splitlines()
    added = ['subtitle: "Salt: a game"', "print: {card_size: tarot}"]
    assert ([x for x in after if x not in added], [x for x in after if x in added]) == (changed, added)
    writer.choose("Add to Characters", "Sheet")
    writer.field("Name").fill("Hero")
    writer.press("Add")
    expect(writer.editor).to_be_focused()
    writer.keys.type("  - {tra")
    writer.sees(".cm-tooltip-autocomplete", "track")


@IN_BOTH
def test_typing_outlasts_the_tab_and_a_deleted_file_comes_back(writer):
    writer.keys.type(" Last words.")
    address, context = writer.page.url, writer.page.context
    writer.page.goto("about:blank")
    again = Author(context.new_page(), address, writer.downloads)
    again.sees(again.editor, "First words. Last words.")
    again.choose("This file", "Delete")
    again.press("Versions")
    again.sees(".version", "Last words.")
    again.press("Go back to this version")
    assert again.text(CHAPTER) == "# One\n\nFirst words. Last words."


@IN_BOTH
def test_two_tabs_keep_in_step_and_a_clash_loses_neither(writer):
    other = Author(writer.page.context.new_page(), writer.page.url)
    other.editor.press("Control+End")
    other.keys.type(" Second.")
    writer.sees(writer.editor, "Second.")
    # This tab cannot store its words until the other has stored its own.
    writer.page.evaluate("isFull = true")
    writer.editor.press("Control+End")
    writer.keys.type(" Mine.")
    writer.sees(".banners", "not being saved")
    other.keys.type(" Theirs.")
    other.stored()
    writer.page.evaluate("isFull = false")
    writer.press("See versions")
    writer.sees(".version", "Theirs.")
    other.sees(other.editor, "Mine.")
    expect(writer.page.locator(".banner.fault")).to_have_count(0)


def test_denied_storage_is_said_and_the_game_can_still_be_taken_away(browser, root):
    with at_work(browser, root, NO_PYTHON, DENIED) as author:
        author.sees(".banner", "does not let the studio store")
        author.start()
        author.save(CHAPTER, "# Kept")
        author.sees(".banners", "you will lose them")
        assert author.text(CHAPTER) == "# Kept"
        assert not author.page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")


def test_a_zip_opens_as_it_is_and_its_templates_wait_for_trust(author):
    files = {"game.yaml": b"title: Zipped\r\n", "templates/print/cover.typ": b"", "text/a.md": b"\xe9t\xe9"}
    with ZipFile("game.zip", "w") as archive, ZipFile("bad.zip", "w") as bad:
        for name, content in {**files, "build/print/old.pdf": b"", ".git/HEAD": b""}.items():
            archive.writestr(f"wrapped/{name}", content)
        bad.writestr("../game.yaml", "title: Outside")
    author.bring("bad.zip")
    author.sees(".banner", "not a place inside a folder")
    author.bring("game.zip")
    author.sees(".banners", "They will not run unless")
    author.sees(".desk", "older encoding")
    assert author.files() == files


def test_a_real_folder_is_kept_in_step_both_ways(author):
    page = author.page
    page.evaluate("""async () => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("mine", {create: true});
      window.showDirectoryPicker = async () => folder;
      window.read = async (name) => (await (await folder.getFileHandle(name)).getFile()).text();
      window.write = async (name, text) => {
        const file = await (await folder.getFileHandle(name, {create: true})).createWritable();
        await file.write(text);
        await file.close();
      };
      await write("game.yaml", "title: Mine\\ntext: .\\n");
      await write("rules.md", "Old.");
      setInterval(() => read("rules.md").then((text) => (document.body.dataset.onDisk = text), () => {}), 100);
    }""")
    author.press("Work in a folder")
    author.open("rules.md")
    author.save("rules.md", "Typed here.")
    page.locator("body[data-on-disk='Typed here.']").wait_for()
    page.evaluate("write('rules.md', 'Typed there.')")
    author.sees(author.editor, "Typed there.")
    author.sees(".keeping", "Saved in the folder mine")


def test_it_works_offline_and_an_update_keeps_the_game(browser):
    shutil.copytree(BUILT, folder := Path("studio").resolve())
    # Python's first answer is what sets the studio to keep itself.
    failing = "window.Worker = class { postMessage() { setTimeout(() => this.onerror(new ErrorEvent('x'))) } "
    failing += "terminate() {} addEventListener() {} }"
    with studio_hosted(folder) as root, at_work(browser, root, failing, keeps_offline=True) as author:
        author.start()
        author.save(CHAPTER, "# Kept")
        author.sees(".keeping", "Works offline")
        for name, old, new in (
            ("offline.js", '"version":"', '"version":"2'),
            ("index.html", "<body", "<body id=new"),
        ):
            (folder / name).write_text((folder / name).read_text("utf-8").replace(old, new), "utf-8")
        author.page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => {})")
        author.press("Use it now")
        author.page.locator("body#new .cm-content").wait_for()
        names = [each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file()]
        author.page.context.set_offline(True)
        shutil.rmtree(folder)
        author.page.reload()
        author.sees(author.editor, "Kept")
        lacking = "async (names) => { for (const name of names) if (!(await fetch(name)).ok) return name }"
        assert (
            author.page.evaluate(lacking, [x for x in names if not x.startswith(("offline", "parts/cjk"))])
            is None
        )


@pytest.mark.parametrize(("shade", "width"), [("light", 1280), ("dark", 820)])
def test_each_screen_is_accessible_and_fits(browser, root, shade, width):
    with at_work(
        browser, root, NO_PYTHON, color_scheme=shade, viewport={"width": width, "height": 900}
    ) as author:
        page = author.page
        page.locator(".welcome").wait_for()
        found = accessibility_faults(page)
        author.press("Open a copy of Low Water")
        for screen in ("Danger", "Look", "Licence", "Settings", "Creatures", "Download"):
            if width < 1000 and screen != "Download":
                author.press("Contents")
            page.get_by_role("button", name=screen, exact=True).last.click()
            expect(page.locator(".desk .head")).to_be_visible(timeout=PATIENCE)
            found += accessibility_faults(page)
            assert page.evaluate("document.documentElement.scrollWidth") == width
        assert found == []
