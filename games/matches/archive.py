"""The record and the review of a match that has ended."""

import logging
from contextlib import suppress
from datetime import timedelta

import orjson
from django.core.cache import cache
from django.utils import timezone
from django.utils.translation import gettext

from accounts.limits import Limit
from games import background
from games.bots import process_pool
from games.catalogue import GAMES
from games.chance import FairChance, commitment_to
from games.core.attendance import Attendance
from games.core.reasons import reason_text
from games.core.records import FORMAT
from games.core.review import REVIEW_FORMAT, review_record
from games.leases import check_attempt, is_leased, lease
from games.matches import review_order, store
from games.models import Match, Review, SeatOrder, Start, Status
from games.refusals import Conflict, TooMany
from games.rules import Json, Refusal
from games.storage.moves import moves_of

log = logging.getLogger(__name__)

REVIEWS = Limit("reviews", 60, 3600)
REVIEW_STARTS_WITHIN = timedelta(seconds=10)
REVIEW_QUEUES_AT_MOST = timedelta(minutes=10)
"""A review that has not started in this time, or the shorter one if the workers are idle, is lost."""
REVIEW_RETRY_AFTER = timedelta(minutes=10)
LATEST_REVIEW_KEY = "reviews:latest"


def record_of(match: Match) -> Json:
    if not (match.has_ended and match.started_at):
        raise Conflict("A match has a record once it is over.")
    moves, secret = moves_of(match), bytes.fromhex(match.secret)
    shuffled = match.seating == SeatOrder.SHUFFLED
    characters = [seat.character or None for seat in match.seat_list]
    remarks = {
        "characters": any(characters) and characters,
        "absences": _absences(match),
        "out_of_time": [move.number for move in moves if move.by_default],
        "annulled": match.annulled,
    }
    return {
        "format": FORMAT,
        "id": match.id,
        "game": match.game,
        "rules_version": match.rules_version,
        "options": match.options,
        "players": [seat.name for seat in match.seat_list],
        "started_at": match.started_at.isoformat(),
        "ending": match.ending,
        **{key: value for key, value in remarks.items() if value},
        **({} if shuffled else {"seating": "given"}),
        **({} if match.start == Start.DEALT else {"start": "given"}),
        "position": orjson.loads(match.start_position),
        "moves": [str(move.line) for move in moves],
        "places": [seat.place for seat in match.seat_list] if match.status == Status.OVER else None,
        "fairness": {
            "commitment": commitment_to(secret),
            "secret": match.secret,
            "salts": [
                {"move": move.number, "seat": move.seat, "salt": move.salt} for move in moves if move.salt
            ],
            "order": FairChance(secret, (), 0).order(len(match.seat_list)) if shuffled else None,
            "first": match.first,
        },
    }


def review_of(match: Match) -> Json:
    review = Review.objects.filter(match=match).first()
    if review is None:
        return {"status": "none"}
    if review.findings is not None:
        updating = not (_is_current(review) or review.failed_at) and _is_pending(review)
        return {"status": "ready", "updating": updating, **_translated(match, review.findings)}
    if _has_just_failed(review):
        raise Conflict("The review of this match has failed. You can ask again in ten minutes.")
    return {"status": "pending" if _is_pending(review) else "none"}


def ask_for_review(*, match: Match, asker: object) -> Json:
    if not (match.has_ended and match.started_at and GAMES[match.game].analyst):
        raise Conflict("A match can be reviewed once it is over.")
    review = Review.objects.filter(match=match).first()
    if review and (_is_current(review) or _has_just_failed(review) or _is_pending(review)):
        return review_of(match)
    if review is None or review.findings is None:
        _queue_review(match, asker)
    else:
        # The older review is served until a new one is written, and also if none can be.
        with suppress(Refusal):
            _queue_review(match, asker)
    return review_of(match)


def write_review(*, match_id: str) -> None:
    for other in review_order.take_those_ahead(match_id):
        try:
            _write_review(other)
        except Exception:
            log.exception("The review of match %s failed.", other)
    _write_review(match_id)


