"""Runs: neighbouring spaces of one terrain, which a single flight covers."""

_TO_BIT = bytes(1 << terrain for terrain in range(8)).ljust(256)
_FROM_BIT = bytes(max(bit.bit_length() - 1, 0) for bit in range(256))


def first_run_length(ahead: bytes) -> int:
    return len(ahead) - len(ahead.lstrip(ahead[:1]))


def runs_in(ahead: bytes) -> bytes:
    """The terrain of each run, in order."""
    # Each terrain becomes one bit, so a single shift and mask zeroes every space that repeats the one before
    # it.
    bits = int.from_bytes(ahead.translate(_TO_BIT))
    return (bits & ~(bits >> 8)).to_bytes(len(ahead)).translate(_FROM_BIT, b"\0")
