"""Takes the place of generator/publish/text/terminal.py. The studio shows these documents as pages."""

from browser import shown

from generator.document.blocks import Document


def show_document(document: Document) -> None:
    shown.append(document)
