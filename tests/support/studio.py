"""Using the studio as an author does, by mouse and keyboard."""

import csv
import os
import re
from contextlib import contextmanager
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.browser import hosted
from tests.support.helpers import ROOT

BUILT = ROOT / "build" / "studio"
# Python is several times slower in a browser, and the other tests share its cores.
PATIENCE = 600_000
# Storing and editing need no Python, and a test of those is quick without it.
NO_PYTHON = "window.Worker = class { postMessage() {} terminate() {} addEventListener() {} }"
# As another program would fill the clipboard.
_COPY = """kinds => addEventListener("copy", (event) => {
  for (const [kind, content] of Object.entries(kinds)) event.clipboardData.setData(`text/${kind}`, content);
  event.preventDefault();
  event.stopPropagation();
}, {capture: true, once: true})"""
_DROP = """(target, files) => {
  const [data, {x, y, width, height}] = [new DataTransfer(), target.getBoundingClientRect()];
  for (const [name, bytes] of Object.entries(files)) data.items.add(new File([new Uint8Array(bytes)], name));
  const place = {clientX: x + width - 2, clientY: y + height / 2};
  target.dispatchEvent(new DragEvent("drop", {dataTransfer: data, bubbles: true, cancelable: true, ...place}));
}"""


@contextmanager
def studio_hosted(folder=BUILT):
    if not (folder / "offline.js").exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The studio's tests need `make studio` first.")
    with hosted(folder, "/any/path/") as root:
        yield root


@contextmanager
def at_work(browser, root, *scripts, **options):
    """An author. The test fails on any request for something that is not the studio's."""
    # Or each test would fetch the whole studio, to work offline.
    scripts = (
        scripts
        if options.pop("keeps_offline", False)
        else (*scripts, "delete Navigator.prototype.serviceWorker")
    )
    with browser.new_context(**{"viewport": {"width": 1280, "height": 800}, **options}) as context:
        trouble = []
        for script in scripts:
            context.add_init_script(script)
        own = (root, "blob:", "data:", "about:")
        context.on("request", lambda request: request.url.startswith(own) or trouble.append(request.url))
        context.on("weberror", lambda error: print(error.error))
        yield Author(context.new_page(), root, getattr(browser, "downloads", None))
        assert trouble == []


class Author:
    def __init__(self, page, address, downloads=None):
        self.page, self.keys, self.downloads = page, page.keyboard, downloads
        page.set_default_timeout(PATIENCE)
        page.goto(address)
        self.editor, self.pages = page.locator(".cm-content"), page.get_by_role("region", name="Pages")
        self.frame = page.frame_locator(".preview iframe").locator("body")

    def press(self, name, role="button"):
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        within.get_by_role(role, name=name, exact=True).click()

    def choose(self, menu, item):
        self.press(menu)
        self.page.get_by_role("menuitem", name=re.compile(f"^{re.escape(item)}")).first.click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def start(self, title="Salt and Ash", author="A Tester", licence=None, button="Start from nothing"):
        if button:
            self.press(button)
        if title:
            self.field("Title").fill(title)
        self.field("Your name").fill(author)
        if licence:
            self.page.locator("select[name=licence]").select_option(licence)
        self.press("Start")
        self.page.locator(".workbench").wait_for()

    def bring(self, *paths, button="Choose files"):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files([Path(each).resolve() for each in paths])

    def listed(self, path):
        return self.page.locator(f'.contents [title="{path}"]:not(.inherited)')

    def open(self, path):
        self.listed(path).wait_for(state="attached")
        if not self.listed(path).is_visible():
            self.page.locator(".contents summary", has_text="For other programs").click()
        self.listed(path).click()
        self.page.locator(".desk .head", has_text=re.compile(re.escape(path))).wait_for()

    def add(self, kind, name):
        self.press(f"New {kind}")
        self.field("Name").fill(name)
        self.press("Add")

    def save(self, path, text):
        """A spreadsheet is typed into its grid. Anything else is pasted, as from the manual."""
        self.page.locator(".workbench").wait_for()
        self.open(path) if self.listed(path).count() else self.add("file", path)
        if path.endswith(".csv"):
            self.cell("A1").click()
            for line, row in enumerate(csv.reader(StringIO(text)), 1):
                for at, cell in enumerate(row):
                    expect(self.field(f"Cell {chr(ord('A') + at)}{line}")).to_be_focused(timeout=PATIENCE)
                    self.keys.insert_text(cell) if cell else None
                    self.keys.press("Tab" if row[at + 1 :] else "Enter")
            return
        if self.page.get_by_role("button", name="Text", exact=True).count():
            self.press("Text")
        self.editor.click()
        self.keys.press("Control+a")
        self.paste(plain=text)
        self.sees(self.editor, text.strip().splitlines()[-1].strip())

    def cell(self, name):
        return self.page.locator(f"[data-cell={name}]")

    def paste(self, **kinds):
        self.page.evaluate(_COPY, kinds)
        self.keys.press("Control+c")
        self.keys.press("Control+v")

    def drop(self, target, files):
        target.evaluate(_DROP, {name: list(content) for name, content in files.items()})

    def sees(self, where, words):
        where = self.page.locator(where) if isinstance(where, str) else where
        expect(where).to_contain_text(words, timeout=PATIENCE, ignore_case=True)

    def verdict(self):
        """Once all of `check` has been done."""
        return self.page.locator(".findings[data-stage=checked] [role=status]").inner_text()

    def stored(self):
        self.page.locator(".keeping[data-state=saved]").wait_for()

    def download(self, label):
        self.press("Download")
        button = self.page.locator("dialog").get_by_role("button", name=re.compile(label))
        if self.downloads:
            button.click()
            content = self._arrived()
        else:
            with self.page.expect_download() as coming:
                button.click()
                self.page.locator("dialog .working").wait_for(state="detached")
                assert not (said := self.page.locator(".outcome .fault").all_inner_texts()), said
            content = Path(coming.value.path()).read_bytes()
        self.press("Close")
        return content

    def _arrived(self):
        """Firefox keeps an empty file under the name until it moves the whole one there."""
        for _ in range(PATIENCE // 100):
            for file in self.downloads.iterdir():
                if file.suffix in (".pdf", ".zip") and (content := file.read_bytes()):
                    file.unlink()
                    return content
            self.page.wait_for_timeout(100)
        pytest.fail(f"Nothing was downloaded: {self.page.locator('dialog').inner_text()}")

    def files(self):
        """The game's folder, as it is downloaded."""
        return {name.partition("/")[2]: each for name, each in unzipped(self.download("the folder")).items()}

    def text(self, path):
        return self.files()[path].decode()


def unzipped(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
