import resource

import pytest

from config.operations.file_limit import raise_file_limit

INFINITE = resource.RLIM_INFINITY


@pytest.mark.parametrize(
    ("soft", "hard", "ceiling", "expected"),
    [
        (256, INFINITE, 10_240, 10_240),
        (256, INFINITE, 61_440, 24_576),
        (30_000, INFINITE, 61_440, 30_000),
        (1024, 524_288, 2**20, 524_288),
        (256, INFINITE, 256, 256),
        (INFINITE, INFINITE, 2**20, INFINITE),
    ],
)
def test_the_limit_rises_as_far_as_a_system_like_macos_lets_it(monkeypatch, soft, hard, ceiling, expected):
    limits = [(soft, hard)]

    def set_limit(_, wanted):
        if wanted[0] == INFINITE or wanted[0] > ceiling:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted)

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    raise_file_limit()
    assert limits[-1] == (expected, hard)
