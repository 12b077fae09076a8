"""The operator's name, notice and legal pages, as visitors see them."""

import math
import re
from html import unescape
from random import Random

import pytest
from django.db import OperationalError
from django.template.loader import render_to_string
from django.test import RequestFactory
from django.utils.html import escape, strip_tags

from accounts import site_settings
from accounts.mail.sending import write_mail
from accounts.models import SiteSettings
from config.http.busy import busy_response
from frontend.templatetags.site_texts import plain_text
from tests.accounts.matches import begin
from tests.accounts.sessions import enter_as_guest

NAME = """<b>Odin's</b> "Club" & 100%s"""


def set_up(**values):
    site_settings.change(values)
    site_settings.read()


def test_the_name_is_text_on_every_kind_of_page_and_the_credit_stays(client, make_user):
    set_up(name=NAME)
    match = begin(make_user("astrid"), make_user("bjorn"))
    client.force_login(make_user("chief", is_staff=True, is_superuser=True))
    for path in ("/", "/nothing/", "/settings/", match.get_absolute_url(), "/admin/"):
        page = client.get(path).text
        assert escape(NAME) in re.search("<title>(.*?)</title>", page, re.S)[1], path
        assert "<b>" not in page, path
        assert "Longhouse" not in page.partition("<footer")[0], path
    front = client.get("/").text
    assert f'og:site_name" content="{escape(NAME)}"' in front
    assert f"{escape(NAME)} runs on Longhouse." in front
    assert "Klaus Teuber" in front
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["name"], manifest["short_name"]) == (NAME, NAME)


@pytest.mark.parametrize("prefix", ["account/email/password_reset_key", "games/reminders/turns"])
def test_mail_has_the_name_as_it_was_typed(db, prefix):
    set_up(name=NAME)
    mail = write_mail(prefix, "astrid@example.org", {"turns": []})
    assert mail.subject.startswith(f"[{NAME}] ")
    assert f"\n{NAME}" in mail.body


def test_error_pages_follow_the_name_with_no_query(db, django_assert_num_queries, monkeypatch):
    monkeypatch.setattr(site_settings, "FRESH_SECONDS", -1)
    for name in ("First", NAME):
        set_up(name=name)
        with django_assert_num_queries(0):
            pages = [
                render_to_string(page) for page in ("400.html", "500.html", "frontend/reconnecting.html")
            ]
            pages.append(busy_response(RequestFactory().get("/"), own_fault=False, wait=1).text)
        assert all(f"<title>{escape(name)}</title>" in page for page in pages)


def test_a_process_reads_again_only_when_its_copy_is_old(db, django_assert_num_queries, monkeypatch):
    monkeypatch.setattr(site_settings, "FRESH_SECONDS", 3600)
    monkeypatch.setattr(site_settings, "_checked_at", -math.inf)
    with django_assert_num_queries(1):
        assert {site_settings.current().name for _ in range(5)} == {"Longhouse"}
    SiteSettings.objects.create(name="Changed elsewhere")
    assert site_settings.current().name == "Longhouse"
    site_settings._checked_at -= 3601
    assert site_settings.current().name == "Changed elsewhere"


def test_the_last_known_settings_outlast_the_database(client, db, monkeypatch):
    def down():
        raise OperationalError

    set_up(name="Ravens' Nest")
    monkeypatch.setattr(site_settings, "FRESH_SECONDS", -1)
    monkeypatch.setattr(SiteSettings.objects, "first", down)
    assert "Ravens&#x27; Nest</title>" in client.get("/nothing/").text


@pytest.mark.parametrize(
    ("field", "path", "other"),
    [("legal_notice", "/legal/", "/privacy/"), ("privacy_statement", "/privacy/", "/legal/")],
)
def test_a_legal_page_exists_and_is_linked_only_when_filled_in(client, make_user, field, path, other):
    match = begin(make_user("astrid"), make_user("bjorn"))

    def links(target):
        pages = ("/", "/accounts/signup/", match.get_absolute_url())
        return [client.get(page).text.count(f'href="{target}"') for page in pages]

    assert (client.get(path).status_code, links(path)) == (404, [0, 0, 0])
    set_up(**{field: "# Who we are\nA club."})
    assert "<h2>Who we are</h2>" in client.get(path).text
    assert (links(path), links(other), client.get(other).status_code) == ([1, 2, 1], [0, 0, 0], 404)


def test_the_front_page_has_a_notice_only_if_there_is_one(client, db):
    assert "site-notice" not in client.get("/").text
    set_up(notice="Friday <7 pm>")
    assert "<p>Friday &lt;7 pm&gt;</p>" in client.get("/").text


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("a\nb\n\nc", "<p>a<br>b</p>\n<p>c</p>"),
        ("a\n# <i>\n## b\n#1 club", "<p>a</p>\n<h2>&lt;i&gt;</h2>\n<h3>b</h3>\n<p>#1 club</p>"),
        ("<script>x</script> javascript:x()", "<p>&lt;script&gt;x&lt;/script&gt; javascript:x()</p>"),
        ("(https://example.org/a).", '<p>(<a href="https://example.org/a">https://example.org/a</a>).</p>'),
        ("見https://example.org。好", '<p>見<a href="https://example.org">https://example.org</a>。好</p>'),
        ("club@example.org", '<p><a href="mailto:club@example.org">club@example.org</a></p>'),
        (
            'https://example.org/"onclick="x',
            '<p><a href="https://example.org/">https://example.org/</a>&quot;onclick=&quot;x</p>',
        ),
    ],
)
def test_plain_text_becomes_paragraphs_headings_and_links(text, html):
    assert plain_text(text) == html


def test_making_links_loses_no_character():
    rng = Random(1)
    pieces = ["https://example.org/a", "www.example.org", "a@example.org", "b", *"()[].,:;!?& <'。"]
    for _ in range(2000):
        text = "".join(rng.choices(pieces, k=6)).strip() or "b"
        assert unescape(strip_tags(plain_text(text))) == text


def test_a_closed_site_promises_neither_sign_up_nor_play_without_an_account(client, db):
    promises = ("no account needed", 'id="guided-game"', ">Sign up</a>")
    assert all(promise in client.get("/").text for promise in promises)
    set_up(invitation_only=True, guests_allowed=False)
    assert not any(promise in client.get("/").text for promise in promises)
    assert client.get("/new/?game=catan").url == "/accounts/login/?next=/new/%3Fgame%3Dcatan"
    assert "Sign up with an invitation" in client.get("/accounts/login/").text


def test_a_guest_is_told_that_signing_up_needs_an_invitation(client, db):
    set_up(invitation_only=True)
    enter_as_guest(client)
    for path in ("/", "/settings/", "/friends/", "/accounts/logout/"):
        prompts = re.findall(r'href="/accounts/signup/[^>]*>(.*?)</a>', client.get(path).text, re.S)
        assert prompts
        assert all("invitation" in prompt for prompt in prompts), path
