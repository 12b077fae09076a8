"""The coach for Odin's Ravens: the analyst's verdicts, with reasons and the luck of the draws."""

from collections.abc import Iterator, Sequence
from functools import partial

from games.catalogue import Observation
from games.core.coach import Luck, LuckKind, Verdict
from games.core.reasons import phrase
from games.rules import Event, Json, Term
from ravens.bots.analyst import judge
from ravens.bots.evaluation import Evaluator
from ravens.bots.planner import without
from ravens.bots.planning_bot import next_cards
from ravens.bots.reasons.moves import Reasons
from ravens.bots.weights import EVALUATION
from ravens.engine.cards import CARDS, PILE_NAMES
from ravens.engine.from_view import state_from_view
from ravens.engine.notation.move_text import read_move
from ravens.engine.state import State

_FLIGHT_CARDS, _LOKI_CARDS = Term("The flight cards drawn"), Term("The Loki cards drawn")


def _luck_in_words(cards: Term, surplus: float) -> Json:
    # The digits are apart, so that each language can write its own decimal sign.
    whole, tenths = divmod(round(10 * abs(surplus)), 10)
    if not whole and not tenths:
        return phrase(Term("%(cards)s were as good as average ones."), cards=cards)
    key = Term("%(cards)s were worth %(whole)d.%(tenths)d flights more than average ones.")
    if surplus < 0:
        key = Term("%(cards)s were worth %(whole)d.%(tenths)d flights less than average ones.")
    return phrase(key, cards=cards, whole=whole, tenths=tenths)


LUCK_KINDS = {
    "flight": LuckKind(_FLIGHT_CARDS, 1.0, partial(_luck_in_words, _FLIGHT_CARDS)),
    "loki": LuckKind(_LOKI_CARDS, 1.0, partial(_luck_in_words, _LOKI_CARDS)),
}


class RavensCoach:
    luck_kinds = LUCK_KINDS
    opening_limits = (0.03, 0.1, 0.2, 0.35)

    def judge(self, observation: Observation, played: str) -> Verdict | None:
        return judge(observation, played)

    def reason(self, observation: Observation, move: str, instead_of: str | None = None) -> Json | None:
        reasons = Reasons(state_from_view(observation.view), observation.seat)
        return reasons.for_move(read_move(move), read_move(instead_of) if instead_of else None)

    def drawback(self, observation: Observation, played: str, best: str) -> Json:
        reasons = Reasons(state_from_view(observation.view), observation.seat)
        return reasons.drawback_of(read_move(played), read_move(best))

    def luck(self, before: State, events: Sequence[Event]) -> Iterator[Luck]:
        """A card is worth what it adds to the evaluation, less the average of the pile that it came from."""
        for event in (event.revealed() for event in events if event.type == "draw"):
            seat, pile = event["seat"], event["pile"]
            player, evaluator = before.players[seat], Evaluator(before, seat, EVALUATION)
            counts, paths = (
                next_cards(player, PILE_NAMES.index(pile)),
                (before.ahead(seat), before.ahead(1 - seat)),
            )
            values = {card: evaluator.value(without(tuple(player.hand), card, -1), *paths) for card in counts}
            odds = [(counts[card], values[card]) for card in counts]
            luck = Luck.of(pile, seat, values[CARDS.index(event["card"])], odds)
            yield luck._replace(got=luck.got - luck.expected, expected=0.0)
