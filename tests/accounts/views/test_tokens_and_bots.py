import re
from unittest.mock import patch

import pytest
from django.utils import timezone

from accounts.auth import tokens
from accounts.models import Token, User
from tests.accounts.matches import begin, lose
from tests.harness.prepared import PASSWORD

TOKENS = "/settings/tokens/"


@pytest.fixture
def astrid(client, make_user):
    client.force_login(user := make_user("astrid"))
    return user


def test_a_token_is_shown_once_stored_hashed_and_revoked(client, api, astrid):
    page = client.post("/settings/tokens/", {"label": "<i>mine"})
    secret = re.search(r"lh_\w+", page.text)[0]
    assert "no-store" in page["Cache-Control"]
    assert "&lt;i&gt;mine" in page.text
    assert secret not in client.get("/settings/tokens/").text + str(Token.objects.values())

    def call():
        return api().get("/api/v1/me/", HTTP_AUTHORIZATION=f"bearer  {secret} ").json()

    assert call()["name"] == "astrid"
    assert Token.objects.get().used_at
    client.post(f"/settings/tokens/{Token.objects.get().pk}/revoke/")
    assert call()["code"] == "authentication_failed"


def token_form(client):
    """What a browser would post."""
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', client.get(TOKENS).text)
    return {**dict(hidden), "label": "laptop"}


def secrets_in(page):
    return re.findall(r"lh_\w+", page.text)


def test_a_double_click_makes_one_token_and_a_reload_makes_and_shows_none(client, astrid):
    form = token_form(client)
    first, second = (client.post(TOKENS, form, follow=True) for _ in range(2))
    [secret] = secrets_in(second)
    assert (secrets_in(first), second.redirect_chain) == ([secret], [(TOKENS, 302)])
    assert tokens.token_for_header(f"Bearer {secret}") == Token.objects.get()
    assert secrets_in(client.get(TOKENS)) == []
    client.post(TOKENS, token_form(client))
    assert Token.objects.count() == 2


def test_a_form_that_is_sent_again_later_shows_no_secret_and_revives_none(client, astrid):
    form = token_form(client)
    with patch("django.utils.timezone.now", return_value=timezone.now() - tokens.SHOWN_FOR):
        secret = tokens.make_token(user=astrid, label="laptop", form_key=form["form_key"])
    page = client.post(TOKENS, form, follow=True)
    assert (secrets_in(page), Token.objects.count(), "has been made already" in page.text) == ([], 1, True)
    Token.objects.all().delete()
    client.post(TOKENS, form)
    with pytest.raises(tokens.TokenRefused):
        tokens.token_for_header(f"Bearer {secret}")


def test_the_next_user_of_a_browser_is_not_shown_the_secret(client, astrid, make_user):
    assert client.post(TOKENS, token_form(client)).status_code == 302
    client.force_login(make_user("bjorn"))
    assert secrets_in(client.get(TOKENS)) == []


def test_nobody_revokes_anothers_token_and_a_token_opens_no_page(client, api, astrid, make_user):
    secret = tokens.make_token(user=make_user("bjorn"))
    client.post(f"/settings/tokens/{Token.objects.get().pk}/revoke/")
    assert Token.objects.count() == 1
    assert api().get("/settings/export/", HTTP_AUTHORIZATION=f"Bearer {secret}").status_code == 302


def test_tokens_have_a_limit(client, astrid):
    for _ in range(tokens.MAX_TOKENS):
        tokens.make_token(user=astrid)
    assert "at most 20 tokens" in client.post("/settings/tokens/").text


def test_the_schema_describes_tokens(api):
    schema = api().get("/api/v1/schema/?format=json").json()
    assert schema["components"]["securitySchemes"]["personalToken"]["scheme"] == "bearer"


def test_becoming_a_bot_needs_the_password_and_allows_unrated_games(client, astrid, make_user):
    lose(astrid, make_user("bjorn"))
    assert "This is not your password." in client.post("/settings/bot/", {"password": "guess"}).text
    assert not User.objects.get(pk=astrid.pk).is_bot
    client.post("/settings/bot/", {"password": PASSWORD})
    assert client.get("/api/v1/me/").json()["kind"] == "bot"


@pytest.mark.parametrize("game", [begin, lose])
def test_a_rated_game_rules_it_out(client, astrid, make_user, game):
    game(astrid, make_user("bjorn"), rated=True)
    assert "cannot become a bot" in client.post("/settings/bot/", {"password": PASSWORD}).text
    assert not User.objects.get(pk=astrid.pk).is_bot
