"""How a seeded battle will go under best play, found by walking the graph, which is far quicker than playing it."""

from functools import cache
from typing import NamedTuple

from generator.systems.hwaet.odds.graph import Kind
from generator.systems.hwaet.odds.ledgers import ENDINGS, Ints
from generator.systems.hwaet.odds.policies import DISCARDED, SPENT, UNSPENT, BestPlay, best_answer
from generator.systems.hwaet.rules.battle import MOST_ROUNDS, Fate


class Outline(NamedTuple):
    outcome: str
    rounds: int
    actions: set[str]


class Preview:
    """For a duel that is not timed. It asks fate for just what the battle itself would, in the same order."""

    def __init__(self, policy: BestPlay) -> None:
        self.arrays = arrays = policy.arrays
        self.programs: list[int] = arrays.numbers[0].tolist()
        self.slots = {value: slot for slot, value in enumerate(arrays.card_values.tolist())}

        @cache
        def answers(node: int, standing: int) -> Ints:
            return best_answer(policy.worths(node, standing))

        self.answers = answers

    def of(self, fate: Fate, hero_hp: int, monster_hp: int) -> Outline:
        arrays, ledgers, matchup = self.arrays, self.arrays.ledgers, self.arrays.matchup
        nodes, die, stats = arrays.graph.nodes, matchup.rules.die, [each.stats for each in ledgers.blocks]
        node, block, column = arrays.graph.entries[0], 0, ledgers.column(hero_hp, monster_hp)
        rounds, actions, standing = 1, set[str](), UNSPENT if matchup.bonus_ids else SPENT
        face = value = answer = 0
        while column >= len(ENDINGS):
            kind, detail, children = nodes[node]
            match kind:
                case Kind.SITUATION if rounds < MOST_ROUNDS:
                    rounds, children, answer = rounds + 1, (arrays.graph.entries[detail],), 0
                    if matchup.rules.reshuffle == "every-round":
                        fate.shuffle()
                case Kind.SITUATION | Kind.END:
                    return Outline("unfinished", rounds, actions)
                case Kind.APPLY:
                    block, answer = ledgers.next_block.item(self.programs[node], block), 0
                    column = ledgers.next_column.item(self.programs[node], column)
                case Kind.DRAW:
                    card = fate.card()
                    value, face = card.value, matchup.faces.index(matchup.face_of[card])
                    answer = face
                case Kind.REACH:
                    answer = (
                        fate.action_die(die) + stats[block][detail[0]] + arrays.vengeance + detail[1] < value
                    )
                case Kind.ROLL:
                    answer = fate.roll(len(children)) - 1
                case Kind.TEST:
                    answer = fate.stat_die(die) + stats[block][detail[0]] < detail[1]
                case Kind.EXCEEDS:
                    answer = stats[block][detail[0]] <= detail[1]
                case Kind.WORN:
                    answer = ledgers.monster_hp.item(column) > ledgers.limits.floors[detail]
                case Kind.SPEND if standing != UNSPENT:
                    answer = 1
                case _:
                    best = self.answers(node, standing)
                    answer = best.item(self.slots[value] if len(best) > 1 else 0, block, column)
                    if kind is Kind.CHOOSE:
                        actions.add(detail[0][answer])
                        standing = SPENT if standing >= DISCARDED else standing
                    elif not answer:
                        standing = DISCARDED + face if kind is Kind.DISCARD else SPENT
            node = children[answer]
        return Outline(ENDINGS[column], rounds, actions)
