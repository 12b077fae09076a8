"""Makes a review's chart agree with the costs of its decisions, or says why it does not. Pure Python.

An analyst rates a position as it stands, and so misses what a good move could make of it. Before a costly
decision, the chart therefore shows the chance with the better move, as a chess engine's graph does.
"""

from typing import NamedTuple

from games.core.reasons import phrase
from games.rules import Json, Term

TOLERANCE = 0.03
"""How far the chart may be moved from its own estimate of the better move, to show a cost exactly."""
_DRAWN = Term(
    "The chart goes from %(before)d%% to %(after)d%% here, because it includes the luck of the draw "
    "that followed."
)
_UNSEEN = Term(
    "The chart goes from %(before)d%% to %(after)d%% here, because it sees every hand but only one move. "
    "The cost uses only what the player knew, and looks to the end of the turn."
)


class Fall(NamedTuple):
    """A costly decision, as the chart needs it."""

    number: int
    seat: int
    cost: float
    chance: float | None
    """After the move played, as the seat could know it. An analyst without a coach gives none."""
    luck: float
    """What the move's own random outcome added to the seat's chance."""


def fit_chart(chances: list[list[float]], falls: list[Fall]) -> dict[int, Json]:
    """Changes `chances` in place. Returns the two chances and the chart's note for each move's number."""
    fitted = {}
    # Going backwards lets one mistake build on the next, as each sets the frame before it.
    for number, seat, cost, seen, luck in sorted(falls, reverse=True):
        after = round(chances[number][seat], 2)
        played = min(1.0, max(0.0, round(after - luck, 2)))
        seen = min(played, 1 - cost) if seen is None else seen
        better = _with_better_move(played, seen, cost)
        fits = abs(played + cost - better) <= (TOLERANCE if better < 1 else 0.001) and played + cost < 1.001
        before = round(played + cost if fits else better, 2)
        if number + 1 not in fitted:
            _set_chance(chances[number], seat, after)
        _set_chance(chances[number - 1], seat, before)
        cause = _UNSEEN if not fits else _DRAWN if played != after else None
        played = played if fits else round(seen, 2)
        fitted[number] = {
            "chance_better": round(played + cost, 2),
            "chance_played": played,
            "chart_note": cause and phrase(cause, before=round(100 * before), after=round(100 * after)),
        }
    return fitted


def _with_better_move(played: float, seen: float, cost: float) -> float:
    """The better move multiplies the odds by as much with all hands open as it does in the seat's view."""
    if seen + cost > 0.995:
        return 1.0
    if seen < 0.005 or played < 0.005:
        return min(1.0, played + cost) if seen < 0.005 else played
    gain = (seen + cost) / (1 - seen - cost) * (1 - seen) / seen
    return played * gain / (played * gain + 1 - played)


def _set_chance(frame: list[float], seat: int, chance: float) -> None:
    """The other seats share the rest as they did before."""
    others = sum(frame) - frame[seat]
    shares = [old / others if others > 0 else 1 / (len(frame) - 1) for old in frame]
    frame[:] = [chance if at == seat else round((1 - chance) * share, 3) for at, share in enumerate(shares)]
