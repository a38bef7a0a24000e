"""A HWÆT-family game: its folder read and checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from generator.engine.chance import Seeded
from generator.files.faults import Faults, Place, unknown
from generator.files.names import fold
from generator.files.node import Node
from generator.files.schema import parse
from generator.game.folders import Folders
from generator.game.game import Game, load_game
from generator.game.words import Words
from generator.systems.hwaet.licences import LICENCES
from generator.systems.hwaet.rules.battle import Fate, Fight, Player
from generator.systems.hwaet.rules.checks import check_rules, check_special
from generator.systems.hwaet.rules.hero import Hero, roll_hero
from generator.systems.hwaet.rules.schema import Monster, Rules
from generator.systems.hwaet.rules.specials import Special

TABLE_KEYS = (
    "hero_name",
    "hero_details",
    "encounter_tables",
    "interlude_table",
    "last_words_table",
    "heir_table",
)


@dataclass(frozen=True)
class Encounter:
    monster_id: str
    # Rolled story, by the id of its table.
    prompts: Mapping[str, str]


@dataclass(frozen=True)
class Hwaet:
    game: Game
    rules: Rules
    specials: Mapping[str, Special]
    # The weakest first.
    monsters: Mapping[str, Monster]

    @property
    def words(self) -> Words:
        return self.game.words

    def special_of(self, monster: Monster) -> Special:
        special = self.specials[monster.special]
        return special.model_copy(update={"name": monster.special_name}) if monster.special_name else special

    def find_monster(self, typed: str) -> str:
        """The id of a monster given by id or by name."""
        by_name = {fold(each.name): key for key, each in self.monsters.items()}
        found = fold(typed) if fold(typed) in self.monsters else by_name.get(fold(typed))
        if found is None:
            raise ValueError(unknown(self.words.term("monster"), typed, self.monsters))
        return found

    def find_stat(self, typed: str) -> str:
        """The id of a stat given by id or by any of its names."""
        for stat in self.rules.stats:
            term = self.words.terms[stat]
            if fold(typed) in (fold(term.name), fold(term.long or term.name)):
                return stat
        if fold(typed).upper() in self.rules.stats:
            return fold(typed).upper()
        raise ValueError(unknown("stat", typed, map(self.words.term, self.rules.stats)))

    def roll_hero(
        self,
        chance: Seeded,
        raise_stat: str | None = None,
        prefer: str | None = None,
        unlike: Sequence[Hero] = (),
    ) -> Hero:
        """A hero who shares no name or story with those in `unlike`, unless the tables run short."""
        tables = self.game.tables
        name = tables.roll(
            self.rules.hero_name, chance.stream("name"), avoid=[other.name for other in unlike]
        )
        details = {
            each: tables.roll(
                each, chance.stream("table", each), avoid=[other.details[each] for other in unlike]
            )
            for each in self.rules.hero_details
        }
        return replace(
            roll_hero(self.rules, chance.stream("stats"), raise_stat, prefer), name=name, details=details
        )

    def roll_encounter(self, chance: Seeded, monster_id: str | None = None) -> Encounter:
        tables = self.game.tables
        prompts = {
            each: tables.roll(each, chance.stream("table", each)) for each in self.rules.encounter_tables
        }
        return Encounter(monster_id or chance.ranked(self.monsters)[0], prompts)

    def fight(self, hero: Hero, monster_id: str, fate: Fate, player: Player) -> Fight:
        monster = self.monsters[monster_id]
        return Fight(self.rules, hero, monster, self.special_of(monster), fate, player)


def load(folders: Folders) -> Hwaet:
    faults = Faults()
    game = rules = None
    with faults.gathering():
        game = load_game(folders, LICENCES)

    def in_terms(node: Node) -> Node:
        return game.words.expand(node, faults) if game else node

    with faults.gathering():
        node = in_terms(folders.merged("rules"))
        rules = parse(Rules, node)
        if game:
            check_rules(rules, node, game.words.terms, faults)
            for key in TABLE_KEYS:
                game.tables.check_named(getattr(rules, key), node.at(key).place, faults)

    special_nodes = folders.items("specials", faults)
    specials: dict[str, Special] = {}
    for special_id, node in special_nodes.items():
        with faults.gathering():
            specials[special_id] = parse(Special, in_terms(node))
            if rules:
                check_special(specials[special_id], node, rules, faults)

    monster_nodes = folders.items("monsters", faults)
    monsters: dict[str, Monster] = {}
    for monster_id, node in monster_nodes.items():
        with faults.gathering():
            monsters[monster_id] = monster = parse(Monster, in_terms(node))
            if monster.special not in special_nodes:
                faults.add(node.at("special").place, unknown("special", monster.special, special_nodes))
    if not monster_nodes:
        faults.add(Place(folders.own / "monsters"), "A game needs at least one monster here.")

    faults.stop_if_any()
    assert game and rules
    return Hwaet(
        game, rules, specials, dict(sorted(monsters.items(), key=lambda item: (item[1].hp, item[0])))
    )
