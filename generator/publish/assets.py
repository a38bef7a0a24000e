"""The icons and pictures that a publication's data asks for."""

from collections.abc import Iterable, Iterator, Mapping

from markupsafe import Markup

from generator.files.icons import icon_file


def icon_svg(name: str) -> str:
    file = icon_file(name)
    assert file, f"no icon {name}"
    return file.read_text(encoding="utf-8")


def icons_in(data: object) -> Iterator[str]:
    """The value of every "icon" key, however deep."""
    children: Iterable[object] = ()
    if isinstance(data, Mapping):
        if isinstance(icon := data.get("icon"), str) and icon_file(icon):
            yield icon
        children = data.values()
    elif isinstance(data, list | tuple):
        children = data
    for child in children:
        if not isinstance(child, str | int):
            yield from icons_in(child)


def icon_markup(name: str) -> Markup:
    return Markup(icon_svg(name).replace("<svg ", '<svg class="icon" aria-hidden="true" '))
