"""The one way to create a match. Tables, the queue and rematches each describe theirs in a `MatchSpec`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

import orjson
from django.db import transaction

from accounts.models import User
from games import signals
from games.catalogue import Game
from games.core.clocks import DAY, Clock
from games.matches import site_time, store
from games.matches.announcements import announce_table
from games.matches.characters import assign_characters
from games.matches.draft import Draft
from games.matches.table_events import TableEvent
from games.models import REMATCH, Feature, Match, NoShow, Seat, SeatOrder, Start
from games.referee import check_seat_count
from games.rules import BadOptions, BadPosition, Json

OPEN_SECONDS = 2 * 3600
DAILY_OPEN_SECONDS = 14 * DAY


@dataclass(frozen=True, kw_only=True)
class MatchSpec:
    """Whether the players may play at all (blocks, limits, time-outs) is for the caller to check."""

    source: str
    """What creates the match. With `source_id`, it lets a signal's receiver recognise its own matches."""
    source_id: str = ""
    game: Game
    options: Mapping[str, object] = field(default_factory=dict)
    clock: Clock
    seats: Sequence[Seat]
    """Unsaved: `Seat(user=…)`, `Seat(user=…, invited=True)`, `Seat(level=…)`, or `Seat()` for an open one.

    A house bot is given a character, unless its seat has a `character` of that level.
    """
    seating: SeatOrder = SeatOrder.SHUFFLED
    first: int | None = None
    """The seat that begins, in a game that would otherwise draw it. In Catan, seat 0 always begins."""
    time_limit_at: float | None = None
    """In site time. After it, the round under way is finished and the match is placed as it stands."""
    position: Json | None = None
    """Start from this position instead of dealing. Such a match cannot be rated."""
    no_show: NoShow = NoShow.ABORT
    ladder: str = ""
    """The ladder that rates the match, if any."""
    allowed: Collection[Feature] = tuple(Feature)
    host: User | None = None
    listed: bool = True
    spectators: bool = True


@transaction.atomic
def create_match(spec: MatchSpec) -> Match:
    """The match begins at once if every seat is taken. Otherwise it waits as an open table."""
    options = spec.game.rules.check_options(spec.options)
    check_seat_count(spec.game, len(spec.seats), options)
    users = [seat.user_id for seat in spec.seats if seat.user_id]
    if len(set(users)) < len(users):
        raise BadOptions("Nobody can have two seats.")
    if spec.first is not None and spec.first not in range(len(spec.seats)):
        raise BadOptions("The seat that begins must be one of the table's seats.")
    match = Match.objects.create(
        source=spec.source,
        source_id=spec.source_id,
        game=spec.game.name,
        rules_version=spec.game.rules.version,
        options=options,
        clock_name=spec.clock.name,
        clock_move=spec.clock.move,
        clock_reserve=spec.clock.reserve,
        seating=spec.seating,
        first=spec.first,
        time_limit_at=spec.time_limit_at,
        start=Start.DEALT if spec.position is None else Start.GIVEN,
        start_position="" if spec.position is None else _checked_position(spec),
        no_show=spec.no_show,
        ladder=spec.ladder,
        disabled_features=" ".join(feature for feature in Feature if feature not in spec.allowed),
        host=spec.host,
        listed=spec.listed,
        spectators=spec.spectators,
        deadline=site_time.now() + (DAILY_OPEN_SECONDS if spec.clock.by_correspondence else OPEN_SECONDS),
    )
    seats = [
        Seat(
            match_id=match.id,
            number=number,
            user=seat.user,
            invited=seat.invited,
            level=seat.level,
            character=seat.character,
        )
        for number, seat in enumerate(spec.seats)
    ]
    assign_characters(seats)
    match.seat_list = Seat.objects.bulk_create(seats)
    if all(seat.taken for seat in match.seat_list):
        return store.change(match.id, lambda draft: begin_if_full(draft, match.host_id))
    if invited := [seat.user_id for seat in match.seat_list if seat.invited]:
        events = [TableEvent("invited", match.host_id, user_id) for user_id in invited]
        signals.table_changed.send(Match, match=match, before=match, events=events)
    announce_table(match)
    return match


def begin_if_full(draft: Draft, actor: int | None = None) -> None:
    match = draft.match
    if not all(seat.taken for seat in match.seat_list):
        return
    loser = None
    if match.source == REMATCH:
        loser = Seat.objects.filter(match=match.source_id, place__gt=1).order_by("-place").first()
    draft.begin(next((seat for seat in match.seat_list if loser and seat.user_id == loser.user_id), None))
    draft.tell("started", actor=actor)


def _checked_position(spec: MatchSpec) -> str:
    if spec.ladder:
        raise BadOptions("A match that starts from a given position cannot be rated.")
    if spec.first is not None:
        raise BadOptions("A given position already says which seat begins.")
    rules = spec.game.rules
    state = rules.read_position(spec.position)
    if (count := len(rules.points(state))) != len(spec.seats):
        raise BadPosition("This position is for %(count)s players.", count=count)
    if rules.places(state) is not None:
        raise BadPosition("The game is over.")
    return orjson.dumps(rules.write_position(state)).decode()
