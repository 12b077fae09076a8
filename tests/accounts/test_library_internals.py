"""The private parts of allauth and Django that `accounts` relies on. Check here first after an upgrade."""

import inspect
from unittest.mock import Mock

import pytest
from allauth.account.adapter import get_adapter
from allauth.core.context import request_context
from django.contrib.auth import authenticate
from django.contrib.auth.hashers import get_hasher
from django.core.exceptions import ValidationError

from accounts.auth.adapter import AccountAdapter
from accounts.auth.password_reset import ResetTokenGenerator
from accounts.login import NameBackend
from accounts.mail.limits import MailLimit
from accounts.models import User
from accounts.views.password_reset import PasswordResetFromKeyView
from tests.harness.prepared import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("subclass", "method"),
    [
        (NameBackend, "_authenticate_by_username"),
        (AccountAdapter, "_get_login_attempts_cache_key"),
        (ResetTokenGenerator, "_make_hash_value"),
        (PasswordResetFromKeyView, "logout"),
    ],
)
def test_an_overridden_method_still_exists_with_the_same_parameters(subclass, method):
    ours, theirs = (inspect.signature(getattr(cls, method)) for cls in (subclass, subclass.__base__))
    assert list(ours.parameters) == list(theirs.parameters)


def test_allauth_finds_the_user_through_our_backend(make_user):
    user = make_user("Straße")
    assert authenticate(username="STRASSE", password=PASSWORD) == user
    assert authenticate(username="STRASSE", password="wrong") is None


@pytest.mark.parametrize("name", ["astrid", "nobody"])
def test_allauth_hashes_once_whether_or_not_the_name_exists(make_user, monkeypatch, name):
    make_user("astrid")
    hasher = get_hasher()
    monkeypatch.setattr(hasher, "encode", encode := Mock(wraps=hasher.encode))
    authenticate(username=name, password=PASSWORD)
    assert encode.call_count == 1


def test_allauth_counts_and_clears_failed_log_ins_under_our_key(rf, make_user):
    user, request = make_user("Straße"), rf.post("/")
    with request_context(request):
        for _ in range(10):
            get_adapter().authenticate(request, username="STRASSE", password="wrong")
        with pytest.raises(ValidationError, match="Too many failed attempts"):
            get_adapter().authenticate(request, username="Straße", password=PASSWORD)
        get_adapter()._delete_login_attempts_cached_email(request, username="Straße")
        assert get_adapter().authenticate(request, username="Straße", password=PASSWORD) == user


def test_allauths_rate_limits_can_be_read_and_rolled_back(rf, wait):
    request = rf.post("/")
    limit = MailLimit(request, "confirm_email", key="astrid@example.org")
    with request_context(request):
        limit.spend().rollback()
        assert limit.spend()
        wait(100)
        assert limit.spend() is None
        assert 60 < limit.seconds_to_wait() <= 80
        wait(80)
        assert limit.spend()


def test_django_builds_reset_links_from_our_hash_value(make_user):
    user, generator = make_user("astrid"), ResetTokenGenerator()
    token = generator.make_token(user)
    assert generator.check_token(user, token)
    user.is_active = False
    assert not generator.check_token(user, token)


def test_django_marks_a_user_whose_password_was_just_set(make_user, sent_signals):
    user = User.objects.get(pk=make_user("astrid").pk)
    user.save()
    assert sent_signals == []
    user.set_password("ravens at dawn")
    user.save()
    user.save()
    assert sent_signals == [("revoked", user.pk)]
