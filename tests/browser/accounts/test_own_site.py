"""An operator sets up a club's site, and somebody signs up there by invitation."""

import pytest
from playwright.sync_api import expect

from tests.accounts.renaming import rename
from tests.browser.pages import check_page, screenshot
from tests.browser.shell import seat_two
from tests.browser.site.test_phones import DOUBLE_THE_TEXT, OFF_THE_SCREEN, SMALL_PHONE
from tests.harness.prepared import PASSWORD
from tests.harness.site import Site

NAME = "Spielkreis <Raben> & Würfel e.V."
OPERATOR = {"name": "chief", "user_fields": {"is_staff": True, "is_superuser": True}}
SHOW_TURN_COUNT = "void Object.assign(document.getElementById('turn-count'), {hidden: false, textContent: 2})"
HEIGHT = "document.querySelector('header.timber-bar').offsetHeight"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A site of its own, because these tests rename and close it."""
    with Site(tmp_path_factory.mktemp("own-site")) as running:
        yield running


def test_an_operator_sets_up_the_site_and_invites_somebody(visit, site):
    desk = visit("/admin/", **OPERATOR)
    desk.get_by_role("link", name="Site settings").first.click()
    desk.get_by_label("Name:").fill(NAME)
    desk.get_by_label("Sign-up by invitation only").check()
    desk.get_by_label("Visitors may play as guests").uncheck()
    desk.get_by_label("Notice on the front").fill(
        "# Games night\nFridays at 7. See https://example.org/rota."
    )
    desk.get_by_label("Legal notice").fill("# The club\nMill Lane 1\nOldtown\n\n## Contact\nclub@example.org")
    desk.get_by_label("Privacy statement").fill("We keep your name and your games.")
    check_page(desk, "own-site-settings")
    desk.get_by_role("button", name="Save").click()
    expect(desk.locator("#site-name")).to_have_text(NAME)
    desk.get_by_role("row", name="Invitations").get_by_role("link", name="Add").click()
    desk.get_by_label("Note").fill("For a new member")
    desk.get_by_role("button", name="Save", exact=True).click()
    link = desk.locator(".field-link code").inner_text()
    check_page(desk, "own-site-invitation")

    page = visit("/")
    expect(page.locator("#site-notice").get_by_role("link")).to_have_text("https://example.org/rota")
    check_page(page, "own-site-front")
    page.get_by_role("link", name="Legal notice").click()
    expect(page.get_by_role("heading", name="Contact")).to_be_visible()
    check_page(page, "own-site-legal")
    page.goto("/accounts/signup/")
    check_page(page, "own-site-uninvited")
    page.goto(link)
    expect(page.get_by_text("You are invited")).to_be_visible()
    check_page(page, "own-site-invited")
    for field, text in (("username", "newcomer"), ("password1", PASSWORD), ("password2", PASSWORD)):
        page.fill(f"[name={field}]", text)
    page.get_by_role("button", name="Sign up").click()
    expect(page.locator(".account-name")).to_have_text("newcomer")

    expect(visit(link).get_by_role("alert")).to_contain_text("has been used up")
    address, astrid, _ = seat_two(site)
    table = visit(address, name=astrid.name, **SMALL_PHONE)
    table.get_by_label("Menu").click()
    screenshot(table, "own-site-match-menu")
    with table.expect_popup() as opened:
        table.get_by_role("link", name="Privacy statement").click()
    expect(opened.value.get_by_text("We keep your name")).to_be_visible()


def test_no_name_breaks_the_header_of_a_small_phone(visit, site):
    pages = {
        f"{locale}-{name or 'visitor'}": visit("/healthz", name=name, locale=locale, **SMALL_PHONE)
        for locale in ("en-GB", "de-DE", "zh-TW")
        for name in (None, f"reader-{locale}")
    }
    for number, site_name in enumerate(("Longhouse", "W" * 9, "桌遊俱樂部" * 2, NAME, "W" * 40)):
        rename(site, site_name)
        for who, page in pages.items():
            page.goto("/ladders/")
            page.evaluate(SHOW_TURN_COUNT)
            screenshot(page, f"header-{number}-{who}")
            # Two rows of about 45 px each, and the carved edge.
            assert (page.evaluate(OFF_THE_SCREEN), page.evaluate(HEIGHT) < 120) == ([], True), (
                site_name,
                who,
            )
            page.evaluate(DOUBLE_THE_TEXT)
            assert page.evaluate(OFF_THE_SCREEN) == [], (site_name, who)
