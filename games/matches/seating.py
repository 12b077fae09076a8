"""Opening a table and taking its seats."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db.models import QuerySet

from accounts import presence
from accounts.compiled_queries import compiled_query
from accounts.limits import Limit
from accounts.models import User
from accounts.names import find_user
from accounts.relations import any_block, kept_apart_from
from accounts.spelling import clean_typed
from games import signals
from games.catalogue import ALL_LEVELS, Game, Ladder
from games.core.cast import CHARACTERS, cast_of
from games.core.clocks import RANKED_PRESETS, Clock
from games.core.range_text import range_text
from games.core.table_options import rated_options
from games.matches import deadlines, leaving
from games.matches.characters import assign_characters
from games.matches.creation import MatchSpec, begin_if_full, create_match
from games.matches.draft import Draft
from games.matches.store import NothingToDo
from games.models import BOT_LADDER_SUFFIX, Match, Seat, Status, Vacancy
from games.referee import check_seat_count
from games.refusals import Conflict, Forbidden, TooMany
from games.rules import BadOptions, Json

MAX_OPEN_TABLES = 20
MAX_ACTIVE_MATCHES = 200
NEW_TABLES = Limit("tables", 120, 600)


def open_table(
    *,
    host: User,
    game: Game,
    options: Mapping[str, object],
    clock: Clock,
    seats: Sequence[str] | None = None,
    rated: bool = False,
    listed: bool = True,
    spectators: bool = True,
    source: str = "table",
    source_id: str = "",
) -> Match:
    """`seats` are "me", "open", "@name", "bot:level" and "bot:character". It begins once all are taken."""
    checked = game.rules.check_options(options)
    if seats is None:
        ladders = _ladders_that_rate(game, checked) if rated else []
        counts = game.seat_counts_on(ladders[0]) if ladders else game.rules.seat_counts_for(checked)
        seats = ["me", *["open"] * (counts[-1] - 1)]
    check_seat_count(game, len(seats), checked)
    plan = [read_seat(word, host, game) for word in seats]
    if sum(clean_typed(word).lower() == "me" for word in seats) != 1:
        raise BadOptions("Exactly one seat must be “me”.")
    ladder = _ladder_for(game, checked, clock, plan, host) if rated else ""
    check_may_host(host, plan, ladder)
    spec = MatchSpec(
        source=source,
        source_id=source_id,
        game=game,
        options=checked,
        clock=clock,
        seats=plan,
        ladder=ladder,
        host=host,
        listed=listed,
        spectators=spectators,
    )
    return create_match(spec)


def join(*, match_id: str, user: User) -> Match:
    presence.touch(user)

    def edit(draft: Draft) -> None:
        deadlines.check(draft)
        match, own = draft.match, draft.match.seat_of(user.pk)
        if own and not own.invited:
            raise NothingToDo
        # A player who gave up a seat that was kept for them can change their mind while it is held.
        kept = own or next((s for s in match.seat_list if s.is_held and s.vacated_by_id == user.pk), None)
        free = kept or next((seat for seat in match.seat_list if seat.is_open), None)
        if match.has_ended and not match.started_at:
            raise Conflict("This table is closed.")
        if match.status != Status.OPEN or free is None:
            raise Conflict("There is no free seat at this table.")
        signals.seat_wanted.send(Match, match=match, user=user, asker=user)
        apart = kept_apart_from(user.pk)
        in_the_way = [seat for seat in match.seat_list if seat.user_id in apart]
        # If two players with a block between them were both invited, the first to accept plays.
        if any(seat.taken or not kept for seat in in_the_way):
            raise Forbidden("You cannot join this table.")
        if match.ladder:
            check_rated_player(user, among_bots=match.ladder.endswith(BOT_LADDER_SUFFIX))
            others = [seat for seat in match.seat_list if seat is not free]
            invited_by = match.host_id if kept else None
            signals.rated_seat_wanted.send(Match, user=user, others=others, invited_by=invited_by)
        check_room(user, opening=False)
        leaving.check_host_is_present(match, user)
        for seat in in_the_way:
            leaving.vacate(draft, seat, Vacancy.REMOVED)
            draft.tell("uninvited", subject=seat.user_id)
        match.seat_list[free.number] = Seat(
            match_id=match.id, number=free.number, user=user, by_invitation=bool(kept)
        )
        if not own:
            assign_characters(match.seat_list, match.seat_list[free.number])
        leaving.unseat_absent_players(draft, user)
        begin_if_full(draft, user.pk)
        if match.status == Status.OPEN:
            draft.tell("joined", actor=user.pk, subject=user.pk)

    return deadlines.change(match_id, edit)


def check_may_host(host: User, seats: list[Seat], ladder: str) -> None:
    if ladder:
        others = [seat for seat in seats if seat.user_id != host.pk]
        signals.rated_seat_wanted.send(Match, user=host, others=others, invited_by=None)
    check_room(host, opening=not all(seat.taken for seat in seats))
    NEW_TABLES.spend(host.pk)
    presence.touch(host)


def read_seat(word: str, host: User, game: Game) -> Seat:
    word = clean_typed(word)
    if word.lower() == "me":
        return Seat(user=host)
    if word.lower() == "open":
        return Seat()
    if word.lower().startswith("bot:"):
        return _read_bot(word[4:].strip().lower(), game)
    if not word.startswith("@"):
        raise BadOptions("A seat is “me”, “open”, “@name” or “bot:level”, not “%(seat)s”.", seat=word[:40])
    user = find_user(word[1:])
    if user is None:
        raise BadOptions("There is no player called “%(name)s”.", name=word[1:41])
    return invite(user, host)


def _read_bot(word: str, game: Game) -> Seat:
    if character := CHARACTERS.get(word):
        return Seat(level=read_level(character.level, game), character=character.name)
    if word not in ALL_LEVELS:
        raise BadOptions(
            "There is no such level. The levels are: %(levels)s. The characters are: %(names)s.",
            levels=", ".join(game.levels),
            names=", ".join(each.name for each in cast_of(game.levels)),
        )
    return Seat(level=read_level(word, game))


def invite(user: User, host: User) -> Seat:
    if not user.is_active or any_block(host.pk, [user.pk]):
        raise Forbidden("%(name)s cannot be challenged.", name=user.username)
    return Seat(user=user, invited=user != host)


def read_level(word: str, game: Game) -> str:
    level, levels = word.strip().lower(), ", ".join(game.levels)
    if level not in ALL_LEVELS:
        raise BadOptions("There is no such level. The levels are: %(levels)s.", levels=levels)
    if level not in game.levels:
        raise BadOptions(
            "%(game)s has no bot of the level “%(level)s”. Its levels are: %(levels)s.",
            game=game.title,
            level=level,
            levels=levels,
        )
    return level


def _ladder_for(game: Game, options: Json, clock: Clock, plan: list[Seat], host: User) -> str:
    check_rated_clock(clock)
    for seat in plan:
        if seat.user:
            check_rated_player(seat.user, among_bots=host.is_bot)
        elif seat.level and not host.is_bot:
            raise BadOptions("People and bots cannot share a rated table.")
    return find_ladder(game, options, len(plan), for_bots=host.is_bot)


def check_rated_clock(clock: Clock) -> None:
    if clock.name not in RANKED_PRESETS:
        raise BadOptions("A rated table needs the quick, standard or daily clock.")


def find_ladder(game: Game, options: Json, seats: int, *, for_bots: bool) -> str:
    """The name of the ladder that rates such a table."""
    ladders = _ladders_that_rate(game, options)
    if not ladders:
        raise _no_ladder_error(game, options)
    for ladder in ladders:
        if seats in game.seat_counts_on(ladder):
            return ladder.name + (BOT_LADDER_SUFFIX if for_bots else "")
    raise BadOptions(
        "No ladder has this number of seats. With these options, a rated table is for %(count)s players.",
        count=range_text(game.seat_counts_on(ladders[0])),
    )


def _no_ladder_error(game: Game, options: Json) -> BadOptions:
    """Names the options that differ from those of the nearest ladder."""
    differences = [
        (ladder.name, [name for name in rated if rated[name] != options.get(name)])
        for ladder in game.ladders
        for rated in rated_options(game, ladder)
    ]
    if not differences:
        return BadOptions("A rated table needs the options of a ladder.")
    nearest, names = min(differences, key=lambda difference: len(difference[1]))
    return BadOptions(
        "A rated table needs the options of a ladder. These differ from those of “%(ladder)s”: %(names)s.",
        ladder=nearest,
        names=", ".join(names),
    )


def _ladders_that_rate(game: Game, options: Json) -> list[Ladder]:
    return [ladder for ladder in game.ladders if options in rated_options(game, ladder)]


def check_rated_player(user: User, *, among_bots: bool) -> None:
    if user.is_guest:
        raise Forbidden("Rated games need an account, and %(name)s is a guest.", name=user.username)
    if user.is_bot != among_bots:
        raise BadOptions("People and bots cannot share a rated table.")


def check_room(user: User, *, opening: bool) -> None:
    seats = _active_seats(user.pk)
    if len(seats) >= MAX_ACTIVE_MATCHES:
        raise TooMany("You can play at most %(limit)d matches at once.", limit=MAX_ACTIVE_MATCHES)
    if opening and seats.count((Status.OPEN, user.pk)) >= MAX_OPEN_TABLES:
        raise TooMany("You can have at most %(limit)d tables open. Close one first.", limit=MAX_OPEN_TABLES)


@compiled_query
def _active_seats(user_id: int) -> QuerySet[Seat, Any]:
    seats = Seat.objects.filter(user=user_id, active=True, invited=False, left="")
    return seats.values_list("match__status", "match__host")
