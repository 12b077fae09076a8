from catan.game import GAME
from games.catalogue import register

register(GAME)
