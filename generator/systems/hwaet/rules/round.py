"""One round of a battle, in the order of the rulebook.

Each step takes the round so far and returns it further on, or None once the battle is over.
"""

from collections.abc import Callable
from typing import NamedTuple

from generator.engine.cards import Suit
from generator.systems.hwaet.rules.arena import (
    BONUS,
    HALF,
    OPENING,
    REPEAT,
    ActionRoll,
    Arena,
    Helpless,
    Modifiers,
    Rolling,
)
from generator.systems.hwaet.rules.effects import Effects, LandSpecial
from generator.systems.hwaet.rules.ledger import BLOW, GAMBIT, LAST_LUCK, Killed, StatChanged
from generator.systems.hwaet.rules.resolution import Resolution
from generator.systems.hwaet.rules.specials import When
from generator.systems.hwaet.rules.state import FORFEIT, HELPLESS, Matchup, State


class Round(NamedTuple):
    state: State
    action: str = ""
    suit: Suit | None = None
    # None where no action was rolled.
    success: bool | None = None
    # Added to the damage dealt and taken this round, if there is any.
    extra_dealt: Modifiers = ()
    extra_taken: Modifiers = ()
    # The roll that is still to be made, and the sides of its repeat die, if it has one.
    roll: ActionRoll | None = None
    repeat_die: int = 0


def play_round(matchup: Matchup, state: State, arena: Arena) -> State | None:
    so_far = Round(state)
    for step in STEPS:
        further = step(matchup, so_far, arena)
        if further is None:
            return None
        so_far = further
    return so_far.state


def suffer_ongoing_effects(matchup: Matchup, now: Round, arena: Arena) -> Round | None:
    return _set_off("round-start", matchup, now, arena)


def roll_to_recover(matchup: Matchup, now: Round, arena: Arena) -> Round | None:
    return _set_off("before-action", matchup, now, arena)


def choose_action(matchup: Matchup, now: Round, arena: Arena) -> Round:
    options = matchup.options(now.state.conditions)
    if not options:
        arena.note(Helpless())
        return Round(now.state, HELPLESS)
    seen = None
    for bonus_id, _ in matchup.bonuses["peek"]:
        if arena.spend(bonus_id):
            suit = arena.draw()
            seen = None if arena.discard() else suit
            break
    return Round(now.state, arena.choose(now.state, options), seen)


def draw_card(matchup: Matchup, now: Round, arena: Arena) -> Round:
    rules, state, action = matchup.rules, now.state, now.action
    suit = now.suit or arena.draw()
    conditions = [(held.condition, matchup.conditions[held.condition]) for held in state.conditions]
    to_roll = [(name, condition.roll) for name, condition in conditions if condition.roll]
    to_target = [(name, condition.target) for name, condition in conditions if condition.target]
    dealt = tuple((name, each.damage_dealt) for name, each in conditions if each.damage_dealt)
    taken = tuple((name, each.damage_taken) for name, each in conditions if each.damage_taken)

    monster_strikes = state.monster_opening and suit == rules.monster_opening.suit
    if monster_strikes or (state.monster_opening and rules.monster_feint == "any-card"):
        to_target.append((OPENING, rules.monster_opening.target))
    if monster_strikes:
        taken += ((OPENING, rules.monster_opening.damage),)
    monster_waits = state.monster_opening and not monster_strikes and rules.monster_feint == "next-spade"

    if action in (FORFEIT, HELPLESS):
        return Round(State(state.conditions, monster_opening=monster_waits), action, suit, None, dealt, taken)

    if matchup.uses_opening(state, action):
        to_roll.append((OPENING, rules.opening.roll))
        dealt += ((OPENING, rules.opening.damage),)
    run = min(state.repeats(action) + 1, len(rules.repeat_dice))
    after = State(state.conditions, action if run else "", run, monster_opening=monster_waits)
    roll = ActionRoll(rules.stats.index(rules.actions[action]), tuple(to_roll), tuple(to_target))
    return Round(after, action, suit, None, dealt, taken, roll, matchup.repeat_die(state, action))


def roll_repeat_die(matchup: Matchup, now: Round, arena: Arena) -> Round:
    if not (now.roll and now.repeat_die):
        return now
    arena.note(Rolling(REPEAT))
    face = arena.roll(now.repeat_die)
    roll = ActionRoll(now.roll.stat, now.roll.to_roll, (*now.roll.to_target, (REPEAT, face)))
    return Round(
        now.state, now.action, now.suit, None, now.extra_dealt, (*now.extra_taken, (REPEAT, face)), roll
    )


