"""Playing logged rounds through the rules, and naming any entry that cannot be right."""

from collections.abc import Sequence

from generator.engine.cards import Card, Deck, parse_card
from generator.engine.dice import Dice
from generator.files.faults import FaultError, fault, unknown
from generator.files.names import fold
from generator.files.node import Node
from generator.systems.hwaet.game import Hwaet
from generator.systems.hwaet.play.episode import Correction, Episode
from generator.systems.hwaet.play.log_schema import LoggedRound
from generator.systems.hwaet.rules.battle import Battle
from generator.systems.hwaet.rules.effects import Side
from generator.systems.hwaet.rules.hero import Hero
from generator.systems.hwaet.rules.state import FORFEIT, State

NO_ACTION = ("", "none", "no-action", FORFEIT)
SIDES: tuple[Side, ...] = ("hero", "monster")


def find_action(hwaet: Hwaet, typed: str, by_id: bool = False) -> str:
    if fold(typed) in (*NO_ACTION, fold(hwaet.words("names.no_action"))):
        return FORFEIT
    # We save ids, which have to hold even where one action has since been named as another's id.
    if by_id and typed in hwaet.rules.actions:
        return typed
    names = {action: action for action in hwaet.rules.actions}
    names |= {fold(hwaet.words.term(action)): action for action in hwaet.rules.actions}
    if fold(typed) not in names:
        raise ValueError(
            unknown(hwaet.words.term("action"), typed, map(hwaet.words.term, hwaet.rules.actions))
        )
    return names[fold(typed)]


