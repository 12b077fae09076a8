import pytest
from django.urls import reverse
from django.utils.html import escape

from accounts.models import User
from games.models import Seat
from ladder.templatetags.standings import player_link


@pytest.mark.parametrize("name", ["astrid", "烏鴉", "Björn Eisen", "o'b+r@e.n_-~", "a?b#c%"])
def test_a_players_link_is_the_address_of_their_profile(name):
    assert f'href="{escape(reverse("profile", args=[name]))}"' in player_link(Seat(user=User(username=name)))
