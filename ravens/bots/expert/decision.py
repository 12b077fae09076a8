"""One decision of a seat: the move that `expert` makes, and its rating of any other."""

from functools import cached_property
from heapq import nlargest
from typing import NamedTuple

from ravens.bots.expert.candidates import Breadth
from ravens.bots.expert.features import Position
from ravens.bots.expert.last_turn import LastTurn, after_extra
from ravens.bots.expert.replies import ReplySearch
from ravens.bots.expert.turns import Option, TurnRater
from ravens.bots.expert.valuation import Networks, pile_chances, position_of
from ravens.bots.planner import UNSEEN_LAND, Effort, without
from ravens.engine.actions.loki import CARD_FOR, board_after
from ravens.engine.actions.phases import legal
from ravens.engine.actions.turns import TURN_DRAWS
from ravens.engine.board.runs import runs_in
from ravens.engine.cards import EXTRA_LOOP
from ravens.engine.moves import END, EXTRA, LOOP, Move
from ravens.engine.state import State

PLACES_TRIED = 3
"""For how many places of a loop the rest of the turn is planned."""
CONTENDERS = 3
CLOSE, CLOSE_AT_FINISH = 0.015, 0.1
"""Replies are searched for the options whose chances are this near to the best one's."""
FINISH_RUNS = 8
OPEN_RACE = 0.02
"""Nearer than this to 0 or 1, a few samples would only blur the network's chances."""
NETWORK_WORTH = 6
"""The network's rating counts as this many samples."""
HOME_BONUS = 0.002
"""Far ahead, all chances are alike, and the bot should not dawdle."""


class Budget(NamedTuple):
    """The most work that a decision may take."""

    breadth: Breadth
    finish: Effort
    """For a turn that could get home."""
    samples: int
    """The rival's replies that are searched for each contender."""


