"""Judges positions and moves with no server or database. Pure Python."""

from collections import deque
from random import Random
from typing import Any

from games.catalogue import BOT_MEMORY, Game, Observation, find_game
from games.chance import SeededChance
from games.core.notation import BadDocument, play_line, read_document, read_line
from games.core.range_text import range_text
from games.core.table_options import options_for_seats
from games.rules import BadOptions, Event, Json, Refusal, Rules


def answer(data: bytes) -> Json:
    try:
        return judge(read_document(data))
    except Refusal as refusal:
        return {"error": str(refusal)}


def judge(request: Json) -> Json:
    game = find_game(request.get("game")).at_version(request.get("rules_version"))
    rules = game.rules
    state, random = _opening(game, request)
    history: deque[list[Event]] = deque(maxlen=BOT_MEMORY)
    refused = None
    for index, text in enumerate(lines_of(request)):
        events: list[Event] = []
        try:
            state, _ = play_line(rules, state, read_line(text), random, events)
        except Refusal as refusal:
            refused = {"index": index, "reason": str(refusal)}
            break
        history.append(events)
    points = rules.points(state)
    reply = {
        "position": rules.write_position(state),
        "to_act": list(rules.to_act(state)),
        **_legal(rules, state, may_cut=request.get("cut_legal") is True),
        "points": points,
        "places": rules.places(state),
        "views": [rules.view(state, seat) for seat in (*range(len(points)), None)],
        "refused": refused,
    }
    if request.get("advise") is not None:
        reply["advice"] = _advice(game, state, history, request["advise"])
    return reply


def lines_of(request: Json) -> list[object]:
    lines = request.get("moves")
    if lines is not None and not isinstance(lines, list):
        raise BadDocument("“moves” must be a list of record lines.")
    return lines or []


def check_seat_count(game: Game, count: object, options: Json | None = None) -> int:
    """With checked `options`, the count must also be one that they allow."""
    if type(count) is not int or count not in game.rules.seat_counts:
        allowed = range_text(game.rules.seat_counts)
        raise BadOptions("%(game)s is for %(count)s players.", game=game.title, count=allowed)
    if options is not None and count not in game.rules.seat_counts_for(options):
        allowed = range_text(game.rules.seat_counts_for(options))
        fitting = options_for_seats(game, options, count) or {}
        if name := next((name for name, value in fitting.items() if value != options.get(name)), None):
            raise BadOptions(
                "With these options, %(game)s is for %(count)s players. "
                "For %(seats)d, set the option “%(name)s” to “%(value)s”.",
                game=game.title,
                count=allowed,
                seats=count,
                name=name,
                value=fitting[name],
            )
        raise BadOptions(
            "With these options, %(game)s is for %(count)s players.", game=game.title, count=allowed
        )
    return count


def _legal(rules: Rules[Any, Any], state: Any, *, may_cut: bool) -> Json:
    if not may_cut:
        return {"legal": {str(seat): rules.legal_texts(state, seat) for seat in rules.to_act(state)}}
    listed = {seat: rules.listed_moves(state, seat) for seat in rules.to_act(state)}
    return {
        "legal": {str(seat): moves.texts for seat, moves in listed.items()},
        "legal_cut": [seat for seat, moves in listed.items() if moves.cut],
    }


def _opening(game: Game, request: Json) -> tuple[Any, Random]:
    if (request.get("new") is None) == (request.get("position") is None):
        raise BadDocument("A request needs either “position” or “new”.")
    if request.get("new") is None:
        return game.rules.read_position(request["position"]), Random()
    new = _object(request["new"], "new")
    options = game.rules.check_options(_object(new.get("options", {}), "options"))
    seats = check_seat_count(game, new.get("players", game.rules.seat_counts_for(options)[-1]), options)
    random = Random(_seed(new))
    return game.rules.start(seats, options, SeededChance(random)), random


def _advice(game: Game, state: Any, history: deque[list[Event]], advise: object) -> dict[str, str]:
    advise = _object(advise, "advise")
    bot = game.bots.get(str(advise.get("level")).strip().lower())
    if bot is None:
        raise BadDocument("There is no such level. The levels are: %(levels)s.", levels=", ".join(game.bots))
    seed = _seed(advise)
    return {
        str(seat): bot(Observation.of(game.rules, state, seat, history), Random(seed))
        for seat in game.rules.to_act(state)
    }


def _object(value: object, key: str) -> Json:
    if not isinstance(value, dict):
        raise BadDocument("“%(key)s” must be a JSON object.", key=key)
    return value


def _seed(holder: Json) -> int | None:
    seed = holder.get("seed")
    if seed is not None and type(seed) is not int:
        raise BadDocument("A seed must be a whole number.")
    return seed
