"""Matches, their seats and moves, and what is stored beside them."""

from games.models.chat import ChatMessage
from games.models.heartbeat import Heartbeat
from games.models.match import (
    BOT_LADDER_SUFFIX,
    ID_LENGTH,
    ID_LETTERS,
    MAX_RETURNS,
    REMATCH,
    Ending,
    Feature,
    Match,
    NoShow,
    SeatOrder,
    Start,
    Status,
    new_id,
    new_secret,
)
from games.models.move import Move, PackedMoves, pack_events, unpack_events
from games.models.review import Review
from games.models.seat import Leaving, RatingReason, Seat, Vacancy

__all__ = [
    "BOT_LADDER_SUFFIX",
    "ID_LENGTH",
    "ID_LETTERS",
    "MAX_RETURNS",
    "REMATCH",
    "ChatMessage",
    "Ending",
    "Feature",
    "Heartbeat",
    "Leaving",
    "Match",
    "Move",
    "NoShow",
    "PackedMoves",
    "RatingReason",
    "Review",
    "Seat",
    "SeatOrder",
    "Start",
    "Status",
    "Vacancy",
    "new_id",
    "new_secret",
    "pack_events",
    "unpack_events",
]
