"""Players who go by rule of thumb, whatever the game has renamed or changed."""

from collections.abc import Callable
from statistics import fmean

from generator.engine.chance import Chance, pick
from generator.systems.hwaet.rules.battle import Battle
from generator.systems.hwaet.rules.effects import Lose
from generator.systems.hwaet.rules.schema import Rules
from generator.systems.hwaet.rules.state import FORFEIT, State

# About what one exchange costs or deals.
ONE_BLOW = 2

# Picks from the options, given the last action and the share of the hero's HP that is left.
Habit = Callable[[Rules, tuple[str, ...], str, float], str]


def always_attack(rules: Rules, options: tuple[str, ...], last_action: str, health: float) -> str:
    return rules.strike if rules.strike in options else options[0]


def cautious(rules: Rules, options: tuple[str, ...], last_action: str, health: float) -> str:
    """Never gambles or repeats, ends a condition when it can, and attacks only while above half HP."""
    if FORFEIT in options:
        return FORFEIT
    safe = [action for action in options if action != rules.gambit_action] or list(options)
    fresh = [action for action in safe if action != last_action] or safe
    guarded = [action for action in fresh if action != rules.strike]
    return guarded[0] if guarded and health <= 0.5 else fresh[0]


HABITS: dict[str, Habit] = {"attack": always_attack, "cautious": cautious}


class KeepsTheBonus:
    def spend(self, battle: Battle, bonus: str, damage: int) -> bool:
        return False

    def discard(self, battle: Battle) -> bool:
        return False


class Habitual(KeepsTheBonus):
    def __init__(self, habit: Habit) -> None:
        self.habit = habit

    def action(self, battle: Battle, state: State, options: tuple[str, ...]) -> str:
        return self.habit(
            battle.matchup.rules, options, state.last_action, battle.ledger.hero_hp / battle.hero.hp
        )


class AtRandom(KeepsTheBonus):
    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def action(self, battle: Battle, state: State, options: tuple[str, ...]) -> str:
        return pick(self.chance, options)


class Sensible:
    """Presses the attack, varies it before the repeat die grows, breaks holds, and gambles when losing."""

    def action(self, battle: Battle, state: State, options: tuple[str, ...]) -> str:
        rules, ledger = battle.matchup.rules, battle.ledger
        strike, gambit = rules.strike, rules.gambit_action
        can_finish = ledger.monster_hp <= ONE_BLOW + (
            rules.opening.damage if rules.opening and state.opening else 0
        )
        if gambit in options and self._should_gamble(battle, can_finish):
            return gambit
        if can_finish and strike in options:
            return strike
        if FORFEIT in options:
            return FORFEIT
        steady = [action for action in options if action != gambit] or list(options)
        wanted = [action for action in steady if action in self._escapes(battle, state)] or steady
        fresh = [action for action in wanted if action != state.last_action] or wanted
        if strike in fresh:
            return strike
        # The outcome table lists the safer of the other actions first.
        return fresh[-1] if ledger.hero_hp > 2 * ONE_BLOW else fresh[0]

    def spend(self, battle: Battle, bonus: str, damage: int) -> bool:
        ledger, rules = battle.ledger, battle.matchup.rules
        match rules.bonuses[bonus].kind:
            case "multiply":
                return damage < ledger.monster_hp and (damage > ONE_BLOW or 2 * damage >= ledger.monster_hp)
            case "avoid":
                return damage >= min(ledger.hero_hp, 2 * ONE_BLOW)
            case "peek":
                return ledger.hero_hp <= 2 * ONE_BLOW
            case "reroll":
                rolled = battle.round.rolls[-1]
                within_reach = rolled.target - rolled.total <= rules.die.highest - rolled.face
                urgent = battle.round.action == rules.gambit_action or ledger.hero_hp <= 2 * ONE_BLOW
                return not rolled.success and within_reach and urgent

    def discard(self, battle: Battle) -> bool:
        return not self._card_is_low(battle)

    def _should_gamble(self, battle: Battle, can_finish: bool) -> bool:
        rules, ledger = battle.matchup.rules, battle.ledger
        luck = ledger.stats[rules.stats.index(rules.actions[rules.gambit_action])]
        if rules.gambit and luck <= rules.gambit.cost:
            # Fatal either way, so only a hero who is lost already takes the monster along.
            return ledger.hero_hp == 1 and ledger.monster_hp > 3 * ONE_BLOW
        if battle.round.card and battle.round.card.value <= luck + ONE_BLOW:
            return True
        return not can_finish and ledger.hero_hp <= ONE_BLOW < ledger.monster_hp - ledger.hero_hp

    def _card_is_low(self, battle: Battle) -> bool:
        usual = fmean(card.value for card in battle.matchup.rules.cards)
        return battle.round.card is not None and battle.round.card.value <= usual

    def _escapes(self, battle: Battle, state: State) -> set[str]:
        return {
            action
            for held in state.conditions
            for trigger in battle.matchup.conditions[held.condition].on("success")
            if Lose(lose=held.condition) in trigger.effects
            for action in trigger.actions
        }
