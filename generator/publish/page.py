"""A document as one web page that needs no other file."""

from base64 import b64encode

from markupsafe import Markup

from generator.document.blocks import Document, is_outside
from generator.document.printable import Imprint
from generator.files.bundle import SITE
from generator.publish.assets import icon_markup
from generator.publish.html import Marker
from generator.publish.templating import render


def standalone_page(document: Document, imprint: Imprint, home: str | None = None) -> bytes:
    """With `home`, it links to the site at that address, or to the one around it if that is empty."""

    def embedded(art: str) -> str:
        return f"data:image/{'png' if art.endswith('.png') else 'jpeg'};base64,{b64encode(imprint.art[art]).decode()}"

    theme = render("site/theme.css.j2", imprint.templates, theme=imprint.theme, faces=[])
    return render(
        "site/standalone.html.j2",
        imprint.templates,
        document=document,
        imprint=imprint,
        styles=Markup(theme + (SITE / "assets" / "site.css").read_text(encoding="utf-8")),
        url=embedded,
        link=lambda address: address if is_outside(address) else "",
        icon=icon_markup,
        marked=Marker({}, str),
        app=None,
        home=home,
    ).encode()
