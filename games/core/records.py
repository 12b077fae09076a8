"""A finished match as a document: replaying it, and checking its chance. Pure Python."""

import zlib
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import orjson

from games.catalogue import Game
from games.chance import FairChance, commitment_to
from games.core.attendance import Attendance
from games.core.cast import CAST, characters_for
from games.core.notation import BadDocument, Line, play_line, read_line
from games.referee import lines_of
from games.rules import Event, Json, Refusal, Rules

FORMAT = 1
ENDINGS = ("played", "resigned", "timeout", "move_limit", "time_limit", "no_show", "expired", "operator")
_GZIP_FORMAT = 16 + zlib.MAX_WBITS


class Unfair(Refusal):
    code = "unfair"


class Step(NamedTuple):
    line: Line | None
    events: list[Event]
    state: Any


class GzippedReplay(NamedTuple):
    data: bytes
    size: int
    """Of the text, in bytes."""


def steps(game: Game, record: Json) -> Iterator[Step]:
    """The start, and then each move with the state after it, under the record's version of the rules."""
    if record.get("format", FORMAT) != FORMAT:
        raise BadDocument("This record is in a format that this version of Longhouse does not know.")
    game = game.at_version(record.get("rules_version"))
    if record.get("position") is None:
        raise BadDocument("This is not a record: it has no “position”.")
    lines = lines_of(record)
    if len(lines) > game.rules.move_limit:
        raise BadDocument("A record has at most %(limit)d moves.", limit=game.rules.move_limit)
    state = game.rules.read_position(record["position"])
    yield Step(None, [], state)
    for number, text in enumerate(lines, 1):
        events: list[Event] = []
        try:
            state, line = play_line(game.rules, state, read_line(text), None, events)
        except Refusal as refusal:
            raise BadDocument(
                "Move %(number)d cannot be played. %(cause)s", number=number, cause=refusal
            ) from None
        yield Step(line, events, state)


def open_view(rules: Rules[Any, Any], state: Any) -> Json:
    """A view with every hand shown. It is only for a match that has ended."""
    hands = [rules.private_view(state, seat) for seat in range(len(rules.points(state)))]
    return {**rules.public_view(state), "hands": hands}


def replay(game: Game, record: Json, start: int = 0, count: int | None = None) -> Iterator[bytes]:
    """JSON text in pieces, with all frames or `count` of them from `start`."""
    game = game.at_version(record.get("rules_version"))
    seats = len(game.rules.points(next(steps(game, record)).state))
    attendance = Attendance.read(record, seats)
    about = _about(game, record, seats, attendance)
    total = len(lines_of(record)) + 1
    if start or count:
        about["total"] = total
    wanted = range(start, start + count if count else total)
    yield orjson.dumps(about)[:-1] + b',"frames":['
    late_seat: int | None = None
    # The first part plays every move, so that a faulty record is refused before anything of it is shown.
    played = islice(steps(game, record), wanted.stop if start else None)
    for number, (line, events, state) in enumerate(played):
        # As in the match itself, a run of one seat's default moves is announced once.
        was_late, late_seat = late_seat, line.seat if line and number in attendance.out_of_time else None
        if number not in wanted:
            continue
        if late_seat not in (None, was_late):
            events = [Event("out_of_time", {"seat": late_seat}), *events]
        frame = {
            "line": str(line) if line else None,
            "events": [{**event.revealed(), "n": number} for event in events],
            "view": {**open_view(game.rules, state), "you": None},
            "to_act": list(game.rules.to_act(state)),
            "points": game.rules.points(state),
        }
        yield (b"," if number > start else b"") + orjson.dumps(frame)
    yield b"]}"


def gzipped_replay(game: Game, record: Json, start: int = 0, count: int | None = None) -> GzippedReplay:
    """Each frame is much like the last, so this is a small fraction of the text."""
    packer, size, packed = zlib.compressobj(wbits=_GZIP_FORMAT), 0, bytearray()
    for piece in replay(game, record, start, count):
        size += len(piece)
        packed += packer.compress(piece)
    return GzippedReplay(bytes(packed + packer.flush()), size)


def _about(game: Game, record: Json, seats: int, attendance: Attendance) -> Json:
    names, places = _per_seat(record, "players", str, seats), _per_seat(record, "places", int, seats)
    if places and not all(1 <= place <= seats for place in places):
        raise BadDocument("This record's “%(key)s” must have one entry for each seat.", key="places")
    return {
        "game": game.name,
        "players": names and [name[:40] for name in names],
        "characters": names and _characters(record, names),
        "places": places,
        "ending": record.get("ending") if record.get("ending") in ENDINGS else None,
        "absences": attendance.absences,
        "annulled": record.get("annulled") is True,
    }