class Decision:
    """It reads only the size of the rival's hand. Every option begins with a legal move."""

    def __init__(self, state: State, seat: int, networks: Networks, budget: Budget) -> None:
        self.state, self.seat, self.start = state, seat, position_of(state, seat)
        self._networks, self._budget = networks, budget

    @cached_property
    def best(self) -> Option:
        contenders = self._contenders()
        if len({option.moves[0] for option in contenders}) == 1:
            return contenders[0]
        return max(map(self._searched, contenders), key=self._preference)

    def option_for(self, move: Move) -> Option:
        """The best that was found after any legal move, by the network alone."""
        options = [option for option in self._options if option.moves[0] == move]
        if self.state.phase == "play" or not options:
            options += self._options_after(move)
        return max(options, key=self._preference)

    def compared(self, move: Move) -> tuple[Option, Option]:
        """The bot's option and this move's, with chances that were found in the same way."""
        best = next(option for option in self._options if option.moves == self.best.moves)
        other = self.option_for(move)
        if self._is_close(other) and other.position != best.position:
            return self._searched(best), self._searched(other)
        return best, other

    def wins(self, option: Option) -> bool:
        """Whether it wins the match in this turn, whatever is drawn."""
        return not option.position.board.ahead(self.seat) and self._rater.result(option.position) == 1

    def danger(self, option: Option) -> float | None:
        """The share of the rival's possible hands that then get home, if the rival is near enough to ask."""
        if self._is_near_finish(option.position) and self._has_reply(option):
            return self._replies.outlook(option.position).danger
        return None

    @cached_property
    def _rater(self) -> TurnRater:
        return TurnRater(self.state, self.seat, self._networks, self._budget.breadth, self._budget.finish)

    @cached_property
    def _last_turn(self) -> LastTurn:
        return LastTurn(self.state, self.seat)

    @cached_property
    def _replies(self) -> ReplySearch:
        return ReplySearch(self.state, self.seat, self._networks, self._budget.samples)

    @cached_property
    def _options(self) -> list[Option]:
        if self.state.phase == "play":
            options = self._planned(self.start)
        else:
            moves = legal(self.state, self.seat)
            if self.state.phase == "loop":
                moves = nlargest(PLACES_TRIED, moves, key=lambda move: self._rough_value(self._after(move)))
            options = [option for move in moves for option in self._options_after(move)]
        return sorted(options, key=self._preference, reverse=True)

    def _preference(self, option: Option) -> float:
        at_home = not option.position.board.ahead(self.seat)
        return option.chance + HOME_BONUS * (at_home and option.chance > 1 - OPEN_RACE)

    def _planned(self, position: Position, *before: Move) -> list[Option]:
        if self.state.is_last_turn():
            return [self._last_turn.option(position, self._budget.finish, before)]
        return self._rater.options(position.board, position.hand, before)

    def _options_after(self, move: Move) -> list[Option]:
        start, last = self.start, self.state.is_last_turn()
        if move.action == "draw":
            chance = self._last_turn.chance_with(start, move.pile) if last else self._piles[move.pile]
            return [Option(chance, (move,), start)]
        if move == END and last:
            return [Option(0.0, (move,), start._replace(playing=False))]
        if move == END:
            return self._rater.rated([((move,), start._replace(to_draw=TURN_DRAWS, playing=False))])
        if move.action == "discard":
            return self._rater.rated([((move,), self._after(move))])
        if move == EXTRA:
            return self._options_after_extra()
        if move == LOOP:
            rest = start._replace(hand=without(start.hand, EXTRA_LOOP))
            boards = (
                start.board.with_loop(*place, UNSEEN_LAND) for place in start.board.layout.loop_places()
            )
            laid = nlargest(
                PLACES_TRIED, (rest._replace(board=board) for board in boards), key=self._rough_value
            )
            return [option for position in laid for option in self._planned(position, move)]
        return self._planned(self._after(move), move)

    def _options_after_extra(self) -> list[Option]:
        """Drawing first loses nothing, so `extra` is as good as any plan that plays it later."""
        drawing = after_extra(self.start)
        if self.state.is_last_turn():
            return [
                self.best._replace(moves=(EXTRA,)),
                Option(self._last_turn.chance(drawing), (EXTRA,), drawing),
            ]
        later = [option._replace(moves=(EXTRA,)) for option in self._options if EXTRA in option.moves]
        return later + self._rater.rated([((EXTRA,), drawing)])

    @cached_property
    def _piles(self) -> dict[int, float]:
        return pile_chances(self._rater.valuation, self.start)

    def _after(self, move: Move) -> Position:
        hand = self.start.hand
        if move.action in ("fly", "discard"):
            hand = without(hand, move.card, move.copies)
        elif move.action in CARD_FOR:
            hand = without(hand, CARD_FOR[move.action])
        return self.start._replace(board=board_after(self.start.board, self.seat, move), hand=hand)

    def _rough_value(self, position: Position) -> float:
        return self._rater.planner.value(position.board, position.hand)

    def _contenders(self) -> list[Option]:
        first, *others = self._options
        return [first, *filter(self._is_close, others)][:CONTENDERS]

    def _is_close(self, option: Option) -> bool:
        first = self._options[0]
        if not (self._has_reply(first) or self._has_reply(option)):
            return False
        margin = CLOSE_AT_FINISH if self._is_near_finish(first.position) else CLOSE
        return OPEN_RACE < first.chance < 1 - OPEN_RACE and first.chance - option.chance < margin

    def _is_near_finish(self, position: Position) -> bool:
        board, seat = position.board, self.seat
        return not board.ahead(seat) or len(runs_in(board.ahead(1 - seat))) <= FINISH_RUNS

    def _has_reply(self, option: Option) -> bool:
        if not self._budget.samples or self.state.phase not in ("play", "loop") or self.state.is_last_turn():
            return False
        position = option.position
        draws_first = position.playing and position.board.ahead(self.seat)
        return not draws_first and self._rater.result(position) is None

    def _searched(self, option: Option) -> Option:
        if not self._has_reply(option):
            return option
        weight = self._budget.samples / (self._budget.samples + NETWORK_WORTH)
        chance = option.chance + weight * self._replies.outlook(option.position).surprise
        return option._replace(chance=min(1 - OPEN_RACE / 2, max(OPEN_RACE / 2, chance)))
