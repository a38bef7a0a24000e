"""What goes on a store page: the text to paste, and one zip to upload."""

from io import BytesIO
from zipfile import ZipFile, ZipInfo

from generator.document.printable import Imprint
from generator.files.output import Files

NOTICE_FILE = "README.txt"
_UNIX = 3


def storefront(imprint: Imprint) -> bytes:
    paragraphs = (
        imprint.draft,
        imprint.title,
        imprint.subtitle,
        imprint.pitch,
        imprint.notice,
        imprint.terms,
    )
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode()


def zipped(files: Files) -> bytes:
    """The same bytes on any day and any computer. PDFs and PNGs are compressed already."""
    with ZipFile(content := BytesIO(), "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, 0o100644 << 16
            archive.writestr(entry, files[name])
    return content.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
