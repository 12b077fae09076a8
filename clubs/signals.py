from django.dispatch import Signal

member_left = Signal()
"""Sent with `club_id` and `user_id`, after the commit, when a member has left or has been removed.

It is not sent when the club is deleted: use Django's `pre_delete` for that.
"""
