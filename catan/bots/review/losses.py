"""What a move lost against the bot's choice, in points.

The bot's scores only have to rank its moves. Where a gap between two of them is no real loss, as for a card
that can still be played afterwards, the loss is measured again here.
"""

from random import Random

from catan.bots.decision import Decision, MoveScores
from catan.bots.knowledge.seat_view import SeatView
from catan.bots.phases.trading import Trader, deal_of
from catan.bots.planning.planner import WIN, is_win
from catan.bots.planning_bot import CARD_MOVES, SCORERS
from catan.engine import RULES
from catan.engine.cards import KNIGHT, ONE, WOOL
from catan.engine.moves import ACCEPT, END, PLAY_KNIGHT, Move
from catan.engine.state import State
from games.catalogue import Observation
from games.chance import QuickChance

LARGEST_LOSS = 3.0
KNIGHT_DELAY = 0.5
"""The most that a knight loses by waiting a round, even if it would take the largest army."""
PARTNER_GAIN = 0.2
"""What an average rival is taken to gain from a trade. A leader gains as much again."""


def best_and_loss(decision: Decision, played: Move) -> tuple[Move, float]:
    """The loss is `WIN` if the move gave up a sure win in this turn."""
    scores = SCORERS[decision.seen.phase](decision)
    best = max(scores, key=scores.__getitem__)
    # Two ways to win in this turn are equally good, whatever else they gain.
    if best == played or is_win(scores[played]):
        return best, 0.0
    loss = scores[best] - scores[played]
    if is_win(scores[best]) or (best.kind in CARD_MOVES and played.kind not in CARD_MOVES):
        later = _scores_after(decision, played)
        if later and is_win(max(later.values())):
            return best, 0.0
        if is_win(scores[best]):
            # A monopoly wins only if the rivals hold what the bot supposes.
            return best, LARGEST_LOSS / 2 if best.kind == "monopoly" else WIN
        if END in later:
            loss -= max(later.values()) - max(later[move] for move in later if move.kind not in CARD_MOVES)
        if best == PLAY_KNIGHT:
            loss = min(loss, KNIGHT_DELAY)
    elif decision.seen.phase == "trade":
        loss = _trade_value(decision, best) - _trade_value(decision, played)
    return best, min(max(loss, 0.0), LARGEST_LOSS)


def state_after(decision: Decision, move: Move) -> State:
    """The seat's state after its move, with placeholders for the hidden cards.

    The model of chances uses only the size of a hand, so any resource will do, and most development cards
    are knights. A move that depends on the rivals' resources is left unplayed.
    """
    seen, state = decision.seen, decision.seen.state.copy()
    for seat in seen.rivals:
        state.hands[seat] = seen.players[seat]["hand_size"] * ONE[WOOL]
        state.cards[seat] = seen.players[seat]["card_count"] * ONE[KNIGHT]
    state.deck = seen.view["deck_size"] * ONE[KNIGHT]
    if move.kind not in ("confirm", "monopoly"):
        RULES.apply(state, seen.seat, move, QuickChance(Random(0)))
    return state


def _scores_after(decision: Decision, move: Move) -> MoveScores:
    """The scores of the seat's next decision, if its turn goes on."""
    seen, state = decision.seen, state_after(decision, move)
    if move.kind in ("confirm", "monopoly", "end") or seen.seat not in RULES.to_act(state):
        return {}
    observation = Observation.of(RULES, state, seen.seat, [])._replace(events=seen.events)
    return SCORERS[state.phase](Decision(SeatView(observation), decision.skill, decision.weights))


def _trade_value(decision: Decision, move: Move) -> float:
    """Without the margins and refusals by which the bot guards against being exploited."""
    seen, planner = decision.seen, decision.planner
    if not (deal := deal_of(seen, move)):
        return 0.0
    partner, given, received = deal
    value = planner.hand_evaluator.value if move == ACCEPT else planner.value
    theirs = PARTNER_GAIN * (decision.economy.threats[partner] / len(seen.rivals))
    theirs += PARTNER_GAIN * Trader(decision).is_leader(partner)
    gain = value(seen.hand - given + received) - value(seen.hand) - theirs
    # The offerer trades with only one of those who accept.
    accepted = sum(answer == ACCEPT for answer in seen.state.answers)
    return gain / (1 + accepted) if move == ACCEPT else gain
