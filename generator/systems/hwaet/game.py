"""A HWÆT-family game: its folder read and checked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from generator.engine.chance import Seeded
from generator.files.faults import Place, fault, unknown
from generator.files.names import fold, id_called
from generator.game.collections.extras import NO_EXTRAS, Extras
from generator.game.folders import Folders
from generator.game.game import Game, load_game
from generator.game.options import NO_OPTIONS, Options
from generator.game.table_forms.marks import Subject
from generator.game.words import Words
from generator.systems.hwaet.loading import load_monsters, load_rules, load_specials
from generator.systems.hwaet.names import hero_noun, monster_noun
from generator.systems.hwaet.rules.battle import Battle, Fate, Player
from generator.systems.hwaet.rules.hero import Hero, roll_hero
from generator.systems.hwaet.rules.schema import Monster, Rules
from generator.systems.hwaet.rules.specials import Special

# For a prompt that is rolled before its hero is known.
NOBODY = Hero({}, 1, None)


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
    extras: Extras = NO_EXTRAS

    @property
    def words(self) -> Words:
        return self.game.words

    @property
    def playable(self) -> list[str]:
        """The monsters whose special the rules engine knows."""
        return [key for key, monster in self.monsters.items() if monster.special]

    @property
    def hero_tables(self) -> list[str]:
        return self._present(self.rules.hero_details)

    @property
    def scene_tables(self) -> list[str]:
        return self._present(self.rules.encounter_tables) if self.rules.scenes else []

    def prompt(
        self, table_id: str, chance: Seeded, avoid: Sequence[str] = (), subject: Subject | None = None
    ) -> str:
        """A roll on a table that the rules name, or "" if the game does without that table."""
        return self.game.tables.roll(table_id, chance.stream("table", table_id), avoid, subject=subject)

    def subject(self, monster: Monster, hero: Hero = NOBODY, tags: Iterable[str] = ()) -> Subject:
        """Whom the prompts and the prose of a battle are about."""
        names = {"hero": hero_noun(self.game, self.rules, hero), "monster": monster_noun(self.words, monster)}
        return Subject(self.words.tags(names.values(), tags), names, [hero.name])

    def special_of(self, monster: Monster) -> Special:
        if monster.special is None:
            special = Special.model_construct(name=self.words.term("special"), effects=())
        else:
            special = self.specials[monster.special]
        wording = {"name": monster.special_name, "text": monster.special_text}
        return special.model_copy(update={key: value for key, value in wording.items() if value})

    def find_monster(self, typed: str) -> str:
        """The id of a monster given by id or by name."""
        found = id_called(typed, {key: each.name for key, each in self.monsters.items()})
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
        name = self.prompt(self.rules.hero_name, chance, [other.name for other in unlike])
        named = hero_noun(self.game, self.rules, replace(NOBODY, name=name))
        subject = Subject(self.words.tags([named]), {"hero": named}, [name])
        details = {
            each: self.prompt(each, chance, [other.details.get(each, "") for other in unlike], subject)
            for each in self.hero_tables
        }
        return replace(
            roll_hero(self.rules, chance.stream("stats"), raise_stat, prefer), name=name, details=details
        )

    def roll_encounter(self, chance: Seeded, monster_id: str | None = None) -> Encounter:
        if not self.monsters:
            raise fault(Place(self.game.folders.own / "monsters"), "The game has no monsters yet.")
        monster_id = monster_id or chance.ranked(self.playable or self.monsters)[0]
        subject = self.subject(self.monsters[monster_id])
        return Encounter(
            monster_id, {each: self.prompt(each, chance, (), subject) for each in self.scene_tables}
        )

    def playable_special(self, monster_id: str) -> Special:
        monster = self.monsters[monster_id]
        if monster.special is None:
            raise fault(
                None,
                f'"{monster.name}" has no `special`, so Meadhall cannot play it. Give it one, such as gnash.',
            )
        return self.special_of(monster)

    def battle(
        self, hero: Hero, monster_id: str, fate: Fate, player: Player, monster_hp: int | None = None
    ) -> Battle:
        monster = self.monsters[monster_id]
        monster = monster.model_copy(update={"hp": monster_hp}) if monster_hp else monster
        return Battle(self.rules, hero, monster, self.playable_special(monster_id), fate, player)

    def _present(self, table_ids: Sequence[str]) -> list[str]:
        return [each for each in table_ids if each in self.game.tables.by_id]


def load(folders: Folders, options: Options = NO_OPTIONS) -> Hwaet:
    game = load_game(folders, options, "monsters")
    rules, rules_are_sound = load_rules(game)
    specials = load_specials(game, rules, rules_are_sound)
    monsters, extras = load_monsters(game, specials)
    return Hwaet(
        game, rules, {key: special for key, special in specials.items() if special}, monsters, extras
    )
