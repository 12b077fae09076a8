from django.apps import AppConfig


class MembersConfig(AppConfig):
    """A player's own pages: settings, friends, their data. Unlike `accounts`, it knows of games."""

    name = "members"
