"""A document as one web page that needs no other file."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from generator.document.blocks import Document, is_outside
from generator.document.printable import Imprint
from generator.document.strings import strings_in
from generator.files.bundle import SITE
from generator.files.pictures import data_address
from generator.publish.assets import credited_terms, icon_markup
from generator.publish.html import Marker
from generator.publish.templating import render


def standalone_page(document: Document, imprint: Imprint, home: str | None = None) -> bytes:
    """With `home`, it links to the site at that address, or to the one around it if that is empty."""

    def embedded(art: str) -> str:
        return data_address(art, imprint.art[art])

    theme = render("site/theme.css.j2", imprint.templates, theme=imprint.theme, faces=[])
    return render(
        "site/standalone.html.j2",
        imprint.templates,
        document=document,
        imprint=replace(imprint, terms=credited_terms(imprint, strings_in(document), "art", "icons")),
        styles=Markup(theme + (SITE / "assets" / "site.css").read_text(encoding="utf-8")),
        url=embedded,
        link=lambda address: address if is_outside(address) else "",
        icon=partial(icon_markup, imprint=imprint),
        marked=Marker({}, str),
        app=None,
        home=home,
    ).encode()
