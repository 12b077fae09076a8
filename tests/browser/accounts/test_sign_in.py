"""Signing up and in, guests, passwords and mail, on a site with a real mail server."""

import time
from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from accounts.auth.tokens import make_token
from games.models import Match, Move
from games.reminders.tasks import send_reminders
from tests.accounts.mailbox import Mailbox, links_in
from tests.accounts.matches import under_way
from tests.browser.pages import check_page, sign_up
from tests.harness.players import fresh_name
from tests.harness.prepared import PASSWORD, make_user
from tests.harness.site import Site


@pytest.fixture(scope="module")
def mailbox():
    with Mailbox() as box:
        yield box


def mailing_site(tmp_path_factory, mailbox, **settings):
    own = Site(tmp_path_factory.mktemp("mailing"), settings=settings)
    own.environment |= {"LONGHOUSE_EMAIL_URL": f"smtp://127.0.0.1:{mailbox.port}", "LONGHOUSE_URL": own.url}
    return own


@pytest.fixture(scope="module")
def site(tmp_path_factory, mailbox):
    with mailing_site(tmp_path_factory, mailbox) as own:
        yield own


def remind_of_an_old_turn(name):
    match = under_way(name, "rival", clock="daily")
    Move.objects.filter(match=match).update(played_at=F("played_at") - timedelta(hours=1))
    Match.objects.filter(pk=match).update(started_at=F("started_at") - timedelta(hours=1))
    send_reminders()


def mailed_link(mailbox, address, number=1, index=0):
    give_up = time.monotonic() + 60
    while len(mailbox.to(address)) < number and time.monotonic() < give_up:
        time.sleep(0.05)
    return links_in(mailbox.to(address)[number - 1])[index]


def give_token(name):
    make_token(user=make_user(name))


def log_in(page, name, password):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Log in").click()


def choose_password(page, password):
    page.get_by_label("New password").fill(password)
    page.get_by_label("Password again").fill(password)
    page.get_by_role("button", name="Save the password").click()


def test_a_guest_signs_up_past_a_look_alike_and_keeps_the_game(visit, site):
    page = visit("/accounts/login/")
    guest = page.evaluate("import('/static/frontend/js/api.js').then(({ api }) => api('POST', 'guest/'))")
    match_id = site.call(under_way, guest["name"], "Olaf", clock="none")
    page.goto("/settings/")
    check_page(page, "settings-guest")
    page.get_by_role("main").get_by_role("link", name="Sign up").click()
    expect(page.get_by_text("stay yours")).to_be_visible()
    sign_up(page, "0laf")
    expect(page.get_by_text("looks too much like “Olaf”")).to_be_visible()
    check_page(page, "signup-refused")
    sign_up(page, "歐汀")
    page.goto(f"/matches/{match_id}/")
    expect(page.get_by_text("歐汀").locator("visible=true").first).to_be_visible()
    match = page.request.get(f"/api/v1/matches/{match_id}/").json()
    assert match["seats"][match["seat"]]["name"] == "歐汀"


def test_changing_a_password_and_logging_in_again(visit):
    page = visit("/settings/", name=(name := fresh_name()))
    page.get_by_role("link", name="Change password").click()
    check_page(page, "password-change")
    page.get_by_label("Current password").fill(PASSWORD)
    choose_password(page, "ravens at dawn")
    expect(page.get_by_text("Password successfully changed")).to_be_visible()
    page.goto("/accounts/logout/?next=/accounts/login/")
    check_page(page, "logout")
    page.get_by_role("main").get_by_role("button", name="Log out").click()
    log_in(page, name, PASSWORD)
    expect(page.get_by_text("The name or the password is wrong.")).to_be_visible()
    check_page(page, "login-refused")
    log_in(page, name.upper(), "ravens at dawn")
    expect(page.get_by_role("banner")).to_contain_text(name)


