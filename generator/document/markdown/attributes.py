"""{#id}, {width=200} and Jekyll's {: .class}. An id is kept, and a picture's width and class."""

import re

from generator.document.markdown.nodes import Node
from generator.document.markdown.tags import HEADINGS

_ID = re.compile(r"""(?:[{:\s]#|\bid=["']?)([\w:.-]+)""")
_WIDTH = re.compile(r"""(?<![\w-])width *[=:] *["']?([\d.]+\w*%?)""")


def attach(parent: Node, typed: str, line: int, is_own_line: bool = False) -> None:
    """Gives them to what they follow."""
    before = next((each for each in parent.children[:-3:-1] if each.tag != "text" or each.text.strip()), None)
    given, width = _ID.search(typed), _WIDTH.search(typed)
    if before and before.tag == "img":
        before.attributes |= {"width": width[1]} if width else {}
        before.attributes |= {"class": " ".join(re.findall(r"(?<![\w\"'])\.([\w-]+)", typed))}
    heading = before if is_own_line else parent
    if heading and heading.tag in HEADINGS:
        heading.text = heading.text.replace(typed, "").strip()
        heading.attributes |= {"id": given[1]} if given else {}
        heading.attributes |= {"unlisted": ""} if ".no_toc" in typed else {}
    elif given:
        parent.children.append(Node("span", line, {"id": given[1]}))


def drop_contents(parent: Node) -> None:
    """{:toc} turns the list before it into the page's contents. The book and the site have their own."""
    children = parent.children
    if children and children[-1].tag in ("ul", "ol"):
        children.pop()
        if children and children[-1].tag != "h1" and "unlisted" in children[-1].attributes:
            children[-1] = _place_of(children[-1], "-".join(children[-1].text.lower().split()))
        if parent.tag == "details" and all(each.tag in ("summary", "gap") for each in children):
            parent.tag, children[:] = "div", [_place_of(each) for each in children]


def _place_of(dropped: Node, otherwise: str = "") -> Node:
    """Links may still lead to where it stood."""
    return Node("span", dropped.line, {"id": dropped.attributes.get("id", otherwise)})
