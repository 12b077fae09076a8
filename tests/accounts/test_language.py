import re

import pytest
from django.test import Client

from accounts.auth.tokens import make_token
from accounts.models import User
from tests.accounts.sessions import log_in, sign_up

pytestmark = pytest.mark.django_db


def language_of(client, **headers):
    return re.search(r'<html lang="([^"]+)"', client.get("/friends/", **headers).text)[1]


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        *(("zh-TW", "zh-hant"), ("zh-HK,en;q=0.5", "zh-hant"), ("zh-Hant-TW", "zh-hant")),
        *(("de-AT", "de"), ("fr,de;q=0.8", "de"), ("fr", "en")),
    ],
)
def test_without_a_choice_the_browser_decides(api, make_user, asked, given):
    for client in (api(), api(make_user("astrid"))):
        assert language_of(client, HTTP_ACCEPT_LANGUAGE=asked) == given


@pytest.mark.parametrize("form", ["/settings/", "/language/"])
def test_a_choice_reaches_every_device_and_can_be_taken_back(make_user, form):
    make_user("astrid")
    laptop, phone = Client(), Client()
    log_in(laptop, "astrid"), log_in(phone, "astrid")
    laptop.post(form, {"language": "de"})
    assert language_of(phone, HTTP_ACCEPT_LANGUAGE="zh-TW") == "de"
    assert phone.cookies["django_language"].value == "de"
    laptop.post("/settings/", {"language": ""})
    assert language_of(phone, HTTP_ACCEPT_LANGUAGE="zh-TW") == "zh-hant"
    assert language_of(phone, HTTP_ACCEPT_LANGUAGE="zh-TW") == "zh-hant"
    assert User.objects.get().language == ""


def test_a_choice_made_as_a_visitor_is_kept(client):
    client.post("/language/", {"language": "zh-hant"})
    sign_up(client, "astrid")
    assert User.objects.get().language == "zh-hant"


def test_mail_follows_the_browser_when_nothing_is_chosen(client):
    sign_up(client, "astrid", extra={"HTTP_ACCEPT_LANGUAGE": "de-DE"})
    user = User.objects.get()
    assert (user.language, user.mail_language) == ("", "de")


def test_the_api_answers_a_token_in_its_users_language(client, make_user):
    token = make_token(user=make_user("astrid", language="de"))
    answer = client.get("/api/v1/relations/nobody/", HTTP_AUTHORIZATION=f"Bearer {token}")
    assert "niemand" in answer.json()["detail"]


@pytest.mark.parametrize("language", ["de", "zh-hant"])
@pytest.mark.parametrize(
    "fields", [{"password1": "abc", "email": "nowhere"}, {"password1": "password", "username": ""}]
)
def test_the_refusals_of_django_and_allauth_are_translated_too(client, language, fields):
    def errors(asked):
        page = sign_up(client, "astrid", extra={"HTTP_ACCEPT_LANGUAGE": asked}, **fields)
        return {error for listed in page.context["form"].errors.values() for error in listed}

    with_english = errors("en")
    assert with_english
    assert not with_english & errors(language)
