"""One round of a battle, in the order of the rulebook.

Each step takes the round so far and returns it further on, or None once the battle is over.
"""

from collections.abc import Callable
from typing import NamedTuple

from generator.systems.hwaet.rules.arena import (
    BONUS,
    HALF,
    OPENING,
    REPEAT,
    TRAITS,
    ActionRoll,
    Arena,
    Helpless,
    Modifiers,
    Rolling,
)
from generator.systems.hwaet.rules.effects import LandSpecial, Side
from generator.systems.hwaet.rules.ledger import BLOW, GAMBIT, LAST_LUCK, Killed, StatChanged
from generator.systems.hwaet.rules.matchup import Face, Matchup
from generator.systems.hwaet.rules.resolution import Resolution
from generator.systems.hwaet.rules.specials import When
from generator.systems.hwaet.rules.state import FORFEIT, HELPLESS, State


class Round(NamedTuple):
    state: State
    action: str = ""
    card: Face | None = None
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
    for step in first_half(matchup) + SECOND_HALF:
        further = step(matchup, so_far, arena)
        if further is None:
            return None
        so_far = further
    return so_far.state


def start_battle(matchup: Matchup, now: Round, arena: Arena) -> Round | None:
    if not now.state.starting:
        return now
    return _set_off("battle-start", matchup, Round(now.state._replace(starting=False)), arena)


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
            card = arena.draw()
            seen = None if arena.discard() else card
            break
    action = arena.choose(now.state, options)
    # Forgetting a run as soon as it is broken leaves far fewer cases to enumerate.
    return Round(now.state if action == now.state.last_action else now.state.with_run(), action, seen)


def draw_card(matchup: Matchup, now: Round, arena: Arena) -> Round:
    rules, state, action = matchup.rules, now.state, now.action
    card = now.card or arena.draw()
    to_roll, to_target, dealt, taken = matchup.modifiers(state.conditions, action)

    monster_waits = False
    if state.monster_opening and (its := rules.monster_opening):
        if card.suit == its.suit or rules.monster_feint == "any-card":
            to_target += ((OPENING, its.target),)
        if card.suit == its.suit:
            taken += ((OPENING, its.damage),)
        monster_waits = card.suit != its.suit and rules.monster_feint == "next-spade"

    if action in (FORFEIT, HELPLESS):
        after = State(state.conditions, monster_opening=monster_waits, phase=state.phase)
        return Round(after, action, card, None, dealt, taken)

    if rules.opening and matchup.uses_opening(state, action):
        to_roll += ((OPENING, rules.opening.roll),)
        dealt += ((OPENING, rules.opening.damage),)
    run = min(state.repeats(action) + 1, len(rules.repeat_dice))
    after = State(state.conditions, action if run else "", run, False, monster_waits, state.phase)
    stat = rules.stats.index(rules.actions[action])
    roll = ActionRoll(stat, to_roll, to_target, action, card.spread)
    return Round(after, action, card, None, dealt, taken, roll, matchup.repeat_die(state, action))


def roll_repeat_die(matchup: Matchup, now: Round, arena: Arena) -> Round:
    if not (now.roll and now.repeat_die):
        return now
    arena.note(Rolling(REPEAT))
    face = arena.roll(now.repeat_die)
    stat, to_roll, to_target, action, spread = now.roll
    roll = ActionRoll(stat, to_roll, (*to_target, (REPEAT, face)), action, spread)
    return Round(
        now.state, now.action, now.card, None, now.extra_dealt, (*now.extra_taken, (REPEAT, face)), roll
    )


def roll_action(matchup: Matchup, now: Round, arena: Arena) -> Round:
    if not ((roll := now.roll) and now.card):
        return now
    success = arena.action_roll(roll)
    for bonus_id, bonus in matchup.bonuses["reroll"]:
        if arena.spend(bonus_id):
            success = arena.action_roll(
                roll._replace(to_roll=(*roll.to_roll, (BONUS, bonus.size))) if bonus.size else roll
            )
            break
    # Forgetting an extra that has nothing to add to leaves far fewer cases to enumerate.
    taken = now.extra_taken if (now.action, now.card.suit, success) in matchup.harmful_cells else ()
    return Round(now.state, now.action, now.card, success, now.extra_dealt, taken)


