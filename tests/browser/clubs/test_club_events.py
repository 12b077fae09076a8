"""A club's events, and a newcomer's way into it, at a desk and on a phone."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from clubs import editing
from tests.browser.pages import PHONE, TOUCH, check_page
from tests.browser.shell import button, link
from tests.harness.players import fresh_name
from tests.harness.prepared import make_user
from tests.moderation.factories import make_tournament


def make_club_with_events(name):
    """The paths of the club and of its link, and the id of its planned tournament."""
    host, now, week = make_user(name), timezone.now(), timedelta(days=7)
    club = editing.create_club(user=host, name="Harbour Club", description="See https://example.org/rota.")
    ours = {"club": club, "access": "club"}
    planned = make_tournament(host, "Spring cup", starts_at=now + 2 * week, **ours)
    make_tournament(host, "Winter league", status="running", paused=True, **ours)
    make_tournament(host, "Friday cup", status="cancelled", starts_at=now + week, ended_at=now, **ours)
    for number in range(1, 8):
        past = make_tournament(host, f"Evening {number}", status="over", ended_at=now - number * week, **ours)
        past.entries.create(user=host, rank=1)
    return club.get_absolute_url(), club.invitation_path, planned.id


def test_an_invitee_looks_around_joins_and_finds_the_events(site, visit):
    path, invitation, _ = site.call(make_club_with_events, fresh_name("astrid"))
    page = visit(invitation, name=fresh_name("bjorn"))
    link(page, "Look at the club’s page").click()
    expect(page.locator("#club-events")).to_contain_text("Members may see more")
    check_page(page, "club-invitee")
    button(page, "Join the club").click()
    badges = ["Under way", "Open for entries", "Cancelled", *["Over"] * 5]
    expect(page.locator("#club-events .badge")).to_have_text(badges)
    check_page(page, "club-events")
    assert page.locator("#online").bounding_box()["height"] < 200
    link(page, "All past events").click()
    expect(page.locator(".event-rows li")).to_have_count(8)
    check_page(page, "club-past-events")
    page.set_viewport_size(PHONE)
    page.goto(path)
    expect(page.locator("#club-standings")).to_be_hidden()


def test_a_phone_shows_ones_events_on_the_first_screen(site, visit):
    site.call(make_club_with_events, host := fresh_name("astrid"))
    page = visit("/", name=host, viewport=PHONE, **TOUCH)
    expect(page.locator("#your-events")).to_be_in_viewport(ratio=1)


def test_an_operator_cancels_a_tournament_from_its_page(site, visit):
    *_, planned = site.call(make_club_with_events, fresh_name("astrid"))
    staff = {"is_staff": True, "is_superuser": True}
    page = visit(
        f"/admin/tournaments/tournament/{planned}/change/", name=fresh_name("odin"), user_fields=staff
    )
    button(page, "Cancel the tournament…").click()
    page.get_by_label("Reason").fill("The hall is shut.")
    button(page, "Cancel the tournament").click()
    expect(page.locator(".messagelist")).to_contain_text("Cancelled: 1.")
    page.goto(f"/tournaments/{planned}/")
    expect(page.locator("main")).to_contain_text("The hall is shut.")
