"""All that the fight page can say of one monster: its rules, its topics, and the sentences around its battle."""

from collections.abc import Sequence
from itertools import product

from generator.document.blocks import unmarked
from generator.engine.cards import SYMBOLS
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.rules.arena import OPENING, REPEAT
from generator.systems.hwaet.rules.effects import Side
from generator.systems.hwaet.rules.ledger import BLOW, GAMBIT, LAST_LUCK, SPECIAL
from generator.systems.hwaet.rules.state import FORFEIT
from generator.systems.hwaet.show.effect_text import EffectText
from generator.systems.hwaet.show.fight_dice import notations
from generator.systems.hwaet.show.fight_gaps import Gaps
from generator.systems.hwaet.show.fight_tables import MONSTER_OPENING, Topic
from generator.systems.hwaet.show.fight_words import Reason, gambit_stakes, on_result
from generator.systems.hwaet.show.narration import exchange
from generator.systems.hwaet.show.profiles import MonsterProfile, called, labelled
from generator.systems.hwaet.show.rule_text import RuleText

OPENINGS = {"hero": OPENING, "monster": MONSTER_OPENING}
# By whether the hero dealt damage, took it, came off better or worse, and made the roll.
EXCHANGES = {
    f"{min(dealt, 1)} {min(taken, 1)} {(dealt > taken) - (dealt < taken)} {success:d}": exchange(
        dealt, taken, success
    )
    for dealt, taken, success in product(range(3), range(3), (False, True))
}

Said = dict[str, object]


