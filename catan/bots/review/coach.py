"""Catan's coach: the analyst's verdicts, with reasons and luck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from catan.bots.reasons.moves import drawback_of, reason_for
from catan.bots.reasons.plans import PlannedDecision
from catan.bots.review.analyst import CatanAnalyst
from catan.bots.review.luck import LUCK_KINDS, luck_in
from catan.engine.notation.move_text import read_move
from catan.engine.state import State
from games.catalogue import Observation
from games.core.coach import Luck, Verdict
from games.rules import Event, Json


@dataclass(frozen=True)
class CatanCoach:
    analyst: CatanAnalyst

    luck_kinds = LUCK_KINDS
    opening_limits = (0.2, 0.4, 0.7, 1.1)

    def judge(self, observation: Observation, played: str) -> Verdict | None:
        return self.analyst.judge(observation, played)

    def reason(self, observation: Observation, move: str, instead_of: str | None = None) -> Json | None:
        size = observation.view["options"]["size"]
        other = read_move(instead_of, size) if instead_of else None
        return reason_for(self._decision(observation), read_move(move, size), other)

    def drawback(self, observation: Observation, played: str, best: str) -> Json:
        size, decision = observation.view["options"]["size"], self._decision(observation)
        return drawback_of(decision, read_move(played, size), read_move(best, size))

    def luck(self, before: State, events: Sequence[Event]) -> Iterable[Luck]:
        return luck_in(before, events)

    def _decision(self, observation: Observation) -> PlannedDecision:
        return PlannedDecision(self.analyst.bot.search_for(observation))
