"""Where the bundled games, templates and site sources are."""

from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout has them at its root.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
SITE = _ROOT / "site"
# The versions of its packages that Meadhall was tested with. The workflow that `new` writes installs these.
PINS = _ROOT / "constraints.txt"


def package_folder(package: str) -> Path:
    """Where an installed package is, found without the cost of importing it."""
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return Path(spec.origin).parent


def theme_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((TEMPLATES / "themes").glob("*.yaml"))}
