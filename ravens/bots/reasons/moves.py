"""Puts what the bot weighs into words: what a move does, and how its turn ends beside another move's."""

from games.core.reasons import FALLBACK, drawback, drawbacks_in, phrase, sentences
from games.rules import Json, Term
from ravens.bots.evaluation import FLIGHT_KINDS, OPPONENT_FEATURES, OWN_FEATURES, Evaluator, Hand
from ravens.bots.expert.features import Position
from ravens.bots.expert.turns import Option
from ravens.bots.levels import EXPERT
from ravens.bots.linear_model import dot
from ravens.bots.reasons.amounts import cards, flights, loki_cards, spaces
from ravens.bots.reasons.draws import DrawReasons
from ravens.bots.weights import EVALUATION
from ravens.engine.actions.loki import board_after
from ravens.engine.actions.turns import HAND_LIMIT, TURN_DRAWS
from ravens.engine.board.board import Board
from ravens.engine.board.runs import first_run_length, runs_in
from ravens.engine.cards import CARD_TERMS
from ravens.engine.moves import END, LOOP, Move
from ravens.engine.state import State

_GAINS_NOTHING = Term("The move played gains no flight on your rival.")
_CLEAR_DANGER = 0.15
_PATH, _CARDS = 4, 7
"""`OWN_FEATURES` are about the path up to the first index, and about the number of cards up to the second."""


def _runs(board: Board, seat: int) -> int:
    return len(runs_in(board.ahead(seat)))


def _held(home: Position) -> int:
    """The cards for a tie-break, with those that `extra` brings on the way."""
    return sum(home.hand) + home.to_draw


