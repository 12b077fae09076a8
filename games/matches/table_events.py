"""What happens to a table, as opposed to what happens in its game. People are told from these."""

from typing import NamedTuple


class TableEvent(NamedTuple):
    kind: str
    actor: int | None = None
    """The id of the user who did it; `None` if the site did."""
    subject: int | None = None
    """The id of the user to whom it happened, if it happened to one in particular."""
    reason: str = ""