def test_an_address_brings_reminders_until_one_click_and_resets_a_password(visit, site, mailbox):
    page = visit("/settings/", name=(name := fresh_name()))
    address = f"{name}@example.org"

    def link_in_mail(number, index=0):
        return mailed_link(mailbox, address, number, index)

    page.get_by_role("link", name="Change e-mail").click()
    page.get_by_label("New address").fill(address)
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name="Send a link to confirm it").click()
    expect(page.get_by_text("Not yet confirmed")).to_be_visible()
    page.get_by_role("button", name="Send the link again").click()
    expect(page.get_by_text("No link was sent. You can ask again in")).to_be_visible()
    check_page(page, "email")
    page.goto(link_in_mail(1))
    check_page(page, "email-confirm")
    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_text("You have confirmed")).to_be_visible()
    page.goto("/settings/")
    page.get_by_label("E-mail me when it is my turn").check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Your settings are saved.")).to_be_visible()

    site.call(remind_of_an_old_turn, name)
    elsewhere = visit(link_in_mail(2, -1))
    check_page(elsewhere, "unsubscribe")
    page.reload()
    expect(page.get_by_label("E-mail me when it is my turn")).to_be_checked()
    elsewhere.get_by_role("button", name="Stop turn reminders").click()
    expect(elsewhere.get_by_text("no more turn reminders")).to_be_visible()
    check_page(elsewhere, "unsubscribed")
    page.reload()
    expect(page.get_by_label("E-mail me when it is my turn")).not_to_be_checked()

    elsewhere.goto("/accounts/password/reset/")
    check_page(elsewhere, "reset")
    elsewhere.get_by_role("textbox").fill(address)
    elsewhere.get_by_role("button", name="Send the link").click()
    expect(elsewhere.get_by_text("a link is on its way")).to_be_visible()
    check_page(elsewhere, "reset-sent")
    site.call(give_token, name)
    elsewhere.goto(link_in_mail(3))
    expect(elsewhere.get_by_label("Also revoke all my tokens")).to_be_checked()
    check_page(elsewhere, "reset-choose")
    choose_password(elsewhere, "ravens at dusk")
    elsewhere.get_by_role("main").get_by_role("link", name="Log in").click()
    log_in(elsewhere, name, "ravens at dusk")
    expect(elsewhere.get_by_role("banner")).to_contain_text(name)
    elsewhere.goto("/settings/tokens/")
    expect(elsewhere.get_by_text("You have no tokens.")).to_be_visible()

    elsewhere.goto("/accounts/email/")
    elsewhere.get_by_role("button", name="Remove").click()
    check_page(elsewhere, "email-remove")
    elsewhere.get_by_label("Your password").fill("ravens at dusk")
    elsewhere.get_by_role("button", name="Remove").click()
    expect(elsewhere.get_by_text(f"Removed email address {address}")).to_be_visible()


def test_a_second_click_does_not_sign_up_a_second_time(visit):
    page = visit("/accounts/signup/")
    page.get_by_label("Name").fill(name := fresh_name())
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    # Both clicks are in one script, because Playwright would wait for the next page between them.
    posted = page.evaluate("""() => {
        const posted = [], button = document.querySelector("form.signup button");
        window.addEventListener("submit", (event) => posted.push(!event.defaultPrevented));
        button.click();
        button.click();
        return posted;
    }""")
    assert posted == [True, False]
    expect(page.get_by_role("banner")).to_contain_text(name)


class TestWhereAnAddressIsRequired:
    @pytest.fixture(scope="class")
    @classmethod
    def site(cls, tmp_path_factory, mailbox):
        with mailing_site(tmp_path_factory, mailbox, LONGHOUSE_REQUIRE_EMAIL="yes") as own:
            yield own

    def test_an_older_account_gives_one_corrects_it_and_confirms_on_another_device(self, visit, mailbox):
        name = fresh_name()
        check_page(visit("/settings/", name=name), "settings-address-required")
        page, typo, address = visit("/accounts/login/"), f"{name}@exmaple.org", f"{name}@example.org"
        log_in(page, name, PASSWORD)
        expect(page.get_by_text("This site needs a confirmed address")).to_be_visible()
        check_page(page, "address-missing")
        for typed in (typo, address):
            page.get_by_label("E-mail").fill(typed)
            page.get_by_role("button", name="Send the link").click()
            expect(page.get_by_text(f"Confirmation email sent to {typed}")).to_be_visible()
        check_page(page, "address-waiting")
        phone = visit(mailed_link(mailbox, address))
        check_page(phone, "email-confirm-elsewhere")
        phone.get_by_label("Your password").fill(PASSWORD)
        phone.get_by_role("button", name="Confirm").click()
        expect(phone.get_by_role("banner")).to_contain_text(name)
