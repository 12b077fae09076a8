"""A review's summary of one seat: its luck, the quality of its decisions, and its opening. Pure Python."""

from math import sqrt
from statistics import NormalDist, fmean

from games.core.coach import Coach, Luck
from games.core.reasons import phrase
from games.rules import Json

GRADES = "ABCDE"
HALF_QUALITY_LOSS = 0.25
"""The quality halves with each such step in the mean loss: here, a serious error in every four decisions."""
LARGEST_LOSS = 4.0
"""So that one blunder does not outweigh a whole match."""


def summarise(coach: Coach, judgements: list[Json], luck: list[Luck]) -> Json:
    """`judgements` has what `judge_move` said of each of the seat's judged moves."""
    losses = [min(judgement["loss"], LARGEST_LOSS) for judgement in judgements]
    opening = [judgement["loss"] for judgement in judgements if judgement["opening"]]
    grade = GRADES[sum(fmean(opening) > limit for limit in coach.opening_limits)] if opening else None
    return {
        "decisions": len(judgements),
        "costly": sum(judgement["cost"] > 0 for judgement in judgements),
        "cost": round(sum(judgement["cost"] for judgement in judgements), 2),
        "quality": round(0.5 ** (fmean(losses) / HALF_QUALITY_LOSS), 3) if losses else None,
        "opening": grade,
        "luck": _percentile(coach, luck),
        "luck_parts": [
            {
                "kind": name,
                "title": phrase(kind.title),
                "got": round(sum(one.got for one in found), 1),
                "expected": round(sum(one.expected for one in found), 1),
                "more_is_better": kind.weight > 0,
                "text": kind.in_words and kind.in_words(sum(one.got - one.expected for one in found)),
            }
            for name, kind in coach.luck_kinds.items()
            if (found := [one for one in luck if one.kind == name and (one.variance or one.got)])
        ],
    }


def _percentile(coach: Coach, luck: list[Luck]) -> float | None:
    """The share of matches in which the same rolls and draws would have given less."""
    weights = {name: kind.weight for name, kind in coach.luck_kinds.items()}
    surplus = sum(weights[one.kind] * (one.got - one.expected) for one in luck)
    spread = sqrt(sum(weights[one.kind] ** 2 * one.variance for one in luck))
    return round(NormalDist().cdf(surplus / spread), 3) if spread > 1e-6 else None
