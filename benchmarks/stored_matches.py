"""The database's side of `benchmarks.match_size`. Import this after Django is set up."""

import secrets
import time
from collections import deque
from datetime import timedelta
from random import Random
from statistics import fmean
from typing import Any

from django.core.management import call_command
from django.db import connection, transaction
from django.db.models.functions import Length

from games.catalogue import BOT_MEMORY, GAMES, Observation
from games.core.clocks import PRESETS
from games.core.review import review_record
from games.matches import archive, store
from games.matches.actions import make_move
from games.models import Match, Move, PackedMoves, Review, Seat, new_id
from games.rules import Event, Json
from games.storage.moves import events_of, moves_of
from games.storage.packing import pack_match
from ladder.models import LedgerEntry
from tests.harness.playing import start_match
from tests.harness.prepared import make_user

LEVELS = ("easy", "normal", "hard")
MEAN_PAUSE_SECONDS = 5

_SIZES = {
    "sqlite": "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name) GROUP BY tbl_name",
    "postgresql": "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables",
}


def migrate() -> None:
    call_command("migrate", verbosity=0)


def play_match(seed: int) -> str:
    """A whole rated match of four accounts. The house bots choose their moves, and so they trade."""
    game, random = GAMES["catan"], Random(seed)
    ladders = [ladder for ladder in game.ladders if 4 in game.seat_counts_on(ladder)]
    ladder, bot = ladders[seed % len(ladders)], game.bots[LEVELS[seed % len(LEVELS)]]
    players = [make_user(f"player{seed}x{seat}") for seat in range(4)]
    match = start_match(
        game=game, options=ladder.options, clock=PRESETS["daily"], players=players, ladder=ladder.name
    )
    history: deque[list[Event]] = deque(maxlen=BOT_MEMORY)
    while not match.has_ended:
        seat, version = match.rules.ready_seats(match.state)[0], match.version
        move = bot(Observation.of(match.rules, match.state, seat, history), random)
        request = {"move": move, "version": version, "salt": secrets.token_hex(16)}
        match = make_move(match_id=match.id, user_id=match.seat_list[seat].user_id, request=request)
        history.extend(events for _, events in events_of(match, version, match.version))
    return str(match.id)


def review_matches(match_ids: list[str]) -> dict[str, Json]:
    return {pk: review_record(GAMES["catan"], archive.record_of(store.load(pk))) for pk in match_ids}


@transaction.atomic
def copy_matches(match_ids: list[str], copies: int) -> dict[str, str]:
    """Returns the original of each copy. The moves get a person's pauses, which compress worse than ours."""
    originals, random = {new_id(): pk for pk in match_ids * copies}, Random(0)
    for copy, original in originals.items():
        match = Match.objects.create(**{**Match.objects.values().get(pk=original), "id": copy})
        seats, ledger, moves = (_copy_rows(model, original, copy) for model in (Seat, LedgerEntry, Move))
        played_at = match.created_at
        for move in moves:
            played_at += timedelta(seconds=random.expovariate(1 / MEAN_PAUSE_SECONDS))
            move.played_at = played_at
        for rows in (seats, ledger, moves):
            type(rows[0]).objects.bulk_create(rows)
    return originals


def pack_matches(originals: dict[str, str]) -> str:
    """Returns a description of the matches."""
    matches = list(Match.objects.filter(pk__in=originals))
    seconds, trades = 0.0, []
    for match in matches:
        moves, began = moves_of(match), time.process_time()
        pack_match(match.id)
        seconds += time.process_time() - began
        if moves_of(match) != moves:
            raise RuntimeError(f"Packing has changed the moves of {match}.")
        trades.append(sum(move.text.startswith("offer") for move in moves))
    lengths = [match.version for match in matches]
    largest = max(PackedMoves.objects.values_list(Length("data"), flat=True))
    return (
        f"{min(lengths)} to {max(lengths)} moves, {fmean(lengths):.0f} on average, "
        f"{fmean(trades):.0f} of them offers. The largest packed value has {largest / 1000:.1f} KB. "
        f"Packing a match takes {1000 * seconds / len(matches):.0f} ms of Python's CPU time."
    )


def copy_reviews(originals: dict[str, str], reviews: dict[str, Json]) -> None:
    Review.objects.bulk_create(Review(match_id=pk, findings=reviews[originals[pk]]) for pk in originals)


def sizes() -> dict[str, int]:
    """The bytes of the pages of each database table, with its indexes, once it has been compacted."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM" if connection.vendor == "sqlite" else "VACUUM FULL")
        cursor.execute(_SIZES[connection.vendor])
        return dict(cursor.fetchall())


def _copy_rows(model: Any, original: str, copy: str) -> list[Any]:
    rows = model.objects.filter(match=original).order_by("id").values()
    return [model(**{**row, "id": None, "match_id": copy}) for row in rows]
