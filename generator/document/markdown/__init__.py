"""From Markdown, as people write it, to blocks."""

from generator.document.markdown.captions import with_captions
from generator.document.markdown.front import front_matter
from generator.document.markdown.rereading import parse_markdown
from generator.document.markdown.resolver import Resolver

__all__ = ["Resolver", "front_matter", "parse_markdown", "with_captions"]
