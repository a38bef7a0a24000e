"""What the person running Meadhall has allowed, for the whole of one command."""

from contextvars import ContextVar
from typing import Literal, NamedTuple


class Permissions(NamedTuple):
    trust_templates: bool = False
    # Whether to publish as a marked draft, in spite of what is left to write.
    draft: Literal["never", "if-needed", "always"] = "never"


_NONE = Permissions()
permissions = ContextVar("permissions", default=_NONE)
