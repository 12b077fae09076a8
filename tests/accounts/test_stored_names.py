"""Names that sessions and sent mail depend on, and that a refactoring could change unnoticed."""

from django.contrib.auth import BACKEND_SESSION_KEY

from accounts.auth.password_reset import ResetTokenGenerator


def test_sessions_name_the_backend_by_its_released_path(client, make_user):
    client.force_login(make_user("astrid"))
    assert client.session[BACKEND_SESSION_KEY] == "accounts.login.NameBackend"


def test_reset_links_keep_their_salt():
    assert ResetTokenGenerator.key_salt == "accounts.password_reset"
