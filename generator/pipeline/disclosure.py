"""What a store that asks about generative AI has to be told of the parts of a game that came with Meadhall."""

from generator.document.strings import strings_in
from generator.files.bundle import CONTENT
from generator.files.icons import OURS
from generator.pipeline.plan import Plan

# Under the names that itch.io's form has for them.
TEXT = "Text & Dialog: it has model-written text from {}."
GRAPHICS = "Graphics: it has model-drawn icons from Meadhall."
CODE = "Code: the scripts of its website, if that is offered here, are model-written."


def ai_disclosure(plan: Plan) -> str:
    """It reads as well on the store's page as it does as answers to the form. Empty if there is nothing to tell."""
    game = plan.game
    bundled = [
        str(settings.at("title").value)
        for folder, settings in zip(game.folders.paths, game.folders.settings, strict=True)
        if folder.is_relative_to(CONTENT) and not game.licence.own_words
    ]
    data = [section.data for each in plan.printables.values() for section in each.sections]
    has_icons = any(each.startswith(OURS) for each in {game.settings.icon, *strings_in(data)})
    kinds = [TEXT.format(" and ".join(bundled))] * bool(bundled) + [GRAPHICS] * has_icons
    return (
        "\n".join(("AI disclosure: yes, this game contains the output of generative AI.", *kinds, CODE))
        if kinds
        else ""
    )
