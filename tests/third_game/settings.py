"""The site's settings, with the third game installed."""

from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS

INSTALLED_APPS = ["tests.third_game", *INSTALLED_APPS]
