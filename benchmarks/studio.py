"""The studio in Chromium, after `make studio`. It needs Linux, whose /proc tells what memory the browser holds."""

import gzip
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from typing import ClassVar

from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks.games import large_book
from benchmarks.timing import MEADHALL, Row, run
from generator.game.folder.layers import Folders
from generator.game.folder.locating import bundled_games
from tests.support.helpers import make_game, pdf_pages
from tests.support.studio import BUILT, Author, unzipped

TRIALS, EDITS = 7, 500
# Waiting is done inside the page, since a test's own waits look only now and then.
_UNTIL = """([selector, words]) => new Promise((done) => {
  const has = (each) => each.textContent.includes(words);
  const look = () => [...document.querySelectorAll(selector)].some(has) ? done() : setTimeout(look, 5);
  look();
})"""
_SLOWEST_KEY = """() => {
  window.slowest = 0;
  new PerformanceObserver((list) => (slowest = Math.max(slowest, ...list.getEntries().map((each) => each.duration))))
    .observe({type: "event", durationThreshold: 16});
}"""
_PACKED = (".pack", ".zip", ".webp")
_zipped = cache(lambda path: gzip.compress(path.read_bytes(), 6))


class _Host(SimpleHTTPRequestHandler):
    """Like GitHub Pages, it gzips text and WebAssembly. It counts what it sends."""

    sent: ClassVar[list[int]] = []

    def do_GET(self) -> None:
        path = BUILT / (self.path.partition("?")[0].lstrip("/") or "index.html")
        is_zipped = path.suffix not in _PACKED
        self.sent.append(len(content := _zipped(path) if is_zipped else path.read_bytes()))
        self.send_response(200)
        self.send_header(
            "Content-Type", "text/javascript" if path.suffix == ".mjs" else self.guess_type(path)
        )
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("Content-Encoding", "gzip" if is_zipped else "identity")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def _visits(folder: Path) -> Iterator[tuple[Callable[[str], BrowserContext], str]]:
    """A way to start the browser, as the user of that name, and the studio's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Host) as server, sync_playwright() as driver:
        Thread(target=server.serve_forever, daemon=True).start()
        launch = partial(driver.chromium.launch_persistent_context, executable_path=shutil.which("chromium"))
        yield lambda user: launch(folder / user), f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def _timed(author: Author, selector: str, words: str = "", start: float | None = None) -> float:
    start = start or time.perf_counter()
    author.page.evaluate(_UNTIL, [selector, words])
    return time.perf_counter() - start


def _row(work: str, measured: float, most: float | None, unit: str = "s") -> Row:
    figure = f"{measured:,.{2 if unit == 's' else 0}f} {unit}"
    return work, figure, f"{most:,} {unit}" if most else "", measured <= most if most else None


def _megabytes(folder: Path) -> float:
    """Of the browser that has its profile there, and all that it has started."""

    def held(process: Path) -> int:
        children = (each for task in process.glob("task/*/children") for each in task.read_text().split())
        own = re.search(r"Pss: +(\d+)", (process / "smaps_rollup").read_text())
        return int(own[1] if own else 0) + sum(held(Path("/proc", each)) for each in children)

    named = (x.parent for x in Path("/proc").glob("[0-9]*/cmdline") if bytes(folder) in _read(x))
    return held(min(named, key=lambda each: int(each.name))) / 1_000


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _forty_pages(folder: Path) -> Path:
    """Fifteen chapters of 1,000 words and one of 5,000, with their tables, and 40 entries."""
    book = large_book(folder / "book")
    for file in sorted((book / "text").iterdir()):
        number, text = int(n[0]) if (n := re.match(r"\d+", file.name)) else 99, file.read_text()
        file.unlink() if number != 3 else None
        for at, section in enumerate(text.split("\n## ")[1:] if number < 3 else ()):
            (book / f"text/{number}-{at}-part.md").write_text("# " + section.replace("### ", "## "))
    for file in (book / "tables").iterdir():
        file.unlink() if int(file.stem.split("-")[1]) > 3 else None
    for file in (book / "collections").iterdir():
        file.write_text("".join(file.read_text().splitlines(keepends=True)[:41]))
    return Path(shutil.make_archive(str(folder / "book"), "zip", book))


def measure(folder: Path) -> Iterator[Row]:
    # A real host has these ready.
    for each in (x for x in BUILT.rglob("*.*") if x.is_file() and x.suffix not in _PACKED):
        _zipped(each)
    with _visits(folder) as (launch, root):
        with launch("newcomer") as context:
            start, author = time.perf_counter(), Author(context.new_page(), root)
            author.press("Open a copy of Low Water")
            yield _row(
                "Studio: first visit, until one can type in Low Water",
                _timed(author, ".cm-content", "", start),
                2,
            )
            yield _row(
                "The same, until its first page, from this machine",
                _timed(author, ".leaf canvas", "", start),
                None,
            )
            yield _row("Fetched by then", sum(_Host.sent) / 1e6, 45, "MB")

        with launch("author") as context:
            author = Author(context.new_page(), root)
            author.bring(_forty_pages(folder))
            author.sees(".keeping", "Works offline")
            author.verdict()
            pages, address = len(pdf_pages(author.download(r" rulebook\.pdf"))), author.page.url

        with launch("author") as context:
            start, author = time.perf_counter(), Author(context.new_page(), address)
            yield _row(
                f"A return to a book of {pages} pages, until its page",
                _timed(author, ".leaf canvas", "", start),
                8,
            )
            author.verdict()
            author.page.evaluate(_SLOWEST_KEY)

            def go_to(path: str) -> None:
                author.open(path)
                author.page.locator(".cm-line").nth(4).click()
                author.keys.press("End")
                author.page.locator(".leaves[aria-busy=false][data-stale=false]").wait_for()

            def sentence(number: int, pause: float = 0) -> float:
                time.sleep(pause)
                author.keys.insert_text(
                    f" One more sentence, long enough to move every line that follows it, ends in {number}x."
                )
                return _timed(author, ".leaf p", f"{number}x.")

            def fault(number: int) -> float:
                time.sleep(1)
                author.keys.insert_text(f" [[table:no{number}]]")
                taken = _timed(author, ".editor .message", f"no{number}")
                author.keys.press("Control+z")
                return taken

            for at, (words, path) in enumerate(
                (("5,000", "text/3-chapter.md"), ("1,000", "text/0-0-part.md")), 1
            ):
                go_to(path)
                taken = median(sentence(1_000 * at + each, 1) for each in range(TRIALS))
                yield _row(f"A sentence to its page, in a chapter of {words} words", taken, 1)
            yield _row("A fault to its line", median(map(fault, range(TRIALS))), 0.5)
            author.page.evaluate("slowest = 0")
            author.keys.type(" Typed while Python is at work on each letter." * 3, delay=80)
            yield _row("The slowest of 138 keystrokes meanwhile", author.page.evaluate("slowest"), None, "ms")
            most = 0.0
            for number in range(EDITS):
                sentence(10_000 + number)
                # In a pause, the other worker checks the whole game.
                author.verdict() if number % 25 == 0 else None
                most = max(most, _megabytes(folder / "author")) if number % 5 == 0 else most
                author.keys.press("Control+z") if number % 10 else None
            yield _row(f"The most memory in {EDITS} edits, of the whole browser", most, 2_000, "MB")


def compare(folder: Path) -> Iterator[Row]:
    """Every PDF of every bundled game, against what the command line makes of the folder that is downloaded."""
    with _visits(folder) as (launch, root), launch("author") as context:
        for name, path in bundled_games().items():
            author = Author(context.new_page(), root)
            author.press(f"Open a copy of {Folders.open(path).settings[-1].at('title').value}")
            start, built = time.perf_counter(), unzipped(author.download("^Everything"))
            taken = time.perf_counter() - start
            game = make_game(folder / f"{name}-copy", author.files())
            author.page.close()
            run([*MEADHALL, "build", "-g", game, "--out", name], folder)
            pdfs = {x.relative_to(folder / name).as_posix(): x for x in (folder / name).rglob("*.pdf")}
            unlike = [path for path, file in pdfs.items() if built.get(path) != file.read_bytes()]
            measured = ", not ".join(
                (f"{len(pdfs) - len(unlike)} of {len(pdfs)} PDFs in {taken:.0f} s", *unlike)
            )
            yield f"`{name}` built in the studio", measured, "The command line's bytes", not unlike
