"""Reporting a player, and a moderator's handling of the report."""

import re

import pytest
from django.contrib.auth.models import Group
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from tests.accounts.matches import under_way
from tests.browser.pages import DESKTOP, PHONE, assert_accessible, check_page, screenshot
from tests.harness.players import Player, fresh_name
from tests.harness.prepared import PASSWORD, make_user
from tests.moderation.factories import make_club


def appoint_moderator(name):
    make_user(name, is_staff=True).groups.add(Group.objects.get(name="Moderators"))


def test_a_report_leads_to_a_warning_and_a_ban(visit, site):
    victim, troll = Player(site), Player(site, fresh_name("troll"))
    match_id = site.call(under_way, victim.name, troll.name, clock="none")
    victim.post(f"matches/{match_id}/chat/", phrase="good_luck")
    troll.post(f"matches/{match_id}/chat/", text="You play like a <b>turnip</b>")

    page = visit(f"/report/{troll.name}/?match={match_id}", name=victim.name)
    page.get_by_label("Insults or harassment").check()
    page.get_by_label("What happened?").fill("Called me a vegetable.")
    page.get_by_label("Also block this player").check()
    check_page(page, "report")
    page.get_by_role("button", name="Send the report").click()
    expect(page.get_by_role("link", name="Back to the match")).to_be_visible()
    assert victim.get("me/")["blocked"] == [troll.name]

    site.call(appoint_moderator, warden := fresh_name("warden"))
    desk = visit("/admin/")
    check_page(desk, "admin-login")
    desk.fill("[name=username]", warden)
    desk.fill("[name=password]", PASSWORD)
    desk.keyboard.press("Enter")
    expect(desk.get_by_text("Running matches")).to_be_visible()
    check_page(desk, "admin-front")
    desk.get_by_role("link", name="Reports waiting").click()
    check_page(desk, "admin-queue")
    desk.get_by_role("row").filter(has_text=troll.name).get_by_role("link").click()
    expect(desk.get_by_role("list", name="Chat")).to_contain_text("You play like a <b>turnip</b>")
    desk.emulate_media(color_scheme="dark")
    check_page(desk, "admin-report-dark")
    desk.emulate_media(color_scheme="light")
    desk.get_by_label("Reason").fill("Please be civil.")
    desk.get_by_role("button", name="Warn").click()
    expect(desk.get_by_text("has been warned")).to_be_visible()
    check_page(desk, "admin-report")

    warned = visit("/friends/", name=troll.name)
    expect(warned.get_by_role("alert")).to_contain_text("Please be civil.")
    check_page(warned, "warning")
    warned.get_by_role("button", name="I understand").click()
    expect(warned.get_by_text("Please be civil.")).to_have_count(0)

    with troll.table(match_id) as socket:
        socket.receive("state")
        desk.get_by_label("Reason").fill("More vegetables.")
        desk.get_by_role("button", name="Ban…").click()
        desk.get_by_label("How long").select_option("for a week")
        check_page(desk, "admin-confirm")
        desk.get_by_role("button", name="Ban", exact=True).dblclick()
        with pytest.raises(ConnectionClosed, match="4403"):
            socket.receive("never", seconds=20)
    expect(desk.get_by_text("has been banned")).to_be_visible()
    assert victim.get(f"matches/{match_id}/")["status"] != "running"
    expect(warned.get_by_role("heading", name="This account is banned")).to_be_visible()
    expect(warned.get_by_role("main")).to_contain_text(re.compile(r"More vegetables.\s+The ban ends:"))
    check_page(warned, "banned")

    desk.goto(f"/admin/games/match/{match_id}/change/")
    check_page(desk, "admin-match")
    for button, told in (("Annul", "annulled the result"), ("Reinstate", "It counts again")):
        desk.get_by_role("button", name=f"{button} the match").click()
        desk.get_by_label("Reason").fill("On second thoughts.")
        desk.get_by_role("button", name=button).click()
        expect(page.get_by_role("alert")).to_contain_text(told)
    check_page(page, "reinstated")

    desk.goto("/admin/accounts/user/?kind=banned")
    check_page(desk, "admin-users")
    desk.get_by_role("link", name=troll.name).click()
    check_page(desk, "admin-user")
    desk.go_back()
    desk.get_by_label(f"Select {troll.name}").check()
    desk.get_by_label("Action:").select_option("unban")
    desk.get_by_role("button", name="Go").click()
    desk.get_by_label("Reason").fill("Has apologised.")
    desk.get_by_role("button", name="Unban").click()
    expect(desk.get_by_text("can log in again")).to_be_visible()


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_notices_reach_a_table_live_and_leave_the_board_free(visit, site, size):
    name, viewport = fresh_name("troll"), {"desktop": DESKTOP, "phone": PHONE}[size]
    match_id = site.call(under_way, name, fresh_name("other"), clock="none")
    table = visit(f"/matches/{match_id}/", name=name, viewport=viewport, timezone_id="Asia/Taipei")
    expect(table.locator("#board > *").first).to_be_visible()
    table.evaluate("window.neverReloaded = true")
    site.call(appoint_moderator, warden := fresh_name("warden"))
    desk = visit(f"/admin/accounts/user/{site.call(make_user, name).pk}/moderate/", name=warden)
    notices = table.locator("#notice-bar").get_by_role("alert")

    def rule(button, reason):
        desk.get_by_label("Reason").fill(reason)
        with desk.expect_navigation():
            desk.get_by_role("button", name=button).click()

    def assert_board_is_free():
        bar, board = (table.locator(part).bounding_box() for part in ("#notice-bar", "#board"))
        assert bar["y"] + bar["height"] <= board["y"]
        assert board["y"] + board["height"] <= viewport["height"] < board["height"] / 0.6

    rule("Warn", "Please be civil.")
    expect(notices).to_contain_text("Please be civil.")
    assert_board_is_free()
    assert_accessible(table)
    screenshot(table, f"table-warning-{size}")
    rule("Warn", "Please be patient.")
    expect(notices).to_have_count(2)
    table.get_by_role("button", name="I understand").first.click()
    expect(notices).to_have_count(1)
    # The second click of a slow double click, which lands on the notice that has moved up.
    table.get_by_role("button", name="I understand").hover()
    table.mouse.down(click_count=2)
    table.mouse.up(click_count=2)
    rule("Silence", "You went on and on. " * 45)
    expect(notices).to_contain_text(["Please be patient.", "You can write again from:"])
    expect(notices.last).to_contain_text("GMT+8")
    assert_board_is_free()
    screenshot(table, f"table-silence-{size}")
    assert table.evaluate("window.neverReloaded")

    rule("Ban…", "Enough.")
    desk.get_by_role("button", name="Ban").click()
    expect(table.get_by_role("main")).to_contain_text("Enough.")


