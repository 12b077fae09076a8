"""Who is calling, and how much of a web process's CPU time they may use."""

from collections import OrderedDict
from typing import Literal, NamedTuple

MAX_REMEMBERED = 50_000


class Allowance(NamedTuple):
    share: float
    """The CPU seconds that a caller earns each second."""
    burst: float
    """The CPU seconds that they can save up."""
    threads: int
    """How many of their requests may be under way at once."""


USER = Allowance(share=0.25, burst=20, threads=4)
ADDRESS = Allowance(share=0.1, burst=5, threads=16)
"""A whole club may share an address. Once its members are logged in, each counts as a user."""


class Caller(NamedTuple):
    kind: Literal["user", "visitors", "unchecked"]
    """A session or token is unchecked until this process has seen it work. Anybody can make one up, so
    those of an address count as one caller."""
    name: str
    """The user's id, or the address."""
    moving: bool = False
    """Moves have a budget of their own, so that looking at pages cannot cost a player time."""

    @property
    def allowance(self) -> Allowance:
        return USER if self.kind == "user" else ADDRESS


class Budgets:
    """A token bucket for each caller, kept as the time at which it will be full again."""

    def __init__(self) -> None:
        self._full_at: OrderedDict[Caller, float] = OrderedDict()

    def charge(self, caller: Caller, seconds: float, now: float) -> None:
        self._full_at[caller] = max(self._full_at.pop(caller, now), now) + seconds / caller.allowance.share
        while len(self._full_at) > MAX_REMEMBERED or next(iter(self._full_at.values()), now) < now:
            self._full_at.popitem(last=False)

    def full_at(self, caller: Caller) -> float:
        return self._full_at.get(caller, 0.0)

    def spent_by(self, caller: Caller, now: float) -> float:
        """The CPU seconds that the caller has used and not yet earned back."""
        return max(self._full_at.get(caller, now) - now, 0.0) * caller.allowance.share

    def wait_of(self, caller: Caller, now: float) -> float:
        """The seconds until the caller has any budget again."""
        share, burst, _ = caller.allowance
        return max(self.spent_by(caller, now) - burst, 0.0) / share
