from importlib import import_module

from django.apps import AppConfig


class ConfigConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Makes this project's Celery app the one that every `shared_task` uses.
        import_module("config.celery")