class MonsterWording:
    def __init__(self, hwaet: Hwaet, profile: MonsterProfile, gaps: Gaps) -> None:
        self.hwaet, self.words, self.profile, self.gaps = hwaet, hwaet.words, profile, gaps
        self.special = hwaet.playable_special(profile.id)
        self.conditions = hwaet.rules.conditions | self.special.conditions
        self.effects = EffectText(self.words, hwaet.rules, self.conditions, self.special.name)
        # As a sentence has them, and as a label does.
        monster = hwaet.monsters[profile.id]
        self.names = {**gaps("hero"), "monster": called(hwaet, monster)}
        self.subject = gaps.subject(self.names["monster"], self.conditions)
        self.labels = {**self.names, "monster": labelled(hwaet, monster)}

    def rules(self) -> dict[str, Said]:
        whole = " ".join(each.text for each in self.profile.rules)
        reasons = {SPECIAL: Reason(self.special.name, whole)} | {
            key: Reason(each.name, each.text or (whole if self.special.text else self.effects.condition(key)))
            for key, each in self.conditions.items()
        }
        return {key: each.as_data() for key, each in reasons.items()}

    def prose(self) -> dict[str, list[str]]:
        """For a round in which no special or condition has a story of its own to tell."""
        return {key: self._stories(key) for key in dict.fromkeys((*EXCHANGES.values(), "recover", "nothing"))}

    def sentences(self) -> dict[str, str]:
        slots = {
            "report.title": (),
            "report.wounded": ("hp",),
            **{f"report.{each}": ("hp", "rounds") for each in ("victory", "death", "mutual", "unfinished")},
        }
        if self.hwaet.rules.generations:
            slots |= {
                "saga.heir": ("parent",),
                "saga.heir_is": ("parent", "kin"),
                "saga.avenges": ("parent", "amount"),
            }
        words, names = self.words, self.names
        said = {key: words(key, **self.gaps(*gaps), **names) for key, gaps in slots.items()}
        said["saga.slew"] = words("saga.slew", hero=names["hero"], monsters=names["monster"])
        said["saga.fell"] = words("saga.fell", **names)
        for key, (side, name) in product(
            ("report.hurt", "report.healed", "fight.unhurt"), self.labels.items()
        ):
            said[f"{key}/{side}"] = words(key, name=name, **self.gaps("amount"))
        return {key.partition(".")[2]: unmarked(sentence) for key, sentence in said.items()}

    def topic(self, topic: Topic) -> Said:
        """What is `passing` no longer matters, and is not shown, if the battle ends in that round.

        What is `forLiving` is not shown if the hero dies in it.
        """
        words, conditions = self.words, self.conditions
        match topic:
            case ["SpecialLanded", half]:
                name = self.special.name
                text = words("report.half", special=name) if half else name
                stories, again = self._own(self.special.story), self._stories("special_again")
                return {"text": text, "rule": SPECIAL, "stories": stories, "otherwise": again}
            case ["Triggered", condition, number]:
                return {"stories": self._own(conditions[condition].triggers[number].story)}
            case ["Opened", side]:
                text = words("report.opening", name=self.labels[side])
                stories = self._stories(f"{side}_opening")
                return {"text": text, "rule": OPENINGS[side], "passing": True, "otherwise": stories}
            case ["Gained", condition, timer, again] if timer or not again:
                key, rounds = "gained_for" if timer else "gained", words.count(timer, "round")
                return self._of_condition(key, condition, **({"rounds": rounds} if timer else {}))
            case ["Lost", condition]:
                return self._of_condition("lost", condition) | {"passing": False, "forLiving": True}
            case ["Marked", condition, marks]:
                text = words("report.marked", marks=marks, counter=conditions[condition].counter)
                return {"text": text, "rule": condition}
            case ["Helpless"]:
                return {"waits": True, "otherwise": self._stories("helpless")}
            case ["Rolling", cause, measure]:
                measured = (
                    words.terms.resolve("rounds") if measure == "round" else measure and words.term(measure)
                )
                rules = self.hwaet.rules
                sources = {
                    BLOW: (rules.outcomes, rules.no_action),
                    SPECIAL: self.special.effects,
                    **conditions,
                }
                return {"text": measured, "rule": cause, "dice": notations(sources.get(cause), measure)}
            case ["Death", side, cause, outright]:
                return self._death(side, cause, outright)
            case ["Option", action, repeat_die, opening, held]:
                return self._option(action, repeat_die, opening, held)
            case ["Held", condition, timer, marks]:
                each = conditions[condition]
                parts = (
                    each.name,
                    words.count(timer, "round") if timer else "",
                    words("report.marked", marks=marks, counter=each.counter) if marks else "",
                )
                return {"side": each.of, "text": " · ".join(filter(None, parts)), "rule": condition}
            case ["Open", side]:
                return {"side": side, "text": words.term("opening"), "rule": OPENINGS[side]}
        return {}

    def _of_condition(self, phrase: str, key: str, **slots: str) -> Said:
        condition = self.conditions[key]
        text = self.words(f"report.{phrase}", condition=condition.name, **slots)
        text = self.words("fight.labelled", label=self.labels[condition.of], text=text)
        return {"text": text, "rule": key, "passing": True}

    def _death(self, side: Side, cause: str, outright: bool) -> Said:
        words, rules = self.words, self.hwaet.rules
        gambit, story = words.term(rules.gambit.action), "fallen" if side == "hero" else "slain"
        if cause == GAMBIT:
            why = words("fight.failed", action=gambit) if side == "hero" else gambit
            story = "gambit_lost" if side == "hero" else "gambit_won"
        elif cause == LAST_LUCK:
            why = words("fight.none_left", what=words.term(rules.actions[rules.gambit.action]))
            cause, story = GAMBIT, "last_luck"
        else:
            other = self.labels["monster" if side == "hero" else "hero"]
            why = self.conditions[cause].name if cause in self.conditions else other
            why = self.special.name if cause == SPECIAL else why
            if not outright:
                spent = words("fight.none_left", what=words.term("HP"))
                why = spent if cause == BLOW else words("fight.because", what=spent, cause=why)
            elif cause in self.conditions:
                # Its trigger has told the story.
                story = ""
        text = words(f"fight.{side}_dies", name=self.names[side], cause=why)
        return {"text": text, "rule": cause, "stories": self._stories(story) if story else []}

    def _option(self, action: str, repeat_die: int, opening: bool, held: Sequence[str]) -> Said:
        words, rules = self.words, self.hwaet.rules
        stakes = []
        for key in held:
            for trigger in self.conditions[key].triggers:
                if action == FORFEIT and trigger.when == FORFEIT:
                    stakes.append(self.effects.triggered(key, trigger))
                elif (
                    action in rules.outcomes
                    and trigger.when in ("success", "failure")
                    and action in (trigger.actions or [action])
                ):
                    suits = "".join(SYMBOLS[suit] for suit in trigger.suits)
                    stakes.append(
                        on_result(self.hwaet, trigger.when, self.effects.triggered(key, trigger), suits)
                    )
        if action == FORFEIT:
            return {"action": action, "name": words("names.no_action"), "stakes": stakes, "wide": True}
        is_gambit = action == rules.gambit.action
        return {
            "action": action,
            "name": words.term(action),
            "roll": RuleText(self.hwaet).action_roll(action),
            "stat": rules.stats.index(rules.actions[action]),
            "about": "" if is_gambit else unmarked(words.about(action)),
            "stakes": [unmarked(each) for each in ([gambit_stakes(self.hwaet)] if is_gambit else stakes)],
            "marks": [
                *(
                    [{"text": f"{words.term('repeat-die')} d{repeat_die}", "rule": REPEAT}]
                    if repeat_die
                    else []
                ),
                *([{"text": words.term("opening"), "rule": OPENING}] if opening else []),
            ],
            "wide": is_gambit,
        }

    def _stories(self, key: str) -> list[str]:
        wordings = self.gaps.wordings(f"story.{key}", self.subject, self.special.name)
        return [unmarked(each) for each in wordings if each]

    def _own(self, story: str) -> list[str]:
        return [unmarked(self.words.fill(story, **self.names))] if story else []
