from collections.abc import Sequence
from statistics import median

from games.bots.arena_report import percentile


def spread(seconds: Sequence[float]) -> str:
    if not seconds:
        return "none measured"
    middle, high, worst = (1000 * s for s in (median(seconds), percentile(seconds, 0.99), max(seconds)))
    return f"median {middle:.0f} ms, p99 {high:.0f} ms, worst {worst:.0f} ms, of {len(seconds)}"
