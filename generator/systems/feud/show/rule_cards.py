"""The data behind the cards of actions and conditions, from the rulebook's own sentences."""

from generator.systems.feud.game import Feud
from generator.systems.feud.show.rule_text import RuleText

# Topics of the rules, and their icons.
ACTIONS = {
    "turn": "material/run-fast",
    "engaged": "material/sword-cross",
    "defences": "material/shield-sword",
    "missiles": "material/bow-arrow",
    "range": "material/bullseye-arrow",
}
CONDITIONS = {"weary": "material/weight", "stun": "material/head-flash", "bleeding": "material/water"}
# The stars that a card has, to keep count of Marks.
_STARS = {"weary": ("weary",), "bleeding": ("bleeding", "dying")}


def rule_card(feud: Feud, topic: str) -> dict[str, object]:
    words, rules = feud.words, RuleText(feud).entries(f"rule.{topic}")
    has_house_rule = any(words("names.house") in name + rule for name, rule in rules)
    return {
        "kind": "rule",
        "name": words(f"titles.{topic}"),
        "icon": (ACTIONS | CONDITIONS)[topic],
        "rules": rules,
        "marks": [words(f"heads.{key}") for key in _STARS.get(topic, ())],
        "note": words("names.house_key") if has_house_rule else "",
    }
