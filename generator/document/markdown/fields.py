"""Bold, italic, strike and code in a field of prose."""

from functools import lru_cache

from markdown_it import MarkdownIt

from generator.document.blocks import MARKS, Span, Text
from generator.document.markdown.inline_rules import times_sign
from generator.document.markdown.runs import joined

_PARSER = MarkdownIt("zero").enable(["emphasis", "strikethrough", "backticks", "escape"]).use(times_sign)


@lru_cache(maxsize=16_384)
def inline_markdown(words: str) -> Text:
    spans, depth = [], {"strong": 0, "em": 0, "s": 0}
    for token in _PARSER.parseInline(words)[0].children or ():
        if token.nesting:
            depth[token.tag] += token.nesting
        elif token.content:
            style = depth["strong"] > 0, depth["em"] > 0, token.type == "code_inline"
            spans.append(Span(token.content, *style, marks=("strike",) if depth["s"] else ()))
    is_marked = any(each != Span(each.text) for each in spans) or any(f"\\{mark}" in words for mark in MARKS)
    return joined(spans) if is_marked else (Span(words),)
