"""What goes into one PDF, and what every publication of a game carries."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from generator.document.blocks import Document


@dataclass(frozen=True)
class Section:
    """Whole pages: a Typst template under templates/, and the data that its `render` is given."""

    template: str
    title: str
    data: Mapping[str, object]

    @staticmethod
    def of(document: Document) -> "Section":
        return Section("print/pages.typ", document.title, asdict(document))


@dataclass(frozen=True)
class Printable:
    title: str
    sections: tuple[Section, ...]
    # What it is for, in a sentence.
    about: str = ""

    @staticmethod
    def of(document: Document) -> "Printable":
        return Printable(document.title, (Section.of(document),))

    @staticmethod
    def kit(title: str, opening: Sequence[Document], parts: Sequence["Printable"], about: str) -> "Printable":
        """Several printables behind a front page, which holds the opening text and the contents."""
        front = Section("print/front.typ", title, {"opening": [asdict(document) for document in opening]})
        return Printable(title, (front, *(section for part in parts for section in part.sections)), about)


@dataclass(frozen=True)
class Imprint:
    title: str
    subtitle: str
    pitch: str
    author: str
    language: str
    icon: str
    paper: str
    # The attribution that the rules' owner requires, then the licence in a sentence or two.
    notice: str
    terms: str
    theme: Mapping[str, object]
    # The fixed labels that templates print, such as "Contents".
    labels: Mapping[str, str]
    # Paths among the art, or "".
    cover: str
    logo: str
    # The mark that a preview carries on every page, or "".
    draft: str
    # The game's own files: pictures by path, fonts as (family, file, weight, style, content), and templates by path.
    art: Mapping[str, bytes]
    fonts: Sequence[tuple[str, str, str, str, bytes]]
    templates: Mapping[str, str]
