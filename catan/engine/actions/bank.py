"""Trading with the bank, and harbours."""

from collections.abc import Sequence
from functools import cache

from catan.engine.board.board import ANY, Harbour
from catan.engine.cards import KINDS, ONE, RESOURCES, Cards, as_counts, count, holds, kind_of, kinds_in, pack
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


def trade_with_bank(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    if move.cards == move.wanted:
        raise IllegalMove("The bank trades one resource for another.")
    kind = kind_of(move.cards)
    rate = count(state.rates[seat], kind)
    price = rate * move.cards
    if not holds(state.hands[seat], price):
        raise IllegalMove(
            "The bank asks you for %(rate)d cards of %(resource)s.", rate=rate, resource=RESOURCE_TERMS[kind]
        )
    check_bank_holds(state, move.wanted)
    state.pay(seat, price - move.wanted)
    if events is not None:
        events.append(Event("bank", {"seat": seat, "give": as_counts(price), "get": as_counts(move.wanted)}))
