"""The site's fight page: its data, scripts and look."""

import json
from collections import defaultdict
from dataclasses import asdict

from generator.document.blocks import unmarked
from generator.document.web import App
from generator.engine.cards import FULL_DECK, SYMBOLS
from generator.files.bundle import SITE
from generator.files.windows import portable
from generator.publish.site import script
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.odds.service import Odds
from generator.systems.hwaet.play.log_writing import logged_monster
from generator.systems.hwaet.rules.battle import MOST_ROUNDS
from generator.systems.hwaet.rules.hero import Hero
from generator.systems.hwaet.show.fight_gaps import Gaps
from generator.systems.hwaet.show.fight_links import RuleLinks
from generator.systems.hwaet.show.fight_saga import pooled_hero, prompts, saga_data
from generator.systems.hwaet.show.fight_tables import Topic, fight_tables
from generator.systems.hwaet.show.fight_topics import EXCHANGES, MonsterWording
from generator.systems.hwaet.show.fight_words import general_reasons, page_words
from generator.systems.hwaet.show.profiles import MonsterProfile
from generator.systems.hwaet.show.rule_text import RuleText

# Each is served as one file, made of these in this order.
ASSETS = {
    "duel.js": ("score", "telling", "duel", "hint", "saga", "format", "store"),
    "fight.js": ("parts", "stage", "between", "chronicle", "shelf", "setup", "back", "fight"),
    "fight.css": ("parts", "stage", "story"),
}
TOOL_ICONS = {
    "sagas": "material/bookshelf",
    "chronicle": "material/script-text-outline",
    "journal": "material/feather",
    "hint": "material/lightbulb-outline",
}


def fight_page(odds: Odds, heroes: list[Hero], profiles: dict[str, MonsterProfile]) -> App | None:
    hwaet, words, gaps = odds.hwaet, odds.hwaet.words, Gaps(odds.hwaet, heroes)
    sharing = defaultdict[str, list[str]](list)
    for key in hwaet.playable:
        sharing[portable(str(hwaet.monsters[key].special))].append(key)
    files: dict[str, bytes] = {}
    for special, keys in sharing.items():
        if found := fight_tables(odds, keys[0]):
            worded = json.dumps(
                {key: _monster(hwaet, profiles[key], found[0], gaps) for key in keys}, separators=(",", ":")
            )
            content = f"meadhall.duels[{json.dumps(special)}] = {{monsters: {worded}, ...{found[1]}}};\n"
            files[f"data/duels/{special}.js"] = content.encode()
    monsters = {
        key: {"name": each.name, "hp": each.hp, "duel": duel}
        for key, each in hwaet.monsters.items()
        if f"data/duels/{(duel := portable(str(each.special)))}.js" in files
    }
    if not monsters:
        return None
    shared = {
        "words": page_words(hwaet, gaps),
        "monsters": monsters,
        "stats": [[stat, words.term(stat)] for stat in hwaet.rules.stats],
        "bonuses": {
            key: {
                "stat": each.stat,
                "name": words.term(key),
                "spent": words("report.spent", bonus=words.term(key)),
            }
            for key, each in hwaet.rules.bonuses.items()
        },
    }
    reasons = general_reasons(hwaet)
    icons = {f"action/{key}": each for key, each in hwaet.rules.icons.items()}
    icons |= {"hero": hwaet.game.settings.icon, **TOOL_ICONS}
    setup = {
        **shared,
        **_table(hwaet),
        "rules": {key: each.as_data() for key, each in reasons.items()},
        "icons": icons,
        "answers": gaps.answers,
        "exchanges": EXCHANGES,
        "heroes": list(map(pooled_hero, heroes)),
        "saga": saga_data(hwaet),
    }
    files["data/fight.js"] = script("meadhall.fight", setup) + b"meadhall.duels = {};\n"
    for name, parts in ASSETS.items():
        sources = (SITE / "hwaet" / f"{part}.{name.partition('.')[2]}" for part in parts)
        files[f"assets/{name}"] = b"\n".join(path.read_bytes() for path in sources)
    data = shared | {
        "rule_links": RuleLinks({key: each.printed for key, each in reasons.items()}, list(monsters)),
        "icons": sorted({*icons.values(), *(profiles[key].icon for key in monsters)}),
        # A picture is published only where a page's data names it.
        "pictures": [profiles[key].art for key in monsters],
        "outcomes": RuleText(hwaet).outcomes(),
        "terms": {key: words.terms.resolve(key.title()) for key in ("hero", "monster", "bonus")},
    }
    title = words("fight.title")
    return App(
        "fight", title, "hwaet/fight", data, files, (title, "play/fight.html#monster={}"), list(monsters)
    )


def _table(hwaet: Hwaet) -> dict[str, object]:
    """What lies on the table: the die, the deck and the limits."""
    rules, suits = hwaet.rules, list(SYMBOLS)
    return {
        # Each total, and how many ways there are to roll it.
        "die": {"name": str(rules.die), "totals": [[total, 1] for total in rules.die.totals]},
        "deck": [
            {"value": card.value, "suit": suits.index(card.suit), "code": card.code, "face": str(card)}
            for card in FULL_DECK
        ],
        "suits": [
            {"move": hwaet.words.term(rules.suits[suit]), "red": suit in ("hearts", "diamonds")}
            for suit in suits
        ],
        "reshuffles": rules.reshuffle == "every-round",
        "highestStat": rules.highest_stat,
        "mostRounds": MOST_ROUNDS,
    }


def _monster(hwaet: Hwaet, profile: MonsterProfile, topics: list[Topic], gaps: Gaps) -> dict[str, object]:
    wording = MonsterWording(hwaet, profile, gaps)
    return {
        "id": profile.id,
        "name": profile.name,
        "hp": profile.hp,
        "icon": profile.icon,
        "art": profile.art,
        "description": unmarked(profile.description),
        # The rating's chance is a typical hero's. The hint gives this one's.
        "danger": f"{profile.danger_label} {profile.danger}/{profile.most_danger}" if profile.danger else "",
        "paragraphs": [asdict(each) | {"text": unmarked(each.text)} for each in profile.rules if each.text],
        "rules": wording.rules(),
        "prompts": prompts(hwaet, profile.id, wording.subject),
        "prose": wording.prose(),
        "sentences": wording.sentences(),
        "topics": list(map(wording.topic, topics)),
        "logged": logged_monster(profile.id, hwaet.monsters[profile.id], wording.special),
    }
