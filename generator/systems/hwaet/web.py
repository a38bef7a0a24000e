"""What HWÆT adds to its site: heroes and encounters to draw, and a page to fight on."""

from dataclasses import asdict, replace

from generator.document.blocks import Panel, Paragraph, text
from generator.document.web import App, Pool, Web
from generator.engine.cards import FULL_DECK, SYMBOLS
from generator.engine.chance import Seeded
from generator.files.bundle import SITE
from generator.publish.site import script
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.odds.service import Odds
from generator.systems.hwaet.rules.battle import MOST_ROUNDS
from generator.systems.hwaet.rules.hero import Hero
from generator.systems.hwaet.rules.mechanics import BATTLE_RULES
from generator.systems.hwaet.rules.state import FORFEIT
from generator.systems.hwaet.show.fight_tables import fight_script
from generator.systems.hwaet.show.profiles import (
    MonsterProfile,
    encounter_blocks,
    hero_panel,
    monster_panel,
    monster_profile,
)
from generator.systems.hwaet.show.rule_text import RuleText

POOLED_HEROES, POOLED_ENCOUNTERS = 200, 100
LONGEST_TRACK = 30


def web(hwaet: Hwaet, seed: int) -> Web:
    words, odds = hwaet.words, Odds(hwaet)
    heroes = [hwaet.roll_hero(Seeded(seed, "pool", number)) for number in range(POOLED_HEROES)]
    profiles = {key: monster_profile(hwaet, key, odds) for key in hwaet.monsters}
    app = _fight_page(odds, heroes, profiles)
    fight = words("fight.title")
    keys = [str(number) for number in range(len(heroes))]
    pools = [
        Pool(
            "hero",
            words("titles.draw_hero"),
            [(_with_track(hwaet, each),) for each in heroes],
            (fight, "play/fight.html#hero={}") if app else None,
            keys,
        )
    ]
    if hwaet.monsters:
        chances = [Seeded(seed, "encounters", number) for number in range(POOLED_ENCOUNTERS)]
        order = Seeded(seed, "encounters").ranked(hwaet.monsters)
        met = [
            hwaet.roll_encounter(chance, order[number % len(order)]) for number, chance in enumerate(chances)
        ]
        panels = {key: monster_panel(hwaet, key, odds) for key in {each.monster_id for each in met}}
        pools.append(
            Pool(
                "encounter",
                words("titles.draw_encounter"),
                [(panels[each.monster_id], *encounter_blocks(hwaet, each)) for each in met],
            )
        )
    definitions = {words.term(action): ":matrix" for action in hwaet.rules.actions}
    for key, monster in reversed(list(hwaet.monsters.items())):
        definitions |= {condition.name: key for condition in hwaet.special_of(monster).conditions.values()}
    opponents = {key: _monster_data(hwaet, key, profile) for key, profile in profiles.items()}
    rules = hwaet.rules.model_dump(
        mode="json", include={*BATTLE_RULES, "creation", "interlude_hp", "vengeance"}
    )
    return Web(pools, opponents, {"rules": rules}, definitions, app)


def _with_track(hwaet: Hwaet, hero: Hero) -> Panel:
    panel = hero_panel(hwaet, hero)
    track = (
        [Paragraph(text(f"{hwaet.words.term('HP')}  " + " ".join("◯" * hero.hp)))]
        if hero.hp <= LONGEST_TRACK
        else []
    )
    return replace(panel, blocks=(*panel.blocks, *track))


def _monster_data(hwaet: Hwaet, monster_id: str, profile: MonsterProfile) -> dict[str, object]:
    special = hwaet.special_of(hwaet.monsters[monster_id])
    return {
        **{key: getattr(profile, key) for key in ("name", "hp", "description", "danger")},
        "rules": [{"name": rule.name, "text": rule.text} for rule in profile.rules],
        "special": special.model_dump(mode="json", exclude_defaults=True),
    }


def _fight_page(odds: Odds, heroes: list[Hero], profiles: dict[str, MonsterProfile]) -> App | None:
    hwaet = odds.hwaet
    words, rules, rule_text = hwaet.words, hwaet.rules, RuleText(hwaet)
    scripts: dict[str, bytes | None] = {}
    monsters = {}
    for key in hwaet.playable:
        monster, special = hwaet.monsters[key], hwaet.playable_special(key)
        duel = str(monster.special)
        if duel not in scripts:
            scripts[duel] = fight_script(odds, key, duel)
        if scripts[duel]:
            conditions = {name: each.name for name, each in (rules.conditions | special.conditions).items()}
            monsters[key] = {
                "name": monster.name,
                "hp": monster.hp,
                "duel": duel,
                "special": special.name,
                "conditions": conditions,
                "rules": [asdict(rule) for rule in profiles[key].rules],
            }
    if not monsters:
        return None
    slots = {
        name: f"{{{name}}}"
        for name in (
            "name",
            "amount",
            "condition",
            "stat",
            "before",
            "after",
            "bonus",
            "card",
            "roll",
            "target",
        )
    }
    setup = {
        "game": hwaet.game.settings.title,
        "sides": rules.die.highest,
        "highestStat": rules.highest_stat,
        "reshuffles": rules.reshuffle == "every-round",
        "mostRounds": MOST_ROUNDS,
        "repeatDice": list(map(str, rules.repeat_dice)),
        "deck": [
            {
                "value": card.value,
                "suit": list(SYMBOLS).index(card.suit),
                "code": card.code,
                "face": str(card),
            }
            for card in FULL_DECK
        ],
        "suits": [words.term(rules.suits[suit]) for suit in SYMBOLS],
        "stats": [[stat, words.term(stat)] for stat in rules.stats],
        "actions": {action: [words.term(action), rule_text.action_roll(action)] for action in rules.actions}
        | {FORFEIT: [words("names.no_action"), ""]},
        "bonuses": {
            key: {"stat": bonus.stat, "name": words.term(key), "text": rule_text.bonus(key)}
            for key, bonus in rules.bonuses.items()
        },
        "heroes": [
            {"name": each.name, "stats": list(each.stats.values()), "hp": each.hp, "bonus": each.bonus}
            for each in heroes
        ],
        "monsters": monsters,
        "words": words.labels("fight")
        | words.labels("names")
        | {
            key: words(f"report.{key}", **slots)
            for key in ("hurt", "hurt_by", "healed", "stat", "spent", "discarded", "test")
        }
        | {
            key: words.terms.resolve(key.title())
            for key in ("round", "damage", "opening", "target", "repeat-die")
        }
        | {"hp": words.term("HP")},
    }
    files = {f"data/duels/{name}.js": content for name, content in scripts.items() if content}
    files |= {f"assets/{path.name}": path.read_bytes() for path in sorted((SITE / "hwaet").iterdir())}
    files["data/fight.js"] = script("meadhall.fight", setup) + b"meadhall.duels = {};\n"
    data = {
        "words": setup["words"],
        "monsters": monsters,
        "stats": setup["stats"],
        "bonuses": setup["bonuses"],
        "outcomes": rule_text.outcomes(),
        "terms": {key: words.terms.resolve(key.title()) for key in ("hero", "monster", "bonus")},
    }
    return App(
        "fight",
        words("fight.title"),
        "hwaet/fight",
        data,
        files,
        (words("fight.title"), "play/fight.html#monster={}"),
        list(monsters),
    )