def _characters(record: Json, names: list[str]) -> list[str | None]:
    """A character that this site does not have, or not at that level, is left out."""
    given = record.get("characters")
    if given is None:
        return characters_for(names)
    if not isinstance(given, list) or len(given) != len(names):
        raise BadDocument("This record's “%(key)s” must have one entry for each seat.", key="characters")
    known = [(f"bot:{character.level}", character.name) for character in CAST]
    return [wanted if (name, wanted) in known else None for name, wanted in zip(names, given, strict=True)]


def verify(game: Game, record: Json) -> Json:
    """Draw every outcome again from the secret and salts. Raises `Unfair` at the first that differs.

    A seating or a start position that was given cannot be checked, and is listed under `given`.
    """
    rules, start = game.rules_for(record.get("rules_version")), next(steps(game, record)).state
    seats = len(rules.points(start))
    fairness, secret, salts_by_move = _read_fairness(record, seats)
    if commitment_to(secret) != str(fairness.get("commitment")).strip().lower():
        raise Unfair("The secret is not the one that the site was bound to.")

    chance = FairChance(secret, (), 0)
    given = [part for part in ("seating", "start") if record.get(part) == "given"]
    if "seating" not in given and chance.order(seats) != fairness.get("order"):
        raise Unfair("The order of the seats does not follow from the secret.")
    options = record.get("options", {})
    if not isinstance(options, dict):
        raise BadDocument("“%(key)s” must be a JSON object.", key="options")
    options = rules.check_options(options)
    state = start if "start" in given else rules.start(seats, options, chance, fairness.get("first"))
    if rules.write_position(state) != rules.write_position(start):
        raise Unfair("The start position does not follow from the secret.")

    salts: list[str] = []
    moves = outcomes = 0
    for moves, text in enumerate(lines_of(record), 1):
        line = _checked_line(text, moves)
        salts += salts_by_move.get(moves, [])
        chance = FairChance(secret, salts, moves)
        try:
            if line.seat not in rules.to_act(state):
                raise Refusal("It is not your turn.")
            rules.apply(state, line.seat, rules.read_move_for(state, line.move), chance)
        except Refusal as refusal:
            raise Unfair("Move %(number)d cannot be played. %(cause)s", number=moves, cause=refusal) from None
        if chance.outcomes != (line.outcomes or []):
            raise Unfair(
                "Move %(number)d has the outcomes “%(written)s”, but the secret gives “%(drawn)s”.",
                number=moves,
                written=" ".join(line.outcomes or ()),
                drawn=" ".join(chance.outcomes),
            )
        outcomes += len(chance.outcomes)
    findings = {"moves": moves, "outcomes": outcomes, "salts": salts, "commitment": commitment_to(secret)}
    return {**findings, "given": given} if given else findings


def _checked_line(text: object, number: int) -> Line:
    try:
        return read_line(text)
    except Refusal as refusal:
        raise BadDocument(
            "Move %(number)d cannot be played. %(cause)s", number=number, cause=refusal
        ) from None


def _read_fairness(record: Json, seats: int) -> tuple[Json, bytes, dict[int, list[str]]]:
    missing = BadDocument(
        "This record's “fairness” needs a “secret”, and “salts” with a “move” and a “salt”."
    )
    fairness = record.get("fairness")
    if not isinstance(fairness, dict) or not isinstance(fairness.get("salts"), list):
        raise missing
    first = fairness.get("first")
    if first is not None and (type(first) is not int or not 0 <= first < seats):
        raise BadDocument("This record's “first” must be a seat's number.")
    try:
        secret = bytes.fromhex(fairness.get("secret"))  # type: ignore[arg-type]
    except (TypeError, ValueError):
        raise missing from None
    salts: dict[int, list[str]] = {}
    for entry in fairness["salts"]:
        if not (
            isinstance(entry, dict) and type(entry.get("move")) is int and type(entry.get("salt")) is str
        ):
            raise missing
        salts.setdefault(entry["move"], []).append(entry["salt"])
    return fairness, secret, salts


def _per_seat(record: Json, key: str, kind: type, seats: int) -> list[Any] | None:
    values = record.get(key)
    if values is None:
        return None
    if not isinstance(values, list) or len(values) != seats or any(type(v) is not kind for v in values):
        raise BadDocument("This record's “%(key)s” must have one entry for each seat.", key=key)
    return values
