"""Each is sent with `match`, inside the transaction that makes the change, which a receiver's error undoes.

Receivers may set `rating`, `provisional` and `rating_change` on `match.seat_list`; the seats are saved after.
"""

from django.dispatch import Signal

match_started = Signal()

match_ended = Signal()
"""Sent once, when a match that began is over or aborted. Seats have their `place` and `left` by then."""

match_annulled = Signal()

match_reinstated = Signal()
"""An annulment has been taken back."""