def _write_review(match_id: str) -> None:
    with lease(_review_job(match_id)) as attempt:
        wanted = Review.objects.filter(match=match_id, failed_at=None)
        if not (attempt and (review := wanted.first())) or _is_current(review):
            return
        match = store.load(match_id)
        cache.set(LATEST_REVIEW_KEY, match_id, process_pool.REVIEWS.seconds)
        try:
            check_attempt(attempt)
            findings = process_pool.REVIEWS.run(review_record, GAMES[match.game], record_of(match))
        except process_pool.Busy:
            _forget_request(match_id)  # The server is stopping. The page will ask again.
        except Exception:
            wanted.update(failed_at=timezone.now())
            raise
        else:
            wanted.update(findings=findings)


def _queue_review(match: Match, asker: object) -> None:
    match.check_rules_are_known()
    REVIEWS.spend(asker)
    is_first = not _waits_for_another(asker, match)
    has_room = is_first or background.queue_length(background.REVIEWS) < review_order.MOST_WAITING_FURTHER
    Review.objects.update_or_create(match=match, defaults={"asked_at": timezone.now(), "failed_at": None})
    if not (has_room and background.enqueue("games.tasks.review_match", match.id, queue=background.REVIEWS)):
        _forget_request(match.id)
        raise TooMany("Too many reviews are waiting. Try again in a few minutes.")
    review_order.note_request(asker, match.id, is_first)


def _waits_for_another(asker: object, match: Match) -> bool:
    if (latest := review_order.latest_asked_by(asker)) in (None, match.id):
        return False
    review = Review.objects.filter(match=latest, failed_at=None).first()
    return review is not None and not _is_current(review) and _is_pending(review)


def _forget_request(match_id: str) -> None:
    wanted = Review.objects.filter(match=match_id, failed_at=None)
    wanted.filter(findings__isnull=True).delete()
    wanted.update(asked_at=timezone.now() - REVIEW_QUEUES_AT_MOST)


def _is_current(review: Review) -> bool:
    return review.findings is not None and review.findings.get("format", 1) >= REVIEW_FORMAT


def _has_just_failed(review: Review) -> bool:
    return review.failed_at is not None and timezone.now() - review.failed_at < REVIEW_RETRY_AFTER


def _is_pending(review: Review) -> bool:
    patience = REVIEW_QUEUES_AT_MOST if _workers_are_busy() else REVIEW_STARTS_WITHIN
    return timezone.now() - review.asked_at < patience or is_leased(_review_job(review.pk))


def _workers_are_busy() -> bool:
    if background.queue_length(background.REVIEWS):
        return True
    # A worker reserves its next task while it writes a review, and the queue then no longer counts that one.
    latest = cache.get(LATEST_REVIEW_KEY)
    return latest is not None and is_leased(_review_job(latest))


def _translated(match: Match, findings: Json) -> Json:
    """The findings in the reader's language."""
    mistakes = [_translated_mistake(found) for found in _own_mistakes(match, findings)]
    served = {"chances": findings["chances"], "mistakes": mistakes}
    if "other_errors" in findings:
        served["other_errors"] = [_translated_mistake(found) for found in findings["other_errors"]]
    if "summary" in findings:
        served["summary"] = [
            {**seat, "luck_parts": [_translated_part(part) for part in seat["luck_parts"]]}
            for seat in findings["summary"]
        ]
    return served


def _translated_mistake(found: Json) -> Json:
    return {**found, **{key: reason_text(found.get(key), gettext) for key in ("reason", "chart_note")}}


def _translated_part(part: Json) -> Json:
    return {**part, **{key: reason_text(part.get(key), gettext) for key in ("title", "text")}}


def _absences(match: Match) -> list[Json]:
    return [{"seat": seat.number, **gone} for seat in match.seat_list for gone in match.absences_of(seat)]


def _own_mistakes(match: Match, findings: Json) -> list[Json]:
    """Older reviews were stored with the moves of a bot or of the site among a player's mistakes."""
    defaults = (move.number for move in moves_of(match) if move.by_default)
    attendance = Attendance(_absences(match), frozenset(defaults))
    return [found for found in findings["mistakes"] if attendance.is_own_move(found["seat"], found["number"])]


def _review_job(match_id: str) -> str:
    return f"review:{match_id}"
