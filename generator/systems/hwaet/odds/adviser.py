"""Best play for one battle that is under way."""

from functools import cached_property

from generator.systems.hwaet.odds.graph import Kind
from generator.systems.hwaet.odds.ledgers import Floats
from generator.systems.hwaet.odds.policies import DISCARDED, SPENT, UNSPENT, BestPlay, best_answer
from generator.systems.hwaet.odds.preview import Preview
from generator.systems.hwaet.odds.solver import Solution
from generator.systems.hwaet.rules.battle import Battle
from generator.systems.hwaet.rules.state import State


class Adviser:
    """A player who always takes the answer with the best chance of victory."""

    def __init__(self, solution: Solution) -> None:
        self.solution, self.policy = solution, BestPlay(solution)

    @cached_property
    def preview(self) -> Preview:
        return Preview(self.policy)

    def action(self, battle: Battle, state: State, options: tuple[str, ...]) -> str:
        return options[best_answer(self.chances(battle))]

    def spend(self, battle: Battle, bonus: str, damage: int) -> bool:
        return not best_answer(self.chances(battle))

    def discard(self, battle: Battle) -> bool:
        return not best_answer(self.chances(battle))

    def victory(self, battle: Battle) -> float:
        """Between rounds."""
        if battle.is_over or not battle.state:
            return float(battle.ledger.outcome == "victory")
        self.policy.turn_to(len(battle.rounds) + 1)
        return self.solution.victory(battle.state, battle.ledger, battle.unspent is not None)

    def chances(self, battle: Battle) -> Floats:
        """The chance of victory after each answer to the question that the fight is asking."""
        played, ledgers = battle.round, self.solution.arrays.ledgers
        self.policy.turn_to(played.number)
        standing = (
            DISCARDED + battle.matchup.faces.index(battle.matchup.face_of[played.discarded])
            if played.discarded
            else UNSPENT
            if battle.unspent
            else SPENT
        )
        worths = self.policy.worths(self._node(battle), standing)
        card = played.discarded or played.card
        value = (
            self.solution.arrays.card_values.searchsorted(card.value) if card and worths.shape[1] > 1 else 0
        )
        return worths[
            :,
            value,
            ledgers.block(battle.ledger),
            ledgers.column(battle.ledger.hero_hp, battle.ledger.monster_hp),
        ]

    def _node(self, battle: Battle) -> int:
        assert battle.state
        graph = self.solution.arrays.graph
        node, answers = graph.entries[self.solution.situations[battle.state]], list(battle.round.answers)
        while answers or graph.nodes[node].kind is Kind.APPLY:
            kind, detail, children = graph.nodes[node]
            answer = 1 if kind is Kind.APPLY else answers.pop(0)
            if isinstance(answer, bool):
                node = children[not answer]
            elif isinstance(answer, int):
                node = children[answer - 1]
            else:
                node = children[(battle.matchup.faces if kind is Kind.DRAW else detail[0]).index(answer)]
        return node
