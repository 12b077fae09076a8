from django.dispatch import Signal

access_revoked = Signal()
"""Sent with `user_id` after a logout, a ban, a new password or a revoked token; sockets check themselves."""

identity_changed = Signal()
"""Sent with `user_id` when a name or the kind of an account has changed, so that tables show it."""

blocked = Signal()
"""Sent with `user_id` and `other_id` once the user's block of the other is stored."""
