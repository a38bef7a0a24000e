"""The fight page's own icons, which the site's credits need before the page is made."""

from generator.systems.hwaet.game import Hwaet

TOOL_ICONS = {
    "sagas": "material/bookshelf",
    "chronicle": "material/script-text-outline",
    "journal": "material/feather",
    "hint": "material/lightbulb-outline",
}


def page_icons(hwaet: Hwaet) -> dict[str, str]:
    actions = {f"action/{key}": each for key, each in hwaet.rules.icons.items()}
    return {**actions, "hero": hwaet.game.settings.icon, **TOOL_ICONS}
