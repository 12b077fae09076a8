from django.dispatch import Signal

access_revoked = Signal()
"""Sent with `user_id` after a logout, a ban, a new password or a revoked token.

The user's open sockets then check whether they are still allowed.
"""

identity_changed = Signal()
"""Sent with `user_id` when an account's name or kind has changed, so that its matches show that."""

blocked = Signal()
"""Sent with `user_id` and `other_id` once the user's block of the other is stored."""

guest_left = Signal()
"""Sent with `guest_id` when a guest's only session ends. `account` is whom they logged in as, or `None`."""
