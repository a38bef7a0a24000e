"""A file that only another program can edit, as plain files that say the same."""

import csv
import re
from collections.abc import Iterator
from html import unescape
from io import StringIO
from pathlib import Path
from shutil import copy
from tempfile import TemporaryDirectory

from generator.files.faults import Place, fault
from generator.files.grid import Grid
from generator.files.names import fold
from generator.files.pictures import from_data_address
from generator.files.text import read_text
from generator.game.folder.layers import Folders
from generator.game.folder.locating import WORD, YAML
from generator.game.folder.tabs import name_of, tabs_of
from generator.game.privacy.markdown import is_marked_private
from generator.game.privacy.marks import speaks_of_secrets

PRIVATE = "---\nprivate: yes\n---\n\n"
_FOOTNOTE = re.compile(r"(?m)^(\[\^[\w-]+\]):.*\n*")
# Only where Markdown's own marks are sure to mean the same.
_EMPHASIS = re.compile(r"(?<![\w*>\\])<(strong|em)>(\w(?:[^<>*]*[^<>*\s\\])?)</\1>(?![\w*<])")
_PICTURE = re.compile(r'(?m)^<img src="([^"]+)" alt="([^"&\]]*)"(?: width="(\d+)")?>$')
_TABLE = re.compile(r"(?m)^<table>\n(<tr>(?:<th>.*?</th>)+</tr>\n(?:<tr>.*</tr>\n)+)</table>$")


def editable(folder: Path, name: str) -> dict[str, bytes]:
    """The files to take its place, by their paths in the game's folder."""
    folders, path = Folders.open(folder), folder / name
    if path.suffix.lower() == WORD:
        files = dict(_from_word(folders, path))
    elif path.suffix.lower() == ".xlsx":
        files = dict(_from_workbook(folders, path))
    else:
        return {name: read_text(path, folders.language).encode()}
    for taken in (each for each in files if each.exists()):
        raise fault(Place(taken), "This is in the way, so nothing was changed. Rename it, and try again.")
    return {file.relative_to(folder).as_posix(): content for file, content in files.items()}


def editable_copy(folder: Path, kept: str, name: str) -> dict[str, bytes]:
    """The same for a file that is `kept` aside, as if it had that name and nothing were in its way."""
    with TemporaryDirectory() as temporary:
        (path := Path(temporary, name)).parent.mkdir(parents=True, exist_ok=True)
        copy(folder / kept, path)
        for settings in (each for each in folder.iterdir() if each.suffix.lower() in YAML):
            copy(settings, temporary)
        return editable(Path(temporary), name)


def _from_word(folders: Folders, path: Path) -> Iterator[tuple[Path, bytes]]:
    from generator.game.chapters.word.reading import read_word

    word, stem = read_word(path), fold(path.stem)
    text = word.markdown
    for name, address in word.pictures.items():
        suffix = re.split("[/;+]", address)[1].replace("jpeg", "jpg")
        if content := from_data_address(address):
            text = text.replace(f'src="{name}"', f'src="{stem}-{name}.{suffix}"')
            yield folders.own / "art" / f"{stem}-{name}.{suffix}", content
    notes = {found[1]: found[0] for found in _FOOTNOTE.finditer(text)}
    text, book_title = _FOOTNOTE.sub("", text), str(folders.settings[-1].at("title").value)
    # One with a Title of its own is one chapter.
    parts = re.split(r"(?m)^(?=# )", text) if fold(word.title) in ("", fold(book_title)) else [text]
    title_page = ("", fold(book_title), fold(" ".join((book_title, *word.subtitles))))
    parts = [
        each
        for each in parts
        if "<img" in each or fold(unescape(re.sub("<.*?>", "", each))) not in title_page
    ]
    names = [f"{at:02}-{fold(_heading(each))[:40] or stem}.md" for at, each in enumerate(parts, 1)]
    names = names if names[1:] else [f"{path.stem}.md"] * len(names)
    anchors = {
        x: name for name, part in zip(names, parts, strict=True) for x in re.findall('<a id="(.+?)"', part)
    }
    is_private = False
    for at, (name, part) in enumerate(zip(names, parts, strict=True)):
        lines = [each for each in part.split("\n") if not is_marked_private(folders.sieve, each)]
        is_marked = len(lines) <= part.count("\n")
        # Under the file's first heading, the mark is for all of it.
        is_private |= any(is_marked_private(folders.sieve, x) for x in _under_first_heading(text)) and not at
        own = re.sub(r'href="#(.+?)"', lambda x: f'href="{anchors.get(x[1], "")}#{x[1]}"', "\n".join(lines))
        own += "".join(f"\n{note}" for mark, note in notes.items() if mark in own)
        yield (
            path.with_name(name),
            (PRIVATE * (is_marked or is_private) + _plainer(own).strip() + "\n").encode(),
        )


