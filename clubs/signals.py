from django.dispatch import Signal

member_left = Signal()
"""Sent with `club_id` and `user_id`, after the commit, when a member has left or has been removed."""
