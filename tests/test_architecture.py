import ast

from tests.helpers import ROOT

PACKAGE = ROOT / "generator"
LAYERS = [
    {"__main__"},
    {"cli", "plugin"},
    {"authoring"},
    {"build"},
    {"systems"},
    {"game", "publish"},
    {"engine", "document", "files"},
]
DEPTH = {name: depth for depth, layer in enumerate(LAYERS) for name in layer}
SYSTEMS = {path.name for path in (PACKAGE / "systems").iterdir() if (path / "__init__.py").exists()}


def imports():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            assert not (isinstance(node, ast.ImportFrom) and node.level), f"{path} has a relative import"
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    target = [*getattr(node, "module", "").split("."), *alias.name.split(".")]
                    if "generator" in target[:2]:
                        yield (
                            path.relative_to(PACKAGE).with_suffix("").parts,
                            target[target.index("generator") + 1 :],
                        )


def test_imports_run_down_the_layers():
    found = list(imports())
    assert len(found) > 100
    assert [(a, b) for a, b in found if a[0] != b[0] and DEPTH[a[0]] >= DEPTH[b[0]]] == []


def test_nothing_imports_a_system_but_itself():
    into_systems = [(a, b) for a, b in imports() if b[0] == "systems" and b[1] in SYSTEMS]
    assert into_systems
    assert [(a, b) for a, b in into_systems if list(a[:2]) != b[:2]] == []


def test_publishing_names_no_system():
    for path in [*(PACKAGE / "publish").rglob("*.py"), *(ROOT / "templates/print").rglob("*.typ")]:
        text = path.read_text("utf-8").lower()
        assert [name for name in ("hwaet", "hwæt", "feud") if name in text] == [], path
