"""How other apps learn what happens to matches.

Each signal is sent with `match`, inside the transaction that makes the change, so an error in a receiver
undoes it. What a receiver changes on the match or its seats, such as a rating, is stored afterwards.
"""

from django.dispatch import Signal

match_started = Signal()

match_ended = Signal()
"""Sent once, when a match that began is over or aborted. Seats have their `place` and `left` by then."""

match_annulled = Signal()

match_reinstated = Signal()
"""An annulment has been taken back."""

seat_left = Signal()
"""A player has left a match that goes on without them."""

hint_wanted = Signal()
"""Sent before a hint is worked out, with the `user_id` of who asked. There is no transaction."""

table_changed = Signal()
"""Sent after the signals above, with `events`, a list of `TableEvent`, and `before`, the match as it was."""

rated_seat_wanted = Signal()
"""Sent before a rated table is opened or joined; a receiver refuses by raising a `Refusal`.

It has no `match`, but `user`, the `others` among the seats, and `invited_by`: a user's id or `None`.
"""

seat_wanted = Signal()
"""Sent before somebody joins an open table or is invited to it; a receiver refuses by raising a `Refusal`.

It has `match`, the `user` who would sit, and the `asker`. It is sent outside the change's transaction.
"""
