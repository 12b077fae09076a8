"""Coming home: the last turn, the tie-break and the new race."""

from games.rules import Chance, Event
from ravens.engine.actions.turns import begin_turn
from ravens.engine.board.deal import deal_row
from ravens.engine.state import SEATS, Events, Player, State


def check_arrivals(state: State, chance: Chance, events: Events) -> None:
    arrived = [seat for seat in SEATS if not (state.players[seat].home or state.board.ahead(seat))]
    if not arrived:
        return
    for seat in arrived:
        state.players[seat].home = True
    if events is not None:
        events.extend(Event("home", {"seat": seat}) for seat in arrived)
        if both_home(state):
            events.append(Event("tie_break", {"hands": hand_sizes(state)}))
    if has_last_turn(state):
        begin_turn(state, 1 - state.starter, events)
    elif leader_at_home(state) is None:
        _new_race(state, chance, events)
    else:
        _declare_winner(state, events)


def has_last_turn(state: State) -> bool:
    """Once a raven is home: whether the seat that did not start may still catch up."""
    return not state.players[1 - state.starter].home


def end_last_turn(state: State, seat: int, events: Events) -> None:
    if events is not None:
        events.append(Event("end", {"seat": seat}))
    _declare_winner(state, events)


def both_home(state: State) -> bool:
    return state.players[0].home and state.players[1].home


def hand_sizes(state: State) -> list[int]:
    return [sum(player.hand) for player in state.players]


def leader_at_home(state: State) -> int | None:
    """The seat that alone is home or, if both are, has more cards. `None` if there is no such seat."""
    first, second = ((1 + sum(player.hand)) * player.home for player in state.players)
    return None if first == second else int(second > first)


def winner(state: State) -> int | None:
    return leader_at_home(state) if state.phase == "over" else None


def _declare_winner(state: State, events: Events) -> None:
    state.phase = "over"
    if events is not None:
        reason = "more_cards" if both_home(state) else "first_home"
        events.append(Event("win", {"seat": winner(state), "reason": reason}))


def _new_race(state: State, chance: Chance, events: Events) -> None:
    state.board = deal_row(chance)
    state.players = Player(), Player()
    state.phase, state.removed = "deal", ()
    state.turn = state.starter = 1 - state.starter
    state.race += 1
    if events is not None:
        events.append(Event("new_race", {"race": state.race, "starter": state.starter}))
