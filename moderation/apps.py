from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ModerationConfig(AppConfig):
    name = "moderation"

    def ready(self) -> None:
        from moderation.permissions import make_moderators_group

        post_migrate.connect(make_moderators_group, sender=self)
