"""The record and the review of a match that has ended."""

from datetime import timedelta

import orjson
from django.utils import timezone

from accounts.limits import Limit
from games.background import enqueue
from games.bots.process_pool import think
from games.catalogue import GAMES
from games.chance import FairChance, commitment_to
from games.core.records import FORMAT
from games.core.review import review_record
from games.matches import store
from games.models import Match, Review, Status
from games.refusals import Conflict
from games.rules import Json

REVIEWS = Limit("reviews", 60, 3600)
REVIEW_SECONDS = 600


def record_of(match: Match) -> Json:
    if not (match.has_ended and match.started_at):
        raise Conflict("A match has a record once it is over.")
    moves, secret = list(match.moves.order_by("number").defer("events")), bytes.fromhex(match.secret)
    return {
        "format": FORMAT,
        "id": match.id,
        "game": match.game,
        "rules_version": match.rules_version,
        "options": match.options,
        "players": [seat.name for seat in match.seat_list],
        "started_at": match.started_at.isoformat(),
        "ending": match.ending,
        "position": orjson.loads(match.start_position),
        "moves": [str(move.line) for move in moves],
        "places": [seat.place for seat in match.seat_list] if match.status == Status.OVER else None,
        "fairness": {
            "commitment": commitment_to(secret),
            "secret": match.secret,
            "salts": [
                {"move": move.number, "seat": move.seat, "salt": move.salt} for move in moves if move.salt
            ],
            "order": FairChance(secret, (), 0).order(len(match.seat_list)),
            "first": match.first,
        },
    }


def review_of(match: Match) -> Json:
    review = Review.objects.filter(match=match).first()
    if review and review.findings is not None:
        return {"status": "ready", **review.findings}
    # A task that was lost with its broker leaves the review free to be asked for again.
    waiting = review and review.asked_at > timezone.now() - timedelta(seconds=REVIEW_SECONDS)
    return {"status": "pending" if waiting else "none"}


def ask_for_review(*, match: Match, asker: object) -> Json:
    if not (match.has_ended and match.started_at and GAMES[match.game].analyst):
        raise Conflict("A match can be reviewed once it is over.")
    if review_of(match)["status"] == "none":
        REVIEWS.spend(asker)
        Review.objects.update_or_create(match=match, defaults={"asked_at": timezone.now()})
        enqueue("games.tasks.review_match", match.id, queue="reviews")
    return review_of(match)


def write_review(*, match_id: str) -> None:
    unwritten = Review.objects.filter(match=match_id, findings__isnull=True)
    if unwritten.exists():
        match = store.load(match_id)
        game = GAMES[match.game]
        unwritten.update(findings=think("review", REVIEW_SECONDS, review_record, game, record_of(match)))
