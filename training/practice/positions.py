"""Positions out of records, for playing on and for trying a decision again. Pure Python."""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from games.catalogue import BOT_MEMORY, Game
from games.core.notation import BadDocument, Line, legal_move_text
from games.core.records import steps
from games.core.review import judge_move, observation_with
from games.rules import BadPosition, Event, Json, Rules
from training.frames import table_of


class Moment(NamedTuple):
    rules: Rules[Any, Any]
    state: Any
    history: Sequence[list[Event]]
    """The events of the latest moves."""
    following: Line | None


def start_for_playing_on(game: Game, record: Json, *, after: int | None) -> Json:
    """The position after that many moves, or after all, with its options, seats and the seats to act."""
    rules, state, _, _ = _moment(game, record, after)
    if rules.places(state) is not None:
        raise BadPosition("The game is over here. Choose an earlier move.")
    return {
        "position": rules.write_position(state),
        "options": rules.public_view(state).get("options", {}),
        "seats": len(rules.points(state)),
        "to_act": list(rules.to_act(state)),
    }


def decision(game: Game, record: Json, *, number: int) -> Json:
    """The table before a move as its player saw it, and the judgement of what they played."""
    moment, line = _before(game, record, number)
    table = table_of(moment.rules, moment.state, line.seat)
    table["start"]["events"] = [
        {**event.seen_by(line.seat), "n": n}
        for n, events in enumerate(moment.history, number - len(moment.history))
        for event in events
    ]
    return {**table, "played": _judged(game, moment, line.seat, line.move, number)}


def judge_other_move(game: Game, record: Json, *, number: int, text: str) -> Json:
    moment, line = _before(game, record, number)
    move = legal_move_text(moment.rules, moment.state, line.seat, text)
    return _judged(game, moment, line.seat, move, number)


def _judged(game: Game, moment: Moment, seat: int, move: str, number: int) -> Json:
    observation = observation_with(moment.rules, moment.state, seat, moment.history, move)
    game = game.at_version(moment.rules.version)
    return {"move": move, **judge_move(game, observation, move, number)}


def _before(game: Game, record: Json, number: int) -> tuple[Moment, Line]:
    moment = _moment(game, record, number - 1)
    assert moment.following
    return moment, moment.following


def _moment(game: Game, record: Json, after: int | None) -> Moment:
    rules = game.rules_for(record.get("rules_version"))
    history: deque[list[Event]] = deque(maxlen=BOT_MEMORY)
    state, number = None, -1
    for line, events, following_state in steps(game, record):
        if number == after:
            return Moment(rules, state, history, line)
        if line:
            history.append(events)
        state, number = following_state, number + 1
    if after not in (None, number):
        raise BadDocument("This record has no such move: its last is move %(number)d.", number=number)
    return Moment(rules, state, history, None)
