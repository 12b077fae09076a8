"""Whether a small field can play some more two-seat rounds without using a pair twice."""

from collections.abc import Iterable

MAX_STEPS = 5000


def can_play(pairs: Iterable[tuple[int, int]], size: int, rounds: int) -> bool:
    """A search that takes too long answers yes, so that a mere doubt never changes a pairing."""
    unmet = [0] * size  # For each player, a mask of their possible opponents.
    for a, b in pairs:
        unmet[a] |= 1 << b
        unmet[b] |= 1 << a
    everybody, steps = (1 << size) - 1, 0

    def fill(waiting: int, rounds: int) -> bool:
        nonlocal steps
        if not waiting:
            return rounds == 1 or fill(everybody, rounds - 1)
        if (steps := steps + 1) > MAX_STEPS:
            return True
        a = (waiting & -waiting).bit_length() - 1
        before = unmet[a]
        for b in range(a + 1, size):
            if (before & waiting) >> b & 1:
                # The order of the rounds does not matter, so player 0 meets opponents in rising order.
                unmet[a] = before >> (b + 1) << (b + 1) if a == 0 else before ^ 1 << b
                if fill(waiting ^ 1 << a ^ 1 << b, rounds):
                    return True
        unmet[a] = before
        return False

    return min(mask.bit_count() for mask in unmet) >= rounds and fill(everybody, rounds)
