"""Being told, on whichever page: toasts, the inbox, the queue's banner and local times."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from games.models import Match
from tests.browser.pages import PHONE, assert_accessible, check_page, screenshot
from tests.browser.shell import assert_fits, button, choose_from_menu, expect_status, seat_two
from tests.harness.players import Player, fresh_name
from tests.harness.prepared import make_user
from tests.ladder import factories


def test_news_is_a_toast_once_and_then_waits_in_the_inbox_of_every_tab(site, visit):
    name, friend = fresh_name("astrid"), Player(site, fresh_name("bjorn"))
    page = visit("/ladders/", name=name)
    toasts, count = page.locator(".toasts .message"), page.locator("[data-inbox-count]")
    table = friend.post("matches/", game="ravens", seats=["me", f"@{name}"])["id"]
    expect(toasts).to_have_text([f"{friend.name} challenges you.Have a look"])
    screenshot(page, "inbox-toast")
    friend.post(f"matches/{table}/leave/")
    expect(toasts).to_have_text([f"{friend.name} closed the table."])
    expect(count).to_have_text("1")

    other_tab = page.context.new_page()
    other_tab.goto("/friends/")
    daily = friend.post("matches/", game="ravens", seats=["me", "open"], clock="daily")["id"]
    Player(site, name).post(f"matches/{daily}/join/")
    friend.post(f"matches/{daily}/resign/")
    button(other_tab, "Inbox, 2 unread").click()
    rows = other_tab.get_by_role("dialog", name="Inbox").get_by_role("listitem")
    expect(rows).to_contain_text([f"{friend.name} aborted the match.", "closed the table."])
    expect(count).to_be_hidden()
    expect(other_tab.locator(".toasts")).not_to_contain_text("closed the table")
    check_page(other_tab, "inbox")


def test_a_match_page_keeps_quiet_about_what_it_shows_and_tells_the_rest(site, visit):
    address, astrid, bjorn = seat_two(site, clock="daily")
    page = visit(address, name=astrid.name, viewport=PHONE, has_touch=True)
    expect_status(page, "running")
    astrid.post(f"{address[1:]}pause/")
    bjorn.http.delete(f"{address[1:]}pause/")
    expect(page.locator(".toasts")).to_contain_text(f"{bjorn.name} declined the pause.")
    with page.expect_request("**/inbox/read/"):
        bjorn.post(f"{address[1:]}resign/")
    expect_status(page, "over")
    page.keyboard.press("Escape")
    bjorn.post(f"{address[1:]}rematch/")
    expect(page.locator(".toasts")).to_contain_text(f"{bjorn.name} offers a rematch.")
    expect(page.locator(".toasts")).not_to_contain_text("has ended")
    screenshot(page, "inbox-on-match-phone")
    choose_from_menu(page, "Inbox, 1 unread")
    expect(page.locator(".inbox-list li")).to_contain_text(["offers a rematch", "You win!"])
    assert_accessible(page)


def test_the_banner_has_a_line_for_each_ticket_and_counts_the_others(site, visit):
    me, rival = Player(site), Player(site)
    me.post("queue/", ladder="catan", clock="daily")
    me.post("queue/", ladder="ravens", clock="quick")
    page = visit("/ladders/", name=me.name)
    live, daily = page.locator("#queue-live"), page.locator("#queue-daily")
    expect(daily).to_contain_text("Nobody else is waiting yet")
    rival.post("queue/", ladder="catan", clock="daily")
    expect(daily).to_contain_text("1 other player is waiting")
    me.post("queue/", ladder="catastrophes", clock="quick")
    expect(page.locator(".toasts")).to_contain_text("has replaced your search for Odin's Ravens")
    check_page(page, "queue-two-tickets")
    rival.http.delete("queue/")
    button(live, "Stop looking").click()
    expect(live).to_be_hidden()
    expect(daily).to_contain_text("Nobody else is waiting yet")
    button(daily, "Stop looking").click()
    expect(page.locator("#queue-banner")).to_be_hidden()


def play_late_on_new_years_eve(name):
    moment = datetime(2025, 12, 31, 23, 30, tzinfo=UTC)
    match = factories.result(make_user(name, date_joined=moment), "easy", rated=False)
    Match.objects.filter(pk=match.id).update(ended_at=moment)


def test_dates_are_in_the_readers_time_zone_from_the_first_page_on(site, visit):
    site.call(play_late_on_new_years_eve, name := fresh_name())
    page = visit(f"/players/{name}/", timezone_id="Asia/Taipei", viewport=PHONE)
    expect(page.locator("main time")).to_have_text(["January 2026", "1 January 2026"])
    page.goto("/ladders/")
    expect(page.locator("main time")).to_contain_text("07:59 GMT+8")
    assert_fits(page, upright=False)