class Reasons:
    def __init__(self, state: State, seat: int) -> None:
        self._state, self._seat, self._board = state, seat, state.board
        self._hand: Hand = tuple(state.players[seat].hand)
        self._decision = EXPERT.decision(state, seat)
        self._evaluator, self._draws = Evaluator(state, seat, EVALUATION), DrawReasons(self._decision)

    def for_move(self, move: Move, other: Move | None) -> Json:
        if move.action == "draw":
            return self._draws.for_pile(move.pile, compare=other is not None)
        option = self._decision.option_for(move)
        contrast = self._against(option, other) if other else None
        return sentences(self._home(option) or self._effect(move, option), contrast) or phrase(FALLBACK)

    def drawback_of(self, played: Move, best: Move) -> Json:
        """How a turn ends does not give away the move that leads there."""
        if played.action == "draw":
            return self._draws.against_pile(played.pile)
        contrast = self._against(self._decision.option_for(best), played)
        if not contrast:
            return phrase(Term("Another move leaves you better placed at the end of the turn."))
        return drawbacks_in(contrast) or phrase(Term("A better move does more: %(gain)s"), gain=contrast)

    def _against(self, option: Option, played: Move) -> Json | None:
        move, plan, other = option.moves[0], option.position, self._decision.option_for(played)
        wasted = self._wasted_cards(move, played) if plan.board.ahead(self._seat) else None
        return wasted or self._danger(option, other) or self._contrast(plan, other.position, move)

    def _danger(self, option: Option, other: Option) -> Json | None:
        """What the search of the rival's replies found."""
        if not option.position.board.ahead(self._seat):
            return None
        safe, risky = self._decision.danger(option), self._decision.danger(other)
        if safe is None or risky is None or risky - safe < _CLEAR_DANGER:
            return None
        return drawback(
            Term("After the move played, more of the hands that your rival may hold get home next turn.")
        )

    def _home(self, option: Option) -> Json | None:
        end = option.position
        if end.board.ahead(self._seat):
            return None
        if self._decision.wins(option):
            return phrase(Term("That way, you fly home and win in this turn."))
        key = Term("That way, you fly home in this turn, with %(cards)s left for a tie-break.")
        return phrase(key, cards=cards(_held(end)))

    def _effect(self, move: Move, option: Option) -> Json | None:
        ahead, plan = self._board.ahead(self._seat), option.position
        match move.action:
            case "fly":
                key = Term("One card carries you over %(spaces)s of %(terrain)s.")
                if move.copies > 1:
                    key = Term("A pair stands in for %(terrain)s, and carries you over %(spaces)s.")
                return phrase(key, spaces=spaces(first_run_length(ahead)), terrain=CARD_TERMS[ahead[0]])
            case "end":
                return self._ending(ahead)
            case "discard":
                return self._discard(move.card, ahead)
            case "extra":
                return sentences(phrase(Term("Two more cards can take you further now.")), self._draws.odds())
            case "loop":
                before, after = _runs(self._board, 1 - self._seat), _runs(plan.board, 1 - self._seat)
                key = Term("With a loop, your rival's way can grow from %(before)d to %(flights)s this turn.")
                return (
                    phrase(key, before=before, flights=flights(after))
                    if after > before
                    else self._reach(plan)
                )
        return self._change(board_after(self._board, self._seat, move)) or self._reach(plan)

    def _change(self, board: Board) -> Json | None:
        seat = self._seat
        saved = _runs(self._board, seat) - _runs(board, seat)
        added = 0 if self._state.is_last_turn() else _runs(board, 1 - seat) - _runs(self._board, 1 - seat)
        if saved > 0 and added > 0:
            key = Term("It saves you %(saved)s, and costs your rival %(added)s more.")
            return phrase(key, saved=flights(saved), added=flights(added))
        if saved > 0:
            return phrase(Term("It shortens your way home by %(flights)s."), flights=flights(saved))
        if added > 0:
            return phrase(Term("It lengthens your rival's way home by %(flights)s."), flights=flights(added))
        return None

    def _reach(self, plan: Position) -> Json:
        flown = plan.board.flown[self._seat] - self._board.flown[self._seat]
        if flown > 0:
            return phrase(
                Term("With it, your cards carry you %(spaces)s in this turn."), spaces=spaces(flown)
            )
        key = Term("It leaves you %(flights)s from home, and your rival %(theirs)d.")
        theirs = _runs(plan.board, 1 - self._seat)
        return phrase(key, flights=flights(_runs(plan.board, self._seat)), theirs=theirs)

    def _ending(self, ahead: bytes) -> Json:
        if self._state.is_last_turn():
            return phrase(
                Term("You are %(flights)s from home in your last turn."),
                flights=flights(len(runs_in(ahead))),
            )
        if self._hand[ahead[0]]:
            return phrase(Term("Your matching cards will still be there in your next turn."))
        terrain = CARD_TERMS[ahead[0]]
        if loki := sum(self._hand[FLIGHT_KINDS:]):
            key = Term("You hold no %(terrain)s, and keeping %(cards)s for a better moment gains more.")
            return phrase(key, terrain=terrain, cards=loki_cards(loki))
        if max(self._hand) > 1:
            key = Term("You hold no %(terrain)s, and a pair would spend two cards on one flight.")
            return phrase(key, terrain=terrain)
        return phrase(
            Term("You hold neither %(terrain)s nor a pair, so it is time to draw."), terrain=terrain
        )

    def _discard(self, card: int, ahead: bytes) -> Json:
        uses = [before for before, terrain in enumerate(runs_in(ahead)) if terrain == card]
        if card >= FLIGHT_KINDS or (self._hand[card] == 1 and uses[:1] == [0]):
            key = Term("With %(flights)s to go, %(card)s is the card that you can best spare.")
            return phrase(key, flights=flights(len(runs_in(ahead))), card=CARD_TERMS[card])
        if len(uses) < self._hand[card]:
            return phrase(
                Term("You hold more %(terrain)s than your way home needs."), terrain=CARD_TERMS[card]
            )
        key = Term("You have %(flights)s to make before you need that %(terrain)s card.")
        return phrase(key, terrain=CARD_TERMS[card], flights=flights(uses[self._hand[card] - 1]))

    def _wasted_cards(self, move: Move, played: Move) -> Json | None:
        over = sum(self._hand) + TURN_DRAWS - HAND_LIMIT
        if played != END or move.action != "fly" or over <= 0 or self._state.is_last_turn():
            return None
        key = Term("Ending the turn with %(held)d cards means discarding %(cards)s after you draw.")
        return drawback(key, held=sum(self._hand), cards=cards(over))

    def _contrast(self, plan: Position, other: Position, move: Move) -> Json | None:
        """Where the first plan beats the other by most. A network has no parts, so `hard`'s rank them."""
        racing = all(one.board.ahead(0) and one.board.ahead(1) for one in (plan, other))
        if self._state.is_last_turn() or not racing:
            return self._contrast_at_home(plan, other)
        spent_loki = sum(other.hand[FLIGHT_KINDS:]) < sum(plan.hand[FLIGHT_KINDS:])
        if move == END and spent_loki and not other.playing:
            key = Term("The move played gains only %(flights)s on your rival.")
            gained = self._lead(other.board) - self._lead(plan.board)
            return drawback(key, flights=flights(gained)) if gained > 0 else drawback(_GAINS_NOTHING)
        mine, theirs = self._parts(plan), self._parts(other)
        if move == LOOP:
            del mine["rival"]  # The loop's own sentence has said that.
        if (plan.playing or other.playing) and self._state.phase != "discard":
            # After `extra` the turn goes on, so it is not known how it ends.
            del mine["path"], mine["cards"]
        ranked = sorted(
            (name for name in mine if mine[name] > theirs[name]), key=lambda n: theirs[n] - mine[n]
        )
        return next(filter(None, (self._say(name, plan, other) for name in ranked)), None)

    def _lead(self, board: Board) -> int:
        return _runs(board, 1 - self._seat) - _runs(board, self._seat)

    def _contrast_at_home(self, plan: Position, other: Position) -> Json | None:
        if not self._state.is_last_turn() and not other.board.ahead(1 - self._seat):
            return drawback(Term("The move played brings the other raven home."))
        if plan.board.ahead(self._seat):
            return None
        if other.board.ahead(self._seat) and other.playing:
            return drawback(Term("After the move played, getting home depends on the cards that you draw."))
        if other.board.ahead(self._seat):
            return drawback(Term("After the move played, your cards no longer get you home."))
        if _held(other) < _held(plan):
            return drawback(
                Term("The move played gets you home with only %(cards)s."), cards=cards(_held(other))
            )
        further = _runs(plan.board, 1 - self._seat) > _runs(other.board, 1 - self._seat)
        return self._say("rival", plan, other) if further and not self._state.is_last_turn() else None

    def _parts(self, plan: Position) -> dict[str, float]:
        evaluator, board = self._evaluator, plan.board
        features = evaluator.own_features(plan.hand, board.ahead(self._seat))
        own = [EVALUATION[name] * value for name, value in zip(OWN_FEATURES, features, strict=True)]
        rival = dot(
            evaluator.opponent_features(board.ahead(1 - self._seat)),
            [EVALUATION[n] for n in OPPONENT_FEATURES],
        )
        parts = {
            "path": sum(own[:_PATH]),
            "cards": sum(own[_PATH:_CARDS]),
            "fit": sum(own[_CARDS:]),
            "rival": rival,
        }
        # Besides the Loki cards, the rest of the value is the same for every plan.
        return parts | {
            "loki": evaluator.value(plan.hand, board.ahead(self._seat), board.ahead(1 - self._seat))
            - sum(parts.values())
        }

    def _say(self, part: str, plan: Position, other: Position) -> Json | None:
        seat, both = self._seat, (plan, other)
        match part:
            case "path":
                mine, theirs = (_runs(one.board, seat) for one in both)
                key = Term("You end the turn %(flights)s from home, instead of %(other)d.")
                if mine < theirs:
                    return phrase(key, flights=flights(mine), other=theirs)
                mine, theirs = (len(one.board.ahead(seat)) for one in both)
                key = Term("You end the turn %(spaces)s from home, instead of %(other)d.")
                return phrase(key, spaces=spaces(mine), other=theirs) if mine < theirs else None
            case "rival":
                mine, theirs = (_runs(one.board, 1 - seat) for one in both)
                key = Term("After your turn, your rival needs %(flights)s instead of %(other)d.")
                if mine > theirs:
                    return phrase(key, flights=flights(mine), other=theirs)
                return phrase(Term("It leaves your rival a path that is harder to fly."))
            case "loki":
                mine, theirs = (sum(one.hand[FLIGHT_KINDS:]) for one in both)
                key = Term("You keep %(cards)s instead of %(other)d, for when they can do more.")
                if mine > theirs:
                    return phrase(key, cards=loki_cards(mine), other=theirs)
                kept = [
                    card for card in range(FLIGHT_KINDS, len(plan.hand)) if plan.hand[card] > other.hand[card]
                ]
                key = Term("You keep %(card)s, which is worth more at this stage.")
                return phrase(key, card=CARD_TERMS[kept[0]]) if kept else None
            case "cards":
                mine, theirs = (sum(one.hand) for one in both)
                key = Term("You end the turn with %(cards)s instead of %(other)d.")
                return phrase(key, cards=cards(mine), other=theirs) if mine > theirs else None
        return phrase(Term("The cards that you keep, or are likely to draw, fit the path ahead better."))
