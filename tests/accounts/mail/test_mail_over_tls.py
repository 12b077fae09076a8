"""Mail over `smtps` and STARTTLS, to a server that asks for a log-in."""

import re
from urllib.parse import quote

import pytest
from django.core.mail import EmailMessage

from accounts.mail.sending import deliver
from tests.accounts.mailbox import Mailbox
from tests.accounts.sessions import sign_up
from tests.harness.commands import clean_environment, run_manage
from tests.harness.self_signed import make_certificate

pytestmark = pytest.mark.slow

either_scheme = pytest.mark.parametrize("scheme", ["smtps", "smtp+starttls"])
LOGIN = ("hall@example.org", "mead: 100% /honey?#")
SEND = """
from accounts.mail.sending import deliver, EmailMessage
print(deliver(EmailMessage("Grüße", "烏鴉", to=["astrid@example.org"])))
"""


@pytest.fixture
def certificate(tmp_path, monkeypatch):
    """One that this process trusts."""
    path, _ = make_certificate(tmp_path, "IP:127.0.0.1")
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    return path


@either_scheme
def test_the_url_of_a_trusted_server_logs_in_and_sends(tmp_path, certificate, scheme):
    with Mailbox(scheme=scheme, certificate=certificate, login=LOGIN) as box:
        name, password = (quote(part, safe="") for part in LOGIN)
        environment = clean_environment() | {
            "LONGHOUSE_DATA": str(tmp_path / "data"),
            "LONGHOUSE_URL": "http://localhost",
            "LONGHOUSE_EMAIL_URL": f"{scheme}://{name}:{password}@127.0.0.1:{box.port}",
            "SSL_CERT_FILE": str(certificate),
        }
        run = run_manage(environment, "shell", "--no-imports", "--command", SEND)
    assert run.stdout.strip() == "True", run.stderr
    [mail] = box.to("astrid@example.org")
    assert (box.logins, mail["Subject"], mail.get_content().strip()) == ([LOGIN], "Grüße", "烏鴉")


@either_scheme
@pytest.mark.parametrize(("fault", "cause"), [("untrusted", "self.signed"), ("another host's", "mismatch")])
def test_a_bad_certificate_gets_neither_password_nor_mail(
    tmp_path, certificate, settings, caplog, scheme, fault, cause
):
    if fault == "untrusted":
        (tmp_path / "other").mkdir()
        certificate, _ = make_certificate(tmp_path / "other", "IP:127.0.0.1")
    else:
        make_certificate(tmp_path, "DNS:mail.example.org")
    with Mailbox(scheme=scheme, certificate=certificate, login=LOGIN) as box:
        box.use_in(settings)
        assert not deliver(EmailMessage("Hello", "Hello", to=["astrid@example.org"]))
    assert (box.logins, box.mails) == ([], [])
    assert re.search(f"CERTIFICATE_VERIFY_FAILED.*{cause}", caplog.text)


def test_a_server_that_offers_no_starttls_gets_nothing_in_the_clear(settings, caplog):
    with Mailbox(scheme="smtp+starttls", login=LOGIN) as box:
        box.use_in(settings)
        assert not deliver(EmailMessage("Hello", "Hello", to=["astrid@example.org"]))
    assert (box.logins, box.mails) == ([], [])
    assert "STARTTLS extension not supported" in caplog.text


@either_scheme
def test_a_wrong_password_is_logged_without_it_and_the_player_is_told(
    client, db, certificate, settings, caplog, scheme
):
    with Mailbox(scheme=scheme, certificate=certificate, login=LOGIN) as box:
        box.use_in(settings)
        settings.EMAIL_HOST_PASSWORD = "stale secret"
        assert (
            "could not be sent" in client.get(sign_up(client, "astrid", email="astrid@example.org").url).text
        )
    assert (box.mails, "SMTPAuthenticationError" in caplog.text, "stale secret" in caplog.text) == (
        [],
        True,
        False,
    )
