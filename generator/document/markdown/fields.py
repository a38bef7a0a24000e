"""Bold, italic, strike, code and links to the web in a field of prose."""

from functools import lru_cache

from markdown_it import MarkdownIt

from generator.document.blocks import MARKS, Span, Text, is_outside
from generator.document.markdown.inline_rules import times_sign
from generator.document.markdown.runs import joined


class _FieldParser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        """Any other stays as typed. A reference in a field is hidden behind a rare letter, which must not be lost."""
        return is_outside(url) and url.isascii()


_RULES = ["emphasis", "strikethrough", "backticks", "escape", "link", "autolink"]
_PARSER = _FieldParser("zero").enable(_RULES).use(times_sign)


@lru_cache(maxsize=16_384)
def inline_markdown(words: str) -> Text:
    spans, depth, link = [], {"strong": 0, "em": 0, "s": 0}, dict[str, str | int | float]()
    for token in _PARSER.parseInline(words)[0].children or ():
        if token.tag == "a":
            spans += [Span(f" ({link['title']})")] if "title" in link else []
            link = token.attrs
        elif token.nesting:
            depth[token.tag] += token.nesting
        elif token.content:
            style = (
                depth["strong"] > 0,
                depth["em"] > 0,
                token.type == "code_inline",
                str(link.get("href", "")),
            )
            spans.append(Span(token.content, *style, marks=("strike",) if depth["s"] else ()))
    is_marked = any(each != Span(each.text) for each in spans) or any(f"\\{mark}" in words for mark in MARKS)
    return joined(spans) if is_marked else (Span(words),)
