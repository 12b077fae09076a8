"""What buying a development card is worth, and when to play a knight."""

from math import exp

from catan.bots.evaluation.economy import Economy, rolls_per_turn
from catan.bots.evaluation.yields import shares_of
from catan.bots.knowledge.card_counting import unseen_cards
from catan.bots.planning.purchases import Purchase, Purchases
from catan.engine.actions.development import SMALLEST_AWARDED_ARMY
from catan.engine.cards import KNIGHT, POINT, count
from catan.engine.costs import CARD_COST
from catan.engine.scoring import AWARD_POINTS

CARDS_PLANNED = 3
ROLLS_BLOCKED = 4
"""How many rolls the robber usually stays on a hex."""
ROLLS_TO_KEEP = 24
"""With fewer rolls left than this, saving a card for a better moment is worth less and less."""


def add_cards(purchases: Purchases, economy: Economy) -> None:
    state, seat, weights = economy.state, economy.seat, economy.weights
    if not (deck := economy.seen.view["deck_size"]):
        return
    unseen = unseen_cards(economy.seen)
    knight, point = unseen[KNIGHT] / sum(unseen), unseen[POINT] / sum(unseen)
    knights = state.knights[seat] + count(state.cards[seat] + state.fresh[seat], KNIGHT)
    waiting = count(state.cards[seat] + state.fresh[seat], KNIGHT)
    # Only one card can be played a turn, so there may be no time left to play another knight.
    in_time = min(1.0, economy.horizon / rolls_per_turn(state) / (waiting + 1))
    early = 1 + weights.early_development * economy.horizon
    army = _army_chance(economy, knights + 1) - _army_chance(economy, knights)
    award = weights.army + (weights.win_bonus if economy.points_needed <= AWARD_POINTS else 0)
    gain = (
        point * weights.point_card
        + knight * in_time * (weights.knight_card * early + award * army)
        + (1 - knight - point) * weights.progress_card * early
    )
    purchases.point_chance, needs = point, 0
    for _ in range(min(deck, CARDS_PLANNED)):
        needs |= purchases.add(Purchase("buy", -1, CARD_COST, gain, needs)).bit


def _army_chance(economy: Economy, knights: int) -> float:
    """The chance of ending with the largest army, given this many knights played or held."""
    state, seen = economy.state, economy.seen
    rival = max(state.knights[seat] + seen.players[seat]["card_count"] / 2 for seat in seen.rivals)
    lead = knights - max(rival, SMALLEST_AWARDED_ARMY - 1) - (state.largest_army != economy.seat) / 2
    return 1 / (1 + exp(-economy.weights.army_slope * lead))


def takes_army(economy: Economy) -> bool:
    state, holder = economy.state, economy.state.largest_army
    to_beat = SMALLEST_AWARDED_ARMY - 1 if holder is None else state.knights[holder]
    return holder != economy.seat and state.knights[economy.seat] >= to_beat


def time_to_spare(economy: Economy) -> float:
    """1 while there is plenty of time to play a card later, falling to 0 at the end of the match."""
    return min(1.0, economy.horizon / ROLLS_TO_KEEP)


def knight_advantage(economy: Economy) -> float:
    """How much better it is to play a knight now than to keep it for when the robber comes."""
    state, seat, weights = economy.state, economy.seat, economy.weights
    if takes_army(economy):
        return AWARD_POINTS
    played, held = state.knights[seat], count(state.cards[seat] + state.fresh[seat], KNIGHT)
    card = sum(economy.prices) / len(economy.prices)
    advantage = card + weights.knight_for_army * (
        _army_chance(economy, played + 1) - _army_chance(economy, played)
    )
    if state.robber is not None:
        blocked = economy.yields.dots[state.robber] * shares_of(state, seat, state.robber)
        advantage += 2 * card * blocked * ROLLS_BLOCKED / 36
    return advantage - weights.knight_kept * time_to_spare(economy) / held
