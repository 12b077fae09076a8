"""Trading with the bank, and harbours."""

from collections.abc import Sequence
from functools import cache, lru_cache

from catan.engine.board.board import ANY, Harbour
from catan.engine.board.geometry import CACHE_SIZE
from catan.engine.cards import (
    KINDS,
    ONE,
    RESOURCES,
    Cards,
    as_counts,
    count,
    counts,
    holds,
    kinds_in,
    one_of_each_held,
    pack,
    size,
)
from catan.engine.moves import Move
from catan.engine.state import Events, State
from games.rules import Chance, Event, IllegalMove, Term

BANK_RATE = 4
RESOURCE_TERMS = (Term("wood"), Term("brick"), Term("wool"), Term("grain"), Term("ore"))


def rates_at(harbours: Sequence[Harbour], buildings: int) -> Cards:
    """For each resource, how many cards the bank asks of a seat with buildings on these corners."""
    rates = [BANK_RATE] * len(RESOURCES)
    for harbour in harbours:
        if harbour.corners & buildings:
            for kind in KINDS if harbour.kind == ANY else (harbour.kind,):
                rates[kind] = min(rates[kind], harbour.rate)
    return pack(rates)


@cache
def bank_trades(payable: Cards, in_stock: Cards) -> tuple[Move, ...]:
    """Every trade of a payable resource for one in stock. Each argument has at most one card of a kind."""
    return tuple(
        Move("bank", cards=ONE[given], wanted=ONE[wanted])
        for given in kinds_in(payable)
        for wanted in kinds_in(in_stock)
        if given != wanted
    )


def check_bank_holds(state: State, cards: Cards) -> None:
    if not holds(state.bank, cards):
        raise IllegalMove("The bank doesn't have those cards.")


@lru_cache(CACHE_SIZE)
def _price(lots: Cards, wanted: Cards, rates: Cards) -> Cards:
    """The cards that make up these lots. A lot is as many cards of a resource as its rate."""
    if one_of_each_held(lots) & one_of_each_held(wanted):
        raise IllegalMove("The bank trades one resource for another.")
    if size(lots) != size(wanted):
        raise IllegalMove("The bank gives one card for each lot, so name as many lots as cards.")
    return pack([number * rate for number, rate in zip(counts(lots), counts(rates), strict=True)])


def _first_lacking(pile: Cards, cards: Cards) -> int:
    return next(kind for kind in KINDS if count(pile, kind) < count(cards, kind))


def trade_with_bank(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    hand, price = state.hands[seat], _price(move.cards, move.wanted, state.rates[seat])
    if not holds(hand, price):
        kind = _first_lacking(hand, price)
        raise IllegalMove(
            "The bank asks you for %(rate)d cards of %(resource)s.",
            rate=count(price, kind),
            resource=RESOURCE_TERMS[kind],
        )
    if not holds(state.bank, move.wanted):
        raise IllegalMove(
            "The bank doesn't have enough %(resource)s, so nothing was traded.",
            resource=RESOURCE_TERMS[_first_lacking(state.bank, move.wanted)],
        )
    state.pay(seat, price - move.wanted)
    if events is not None:
        events.append(Event("bank", {"seat": seat, "give": as_counts(price), "get": as_counts(move.wanted)}))