def _under_first_heading(text: str) -> list[str]:
    return "".join(re.split(r"(?m)^(?=# )", text)[:2]).split("\n")


def _heading(part: str) -> str:
    return unescape(re.sub("<.*?>", "", part.partition("\n")[0])) if part.startswith("# ") else ""


def _plainer(text: str) -> str:
    """HTML means just what Word did, but is hard to read."""

    def table(found: re.Match[str]) -> str:
        if "span=" in found[1] or re.search("<t[dh]>[^\n]*<t(able|r)", found[1]):
            return found[0]
        head, *rows = (re.findall("<t[dh]>(.*?)</t[dh]>", row) for row in found[1].splitlines())
        if any(len(each) != len(head) for each in rows):
            return found[0]
        lines = (f"| {' | '.join(each)} |" for each in (head, ["---"] * len(head), *rows))
        return re.sub(r"&#(43|45|46|33|63|61);", lambda code: chr(int(code[1])), "\n".join(lines))

    text = _EMPHASIS.sub(lambda x: (mark := "**" if x[1] == "strong" else "*") + x[2] + mark, text)
    text = _PICTURE.sub(lambda x: f"![{x[2]}]({x[1]})" + f"{{width={x[3]}px}}" * bool(x[3]), text)
    return _TABLE.sub(table, text)


def _from_workbook(folders: Folders, path: Path) -> Iterator[tuple[Path, bytes]]:
    from generator.files.workbook import read_tabs

    for each in tabs_of(folders, path):
        tabs = [x for x in read_tabs(each, folders.language) if x.grid and not x.title.startswith("_")]
        for tab in [x for x in tabs if not x.hidden][:1]:
            if tab.trouble:
                raise tab.trouble
            # A folder among collections would be taken for one, so there each row is marked.
            is_private, is_table = (
                folders.sieve.is_private(Place(each)),
                folders.own / "tables" in path.parents,
            )
            folder = path.parent / "private" if is_private and is_table else path.parent
            yield folder / f"{name_of(each)}.csv", _csv(tab.grid, is_private and not is_table)


def _csv(grid: Grid, is_private: bool) -> bytes:
    """What Excel hides or strikes through is marked as a CSV file marks it."""
    rows = [row for row in grid if not next(cell for cell in row if cell.value).struck]
    columns = [at for at in range(max(map(len, rows), default=0)) if any(row[at].value for row in rows)]
    secret = {at for at in columns if all(row[at].hidden for row in rows if row[at].value)}
    private = [
        is_private or any(row[at].hidden and row[at].value for at in columns if at not in secret)
        for row in rows
    ]
    lines = [["" if row[at].struck else str(row[at].value) for at in columns] for row in rows]
    # A title may stand above the headings.
    top = next((at for at, line in enumerate(lines) if sum(map(bool, line)) > 1), 0)
    for place, at in enumerate(columns):
        if rows[top][at].struck:
            lines[top][place] = f"_{rows[top][at].value}"
        elif at in secret and not speaks_of_secrets(lines[top][place]):
            lines[top][place] += " (secret)"
    for at, line in enumerate(lines[top:] if any(private) else (), top):
        line.append("private" if at == top else "yes" * private[at])
    csv.writer(text := StringIO(), lineterminator="\n").writerows(lines)
    return text.getvalue().encode()
