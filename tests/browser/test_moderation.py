"""A report's way from a player to a moderator, and back."""

import pytest
from django.contrib.auth.models import Group
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from tests.browser.looking import inspect
from tests.harness.players import Player, fresh_name
from tests.harness.prepared import PASSWORD, make_user
from tests.members.tables import under_way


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
    inspect(page, "report")
    page.get_by_role("button", name="Send the report").click()
    expect(page.get_by_role("link", name="Back to the match")).to_be_visible()
    assert victim.get("me/")["blocked"] == [troll.name]

    site.call(appoint_moderator, warden := fresh_name("warden"))
    desk = visit("/admin/")
    inspect(desk, "admin-login")
    desk.fill("[name=username]", warden)
    desk.fill("[name=password]", PASSWORD)
    desk.keyboard.press("Enter")
    expect(desk.get_by_text("Running matches")).to_be_visible()
    inspect(desk, "admin-front")
    desk.get_by_role("link", name="Reports waiting").click()
    inspect(desk, "admin-queue")
    desk.get_by_role("row").filter(has_text=troll.name).get_by_role("link").click()
    expect(desk.get_by_role("list", name="Chat")).to_contain_text("You play like a <b>turnip</b>")
    desk.emulate_media(color_scheme="dark")
    inspect(desk, "admin-report-dark")
    desk.emulate_media(color_scheme="light")
    desk.get_by_label("Note for the log").fill("Please be civil.")
    desk.get_by_role("button", name="Warn").click()
    expect(desk.get_by_text("has been warned")).to_be_visible()
    inspect(desk, "admin-report")

    warned = visit("/friends/", name=troll.name)
    expect(warned.get_by_role("alert")).to_contain_text("Please be civil.")
    inspect(warned, "warning")
    warned.get_by_role("button", name="I understand").click()
    expect(warned.get_by_text("Please be civil.")).to_have_count(0)

    with troll.table(match_id) as socket:
        socket.receive("state")
        desk.get_by_role("button", name="Ban", exact=True).click()
        with pytest.raises(ConnectionClosed, match="4403"):
            socket.receive("never", seconds=20)
    expect(desk.get_by_text("has been banned")).to_be_visible()
    assert victim.get(f"matches/{match_id}/")["status"] != "running"
    desk.goto("/admin/accounts/user/?kind=banned")
    inspect(desk, "admin-users")
    desk.get_by_role("link", name=troll.name).click()
    inspect(desk, "admin-user")
    desk.go_back()
    desk.get_by_label(f"Select {troll.name}").check()
    desk.get_by_label("Action:").select_option("unban")
    desk.get_by_role("button", name="Go").click()
    expect(desk.get_by_text("can log in again")).to_be_visible()