class Replay:
    """Stands in for both the dice and the player."""

    def __init__(self, hwaet: Hwaet, hero: Hero, monster_id: str, label: str, by_id: bool = True) -> None:
        self.by_id = by_id
        self.hwaet, self.label, self.deck = hwaet, label, Deck(hwaet.rules.cards)
        self.battle = hwaet.battle(hero, monster_id, self, self)

    def play(self, episode: Episode, entry: LoggedRound, node: Node) -> None:
        battle, before = self.battle, self.battle.state
        self.entry, self.node, self.number = entry, node, len(battle.rounds) + 1
        if before is None:
            raise self._impossible(
                "",
                f"the battle had ended in round {self.number - 1}. "
                "If it went on at the table, give that round's hero_hp and monster_hp.",
            )
        self.dice = list(entry.dice)
        self.faces = [(key, face) for key in ("d12", "reroll") if (face := getattr(entry, key)) is not None]
        self.cards: list[tuple[str, Card]] = []
        for key in (key for key in ("discard", "card") if getattr(entry, key)):
            with node.at(key).blamed():
                self.cards.append((key, parse_card(getattr(entry, key), self.deck.cards)))
        stated = {side: max(0, hp) for side in SIDES if (hp := getattr(entry, f"{side}_hp")) is not None}
        for side, hp in stated.items():
            if hp > (most := getattr(battle.limits, f"{side}_hp")):
                raise self._impossible(
                    f"{side}_hp", f"{hp} is more than the {most} that the {side} started with."
                )
        battle.spared = {side: False for side, hp in stated.items() if hp}
        played = episode.play_round(self)
        self._check_all_was_used()
        for side, hp in stated.items():
            if hp != (ours := 0 if battle.spared.get(side) else battle.ledger.hp(side)):
                if side == "monster" and hp and battle.limits.phase(hp) != battle.limits.phase(ours):
                    why = f"{hp} is in another phase than the {ours} that the rules give."
                    raise self._impossible("monster_hp", f"{why} Add up all the phases that are left.")
                episode.corrections.setdefault(self.number, []).append(Correction(side, hp, ours))
                battle.ledger = played.ledger = battle.ledger.with_hp(side, hp)
        battle.spared = {}
        battle.state = played.state = (battle.state or before) if battle.both_live() else None
        episode.note_chance()
        episode.notes |= {self.number: entry.note} if entry.note else {}

    def roll(self, sides: int) -> int:
        return self._other_die(f"d{sides}", range(1, sides + 1))

    def stat_die(self, die: Dice) -> int:
        return self._other_die(str(die), die.totals)

    def action_die(self, die: Dice) -> int:
        key = "reroll" if self.battle.round.rolls else "d12"
        if not self.faces or self.faces[0][0] != key:
            heading = key.replace("d12", str(die))
            raise self._impossible("", f'the {die} is missing. Give it as "{heading}".')
        return self._on_die(*self.faces.pop(0), str(die), die.totals)

    def _other_die(self, name: str, totals: Sequence[int]) -> int:
        if not self.dice:
            after = f" after {', '.join(map(str, self.entry.dice))}" if self.entry.dice else ""
            raise self._impossible("dice", f'a {name} is missing from "dice"{after}. {self._dice_order()}')
        return self._on_die("dice", self.dice.pop(0), name, totals)

    def card(self) -> Card:
        if self.entry.discard and not self.battle.round.bonus:
            raise self._impossible(
                "discard",
                "only a look at the top card allows a discard, and the hero has none to spend here.",
            )
        if not self.cards:
            raise self._impossible("", "the card is missing.")
        key, card = self.cards.pop(0)
        if not self.deck.take(card):
            raise self._impossible(
                key,
                f"{card} has been drawn already. If you reshuffled, add `rules: {{reshuffle: every-round}}`.",
            )
        return card

    def shuffle(self) -> None:
        self.deck.shuffle()

    def action(self, battle: Battle, state: State, options: tuple[str, ...]) -> str:
        try:
            action = find_action(self.hwaet, self.entry.action, self.by_id)
        except ValueError as error:
            raise self._impossible("action", str(error)) from None
        if action in options and (self.entry.action or self.entry.d12 is None):
            return action
        words = self.hwaet.words
        allowed = words.any_of([words.term(each) for each in options if each != FORFEIT])
        if action == FORFEIT:
            raise self._impossible("action", f"the hero has to choose {allowed}.")
        held = words.all_of([battle.matchup.conditions[each.condition].name for each in state.conditions])
        raise self._impossible("action", f"{words.term(action)} is not allowed while {held}, only {allowed}.")

    def spend(self, battle: Battle, bonus: str, damage: int) -> bool:
        kind = battle.matchup.rules.bonuses[bonus].kind
        return (
            self.entry.bonus
            or (kind == "reroll" and self.entry.reroll is not None)
            or (kind == "peek" and bool(self.entry.discard))
        )

    def discard(self, battle: Battle) -> bool:
        return self.entry.discard is not None

    def _check_all_was_used(self) -> None:
        played, entry = self.battle.round, self.entry
        if not played.card and (self.faces or self.cards):
            raise self._impossible(
                "",
                "the battle ends as this round starts, before any card. If it went on at the table, give hero_hp.",
            )
        if played.action in (None, FORFEIT) and (
            entry.d12 is not None
            or (
                not played.action
                and fold(entry.action) not in (*NO_ACTION, fold(self.hwaet.words("names.no_action")))
            )
        ):
            raise self._impossible(
                "action",
                f"the hero takes no action in this round, so leave out the action's die. {self._dice_order()}",
            )
        if (entry.bonus or self.faces) and not played.bonus:
            why = (
                "it has nothing to work on in this round"
                if self.battle.unspent
                else "the hero has none left to spend"
            )
            raise self._impossible(
                "reroll" if self.faces else "bonus", f"the bonus cannot be used so: {why}."
            )
        if self.faces:
            raise self._impossible("reroll", "this hero's bonus is not a reroll.")
        if self.dice:
            raise self._impossible(
                "dice", f'nothing in this round rolls the {self.dice[0]} that is left over in "dice".'
            )

    def _on_die(self, key: str, face: int, name: str, totals: Sequence[int]) -> int:
        if face not in totals:
            raise self._impossible(key, f"a {name} cannot show {face}.")
        return face

    def _dice_order(self) -> str:
        return "The other dice go in this order: ongoing damage, a roll to recover, the repeat die, the special's."

    def _impossible(self, key: str, why: str) -> FaultError:
        return fault(self.node.at(key).place, f"{self.label} {self.number}: {why}")