def apply_result(matchup: Matchup, now: Round, arena: Arena) -> Round | None:
    assert now.card
    result, gambit = Resolution(matchup, now.state, arena, now.card), matchup.rules.gambit
    if gambit and now.action == gambit.action:
        return _settle_gambit(result, now, gambit.cost)
    if now.success is not None:
        result.trigger_all("success" if now.success else "failure", now.action, now.card.suit)
    elif now.action == FORFEIT:
        result.trigger_all("forfeit")

    # The hero's blow is settled, bonus and all, before the special's dice are seen.
    cell = matchup.rules.outcome(now.action, now.card.suit, now.success)
    result.apply(tuple(effect for effect in cell if not isinstance(effect, LandSpecial)), BLOW)
    result.blow = _damage_dealt(result, now)
    result.apply(tuple(effect for effect in cell if isinstance(effect, LandSpecial)), BLOW)
    result.to_hero = _damage_taken(result, now)
    return _landed(result)


def count_down_timers(matchup: Matchup, now: Round, arena: Arena) -> Round | None:
    if not now.state.conditions:
        return now
    result = Resolution(matchup, now.state, arena)
    result.count_down()
    return _landed(result)


Step = Callable[[Matchup, Round, Arena], Round | None]
# These must neither read nor change the hero's run, since the odds play them once for all runs.
SECOND_HALF: tuple[Step, ...] = (roll_repeat_die, roll_action, apply_result, count_down_timers)


def first_half(matchup: Matchup) -> tuple[Step, ...]:
    steps = (suffer_ongoing_effects, roll_to_recover, choose_action, draw_card)
    return (start_battle, *steps) if matchup.start.starting else steps


def _set_off(when: When, matchup: Matchup, now: Round, arena: Arena) -> Round | None:
    if not (now.state.conditions or matchup.traits_on[when]):
        return now
    result = Resolution(matchup, now.state, arena)
    result.trigger_all(when)
    return _landed(result)


def _landed(result: Resolution) -> Round | None:
    state = result.land()
    return None if state is None else Round(state)


def _extra(result: Resolution, now: Round, side: Side) -> int:
    terms = now.extra_taken if side == "hero" else now.extra_dealt
    if result.matchup.is_open and (totals := result.matchup.unsure_damage.get((side, now.action))):
        terms = ((TRAITS, result.arena.added_by_traits(side, now.action, totals)), *terms)
    return result.counted(side, terms)


def _damage_dealt(result: Resolution, now: Round) -> int:
    damage = max(0, result.blow + _extra(result, now, "monster")) if result.blow else 0
    for bonus_id, bonus in result.matchup.bonuses["multiply"]:
        if damage and result.arena.spend(bonus_id, damage):
            times = 2 if bonus.size is None else bonus.size
            return damage + result.counted("monster", ((BONUS, damage * (times - 1)),))
    return damage


def _damage_taken(result: Resolution, now: Round) -> int:
    whole, halved = result.to_hero, result.to_hero_halved
    # The extra counts once, and is halved with the special when that is all there is.
    if whole:
        whole = max(0, whole + _extra(result, now, "hero"))
    elif halved:
        halved = max(0, halved + _extra(result, now, "hero"))
    if halved > 1:
        halved += result.counted("hero", ((HALF, -(halved // 2)),))
    damage = whole + halved
    for bonus_id, bonus in result.matchup.bonuses["avoid"]:
        if damage and result.arena.spend(bonus_id, damage):
            stopped = damage if bonus.size is None else min(damage, bonus.size)
            return damage + result.counted("hero", ((BONUS, -stopped),))
    return damage


def _settle_gambit(result: Resolution, now: Round, cost: int) -> Round | None:
    """It ends the battle, or else the phase."""
    rules, arena = result.matchup.rules, result.arena
    stat = rules.stats.index(rules.actions[now.action])
    can_pay = not cost or arena.stat_exceeds(stat, cost)
    arena.change(Killed("monster" if now.success else "hero", GAMBIT))
    if cost:
        arena.change(StatChanged(stat, by=-cost))
    if now.success and not can_pay:
        arena.change(Killed("hero", LAST_LUCK))
    goes_on = now.success and can_pay and result.has_phases_left and arena.both_live()
    return Round(result.next_phase()) if goes_on else None
