"""The lessons, in the order in which to take them."""

from catan.course.lessons import base_game, catastrophes, prevention

# Each prevention follows the catastrophe that calls for it.
LESSONS = (
    base_game.PLACING,
    base_game.BUILDING,
    base_game.TRADING,
    base_game.ROBBER,
    base_game.DEVELOPMENT_CARDS,
    catastrophes.FLOOD,
    prevention.DIKES,
    catastrophes.DROUGHT,
    prevention.IRRIGATION,
    prevention.DESERT,
    catastrophes.EARTHQUAKE,
    catastrophes.VOLCANO,
    catastrophes.TORNADO,
    prevention.AFFORESTATION,
    catastrophes.EPIDEMIC,
    prevention.VACCINATION,
)
