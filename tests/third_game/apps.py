from django.apps import AppConfig

from games.catalogue import register
from tests.third_game import game, slow


class ThirdGameConfig(AppConfig):
    name = "tests.third_game"

    def ready(self):
        register(game.GAME)
        register(slow.GAME)
        register(slow.WITH_EXPERT)
