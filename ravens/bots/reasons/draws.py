"""What speaks for and against each pile: how far the hand reaches, and the Loki cards held and left."""

from games.core.reasons import drawback, phrase, sentences
from games.rules import Json, Term
from ravens.bots.evaluation import FLIGHT_KINDS, runs_to_finish
from ravens.bots.expert.decision import Decision
from ravens.bots.planning_bot import next_cards
from ravens.bots.reasons.amounts import cards, flights, loki_cards
from ravens.engine.board.runs import runs_in
from ravens.engine.cards import CARD_TERMS, FLIGHT, LOKI
from ravens.engine.moves import DRAW

FINAL_RUNS = 14
"""From here on, the race has about four turns left."""
FEW_CARDS = 4


class DrawReasons:
    def __init__(self, decision: Decision) -> None:
        self._decision, self._state = decision, decision.state
        self._player = decision.state.players[decision.seat]
        self._runs = runs_in(decision.state.ahead(decision.seat))
        self._loki, self._loki_left = sum(self._player.hand[FLIGHT_KINDS:]), sum(self._player.pile(LOKI))
        hand, self._covered = self._player.hand[:], 0
        while self._covered < len(self._runs) and hand[self._runs[self._covered]]:
            hand[self._runs[self._covered]] -= 1
            self._covered += 1

    def for_pile(self, pile: int, compare: bool) -> Json:
        own = self._last_turn_odds(pile) or (self._for_loki() if pile == LOKI else self._for_flight())
        return sentences(own, self.against_pile(1 - pile) if compare else None) or own

    def against_pile(self, pile: int) -> Json:
        if self._state.is_last_turn():
            key = Term("With the pile that you chose, your chance in this last turn is %(share)d%%.")
            return drawback(key, share=self._per_cent(pile))
        held = sum(self._player.hand[:FLIGHT_KINDS])
        if pile == FLIGHT and held < FEW_CARDS and (lacking := self._runs[self._covered :]):
            # So few cards would speak for this pile, but most of it would not help.
            key = Term("Only %(share)d%% of your flight pile is %(terrain)s, the next card that you lack.")
            return drawback(key, share=self._share_of(lacking[0]), terrain=CARD_TERMS[lacking[0]])
        if pile == FLIGHT:
            key = Term("You had %(cards)s to fly with, and %(loki)s still in your pile.")
            return drawback(key, cards=cards(held), loki=loki_cards(self._loki_left))
        if (left := runs_to_finish(self._state)) > FINAL_RUNS:
            key = Term("With the leader %(flights)s from home, a Loki card could still wait in its pile.")
            return drawback(key, flights=flights(left))
        key = Term("You had %(loki)s in hand, and %(cards)s to fly with.")
        return drawback(key, loki=loki_cards(self._loki), cards=cards(held))

    def odds(self) -> Json | None:
        """Of drawing the first terrain ahead for which the hand has no card."""
        pile, lacking = next_cards(self._player, FLIGHT), self._runs[self._covered :]
        if not lacking or lacking[0] not in pile:
            return None
        key = Term("The next card that you lack is %(terrain)s, which is %(share)d%% of your flight pile.")
        return phrase(key, terrain=CARD_TERMS[lacking[0]], share=self._share_of(lacking[0]))

    def _share_of(self, terrain: int) -> int:
        pile = next_cards(self._player, FLIGHT)
        return round(100 * pile.get(terrain, 0) / (sum(pile.values()) or 1))

    def _last_turn_odds(self, pile: int) -> Json | None:
        if not self._state.is_last_turn() or not (share := self._per_cent(pile)):
            return None
        return phrase(Term("With this pile, your chance in this last turn is %(share)d%%."), share=share)

    def _per_cent(self, pile: int) -> int:
        return round(100 * self._decision.option_for(DRAW[pile]).chance)

    def _for_flight(self) -> Json:
        return self.odds() or phrase(Term("Flight cards are what carries you home, and what wins a tie."))

    def _for_loki(self) -> Json:
        if (left := runs_to_finish(self._state)) <= FINAL_RUNS and not self._state.is_last_turn():
            key = Term("The leader is %(flights)s from home, and you have %(cards)s left to draw and use.")
            return phrase(key, flights=flights(left), cards=loki_cards(self._loki_left))
        if self._covered > 1:
            key = Term("Your hand already covers the next %(flights)s, so there is time for a Loki card.")
            return phrase(key, flights=flights(self._covered))
        lacking = self._runs[self._covered :]
        if lacking and lacking[0] not in next_cards(self._player, FLIGHT):
            key = Term("The next card that you lack is %(terrain)s, and your flight pile has none.")
            return phrase(key, terrain=CARD_TERMS[lacking[0]])
        key = Term(
            "A Loki card can change the path where your flight cards do not fit it, and you hold %(held)d."
        )
        return phrase(key, held=self._loki)
