from django.apps import AppConfig

from games.catalogue import register
from ravens.game import GAME


class RavensConfig(AppConfig):
    name = "ravens"
    verbose_name = "Odin's Ravens"

    def ready(self) -> None:
        register(GAME)
