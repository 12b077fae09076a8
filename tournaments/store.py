"""Finding a tournament, and the one way to change it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.db.models import QuerySet

from games import background
from games.models import ID_LENGTH
from games.realtime import broadcast
from games.refusals import NotFound
from tournaments.models import Tournament


def load(tournament_id: str) -> Tournament:
    return _one_of(Tournament.objects.select_related("organiser", "club"), tournament_id)


@contextmanager
def locked(tournament_id: str) -> Iterator[Tournament]:
    """The end of a match takes this lock while it holds the match's own.

    So never change a running match inside.
    """
    with transaction.atomic():
        yield _one_of(Tournament.objects.select_for_update(no_key=True), tournament_id)


@contextmanager
def changing(tournament_id: str) -> Iterator[Tournament]:
    """Lock the tournament. Afterwards, save it and tell its pages."""
    with locked(tournament_id) as tournament:
        yield tournament
        save(tournament)
        announce(tournament)


def save(tournament: Tournament) -> None:
    tournament.revision += 1
    tournament.save()


def announce(tournament: Tournament, part: str = "") -> None:
    broadcast.page_changed(f"tournament.{tournament.id}", part)
    if tournament.club_id and not part:
        broadcast.page_changed(f"club.{tournament.club_id}")


def advance_soon(tournament: Tournament) -> None:
    """The sweep would find it within a second in any case."""
    task = partial(background.enqueue, "tournaments.tasks.advance", tournament.id, queue=background.GENERAL)
    transaction.on_commit(task, robust=True)


def _one_of(tournaments: QuerySet[Tournament], typed_id: str) -> Tournament:
    pk = typed_id.strip().lower()
    found = tournaments.filter(pk=pk).first() if len(pk) == ID_LENGTH and pk.isalnum() else None
    if found is None:
        raise NotFound("There is no such tournament.")
    return found
