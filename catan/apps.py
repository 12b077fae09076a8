from django.apps import AppConfig


class CatanConfig(AppConfig):
    name = "catan"

    def ready(self) -> None:
        from catan.game import GAME
        from games.catalogue import register

        register(GAME)