def test_an_administrator_edits_an_account(visit, site):
    name, rights = fresh_name("rude"), {"is_staff": True, "is_superuser": True}
    player = visit("/friends/", name=name)
    path = f"/admin/accounts/user/{site.call(make_user, name).pk}/"
    desk = visit(f"{path}change/", name=fresh_name("chief"), user_fields=rights)
    desk.get_by_label("Name:").fill(polite := fresh_name("polite"))
    desk.get_by_label("E-mail").fill(f"{polite}@example.org")
    desk.get_by_label("Reason").fill("The old name was offensive.")
    desk.get_by_role("button", name="Save and continue editing").click()
    expect(desk.get_by_text(f"{polite}@example.org (confirmed)")).to_be_visible()
    expect(player.get_by_role("alert")).to_contain_text(f"You now log in as {polite}.")
    screenshot(desk, "admin-edit")
    desk.get_by_label("E-mail").clear()
    desk.get_by_label("Reason").fill("Asked for it.")
    desk.get_by_role("button", name="Save and continue editing").click()
    expect(desk.get_by_text("(confirmed)")).to_have_count(0)
    desk.goto(f"{path}password/")
    expect(desk.get_by_label("Reason")).to_be_visible()
    screenshot(desk, "admin-password")


def found_rude_club(author):
    return make_club(
        make_user(author), name="<b>Turnips</b> only", description="No fools.\nThat means you."
    ).id


def test_a_reported_club_is_reset_and_its_author_told(visit, site):
    club_id = site.call(found_rude_club, author := fresh_name("author"))
    page = visit(f"/report/club/{club_id}/", name=fresh_name("reader"))
    page.get_by_label("An offensive name").check()
    check_page(page, "report-club")
    page.get_by_role("button", name="Send the report").click()
    expect(page.get_by_role("link", name="Back to the club")).to_be_visible()

    authors_page = visit("/friends/", name=author)
    site.call(appoint_moderator, warden := fresh_name("warden"))
    desk = visit(f"/admin/moderation/report/?q={club_id}", name=warden)
    desk.get_by_role("row").filter(has_text=author).get_by_role("link").click()
    expect(desk.get_by_text("<b>Turnips</b> only")).to_be_visible()
    desk.get_by_label("Reason").fill("Please be civil.")
    check_page(desk, "admin-report-club")
    for _ in ("ask", "confirm"):
        with desk.expect_navigation():
            desk.get_by_role("button", name="Reset the name and description").click()
    expect(desk.get_by_text("have been reset")).to_be_visible()
    expect(authors_page.get_by_role("alert")).to_contain_text("name and description of your club")
    check_page(authors_page, "reset-notice")
