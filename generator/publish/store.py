"""What goes on a store page: the text to paste, and one zip to upload."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from generator.document.blocks import unmarked
from generator.document.printable import Imprint
from generator.files.cache import cached, fingerprint
from generator.files.output import Files
from generator.files.windows import portable

NOTICE_FILE = "README.txt"
_UNIX = 3


def storefront(imprint: Imprint, disclosure: str = "") -> bytes:
    paragraphs = (
        imprint.draft,
        imprint.title,
        unmarked(imprint.subtitle),
        unmarked(imprint.pitch),
        imprint.notice,
        imprint.terms,
        disclosure,
    )
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode()


def zipped(files: Files) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    with ZipFile(content := BytesIO(), "w") as opened:
        for name in sorted(files):
            entry = ZipInfo(portable(name))
            entry.create_system, entry.external_attr = _UNIX, 0o644 << 16
            opened.writestr(
                entry, files[name], ZIP_STORED if name.endswith((".png", ".jpg")) else ZIP_DEFLATED
            )
    return content.getvalue()


def archive(files: Files) -> bytes:
    key = fingerprint("archive", *(part for pair in sorted(files.items()) for part in pair))
    return cached(key, lambda: zipped(files))


def unzipped(content: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(content)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}
