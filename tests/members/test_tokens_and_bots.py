import re

import pytest

from accounts import tokens
from accounts.models import Token, User
from tests.harness.prepared import PASSWORD
from tests.members.tables import begin, lose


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
