import pytest
from django.test import Client

from accounts.mail.sending import confirmed_address
from accounts.models import User
from tests.accounts.addresses import change_address
from tests.accounts.mailbox import links_in
from tests.accounts.sessions import log_in, sign_up, who

pytestmark = pytest.mark.django_db


def test_an_address_is_confirmed_and_then_changed(client, mailbox):
    sign_up(client, "astrid", email="Old@Example.org")
    user = User.objects.get()
    assert confirmed_address(user) is None
    client.post(links_in(mailbox.mails[0])[0])
    change_address(client, "new@example.org")
    assert confirmed_address(user) == "old@example.org"
    client.post(links_in(mailbox.to("new@example.org")[0])[0])
    assert confirmed_address(user) == User.objects.get().email == "new@example.org"


def test_a_password_is_reset_once_by_a_mail_in_the_users_language(client, mailbox):
    sign_up(client, "Åsa", email="asa@example.org")
    client.post(links_in(mailbox.mails[0])[0])
    User.objects.update(language="de")
    stranger = Client()
    stranger.post("/accounts/password/reset/", {"email": " ASA@example.org "})
    assert mailbox.mails[-1].get_content().startswith("Hallo Åsa,")
    [link] = links_in(mailbox.mails[-1])
    stranger.post(stranger.get(link).url, {"password1": "ravens at dawn", "password2": "ravens at dawn"})
    log_in(stranger, "åsa", "ravens at dawn")
    assert (who(stranger), who(client)) == ("Åsa", None)
    assert "has been used already" in Client().get(link, follow=True).text


def test_an_unknown_address_gets_no_mail_and_the_same_page(client, mailbox):
    page = client.post("/accounts/password/reset/", {"email": "nobody@example.org"}, follow=True)
    assert "a link is on its way" in page.text
    assert mailbox.mails == []


def test_a_failing_mail_server_gives_no_error_page(client, mailbox):
    mailbox.refusing = True
    page = client.get(sign_up(client, "astrid", email="astrid@example.org").url)
    assert "could not be sent" in page.text
    assert "Confirmation email sent" not in page.text
    assert who(client) == "astrid"
    assert Client().post("/accounts/password/reset/", {"email": "astrid@example.org"}).status_code == 302


@pytest.mark.parametrize("site_url", ["http://hall.example.org:8080", ""])
def test_links_come_from_the_sites_url_and_only_without_one_from_the_host_header(mailbox, settings, site_url):
    settings.SITE_URL = site_url
    behind_proxy = Client(HTTP_HOST="127.0.0.1:8000")
    sign_up(behind_proxy, "astrid", email="astrid@example.org")
    behind_proxy.post(links_in(mailbox.mails[0])[0])
    behind_proxy.post("/accounts/password/reset/", {"email": "astrid@example.org"})
    change_address(behind_proxy, "new@example.org")
    expected = site_url or "http://127.0.0.1:8000"
    assert [link.partition("/accounts/")[0] for mail in mailbox.mails for link in links_in(mail)] == [
        expected
    ] * 4
    assert {mail.get_content().split()[-1] for mail in mailbox.mails} == {expected.removeprefix("http://")}