def roll_action(matchup: Matchup, now: Round, arena: Arena) -> Round:
    if not (roll := now.roll):
        return now
    success = arena.action_roll(roll)
    for bonus_id, bonus in matchup.bonuses["reroll"]:
        if arena.spend(bonus_id):
            success = arena.action_roll(
                roll._replace(to_roll=(*roll.to_roll, (BONUS, bonus.size))) if bonus.size else roll
            )
            break
    # Forgetting an extra that has nothing to add to leaves far fewer cases to enumerate.
    taken = now.extra_taken if (now.action, now.suit, success) in matchup.harmful_cells else ()
    return Round(now.state, now.action, now.suit, success, now.extra_dealt, taken)


def apply_result(matchup: Matchup, now: Round, arena: Arena) -> Round | None:
    if now.action == matchup.rules.gambit.action:
        _settle_gambit(matchup, now, arena)
        return None
    result = Resolution(matchup, now.state, arena)
    if now.success is not None:
        result.trigger_all("success" if now.success else "failure", now.action, now.suit)
    elif now.action == FORFEIT:
        result.trigger_all("forfeit")

    # The hero's blow is settled, bonus and all, before the special's dice are seen.
    cell = _cell(matchup, now)
    result.apply(tuple(effect for effect in cell if not isinstance(effect, LandSpecial)), BLOW)
    result.blow = _damage_dealt(result, now)
    result.apply(tuple(effect for effect in cell if isinstance(effect, LandSpecial)), BLOW)
    result.to_hero = _damage_taken(result, now)
    result.land()
    return Round(result.state) if arena.both_live() else None


def count_down_timers(matchup: Matchup, now: Round, arena: Arena) -> Round | None:
    if not now.state.conditions:
        return now
    result = Resolution(matchup, now.state, arena)
    result.count_down()
    result.land()
    return Round(result.state) if arena.both_live() else None


Step = Callable[[Matchup, Round, Arena], Round | None]
STEPS: tuple[Step, ...] = (
    suffer_ongoing_effects,
    roll_to_recover,
    choose_action,
    draw_card,
    roll_repeat_die,
    roll_action,
    apply_result,
    count_down_timers,
)


def _set_off(when: When, matchup: Matchup, now: Round, arena: Arena) -> Round | None:
    if not now.state.conditions:
        return now
    result = Resolution(matchup, now.state, arena)
    result.trigger_all(when)
    result.land()
    return Round(result.state) if arena.both_live() else None


def _cell(matchup: Matchup, now: Round) -> Effects:
    assert now.suit
    if now.success is None:
        return matchup.rules.no_action[now.suit]
    cell = matchup.rules.outcomes[now.action][now.suit]
    return cell.success if now.success else cell.failure


def _damage_dealt(result: Resolution, now: Round) -> int:
    damage = max(0, result.blow + result.counted("monster", now.extra_dealt)) if result.blow else 0
    for bonus_id, bonus in result.matchup.bonuses["multiply"]:
        if damage and result.arena.spend(bonus_id, damage):
            times = 2 if bonus.size is None else bonus.size
            return damage + result.counted("monster", ((BONUS, damage * (times - 1)),))
    return damage


def _damage_taken(result: Resolution, now: Round) -> int:
    whole, halved = result.to_hero, result.to_hero_halved
    # The extra counts once, and is halved with the special when that is all there is.
    if whole:
        whole = max(0, whole + result.counted("hero", now.extra_taken))
    elif halved:
        halved = max(0, halved + result.counted("hero", now.extra_taken))
    if halved > 1:
        halved += result.counted("hero", ((HALF, -(halved // 2)),))
    damage = whole + halved
    for bonus_id, bonus in result.matchup.bonuses["avoid"]:
        if damage and result.arena.spend(bonus_id, damage):
            stopped = damage if bonus.size is None else min(damage, bonus.size)
            return damage + result.counted("hero", ((BONUS, -stopped),))
    return damage


def _settle_gambit(matchup: Matchup, now: Round, arena: Arena) -> None:
    rules = matchup.rules
    stat, cost = rules.stats.index(rules.actions[now.action]), rules.gambit.cost
    can_pay = not cost or arena.stat_exceeds(stat, cost)
    arena.change(Killed("monster" if now.success else "hero", GAMBIT))
    if cost:
        arena.change(StatChanged(stat, by=-cost))
    if now.success and not can_pay:
        arena.change(Killed("hero", LAST_LUCK))
