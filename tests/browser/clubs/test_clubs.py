"""An organiser at a desk and a member on a phone, each seeing what the other does."""

from playwright.sync_api import expect

from clubs import editing, joining, store
from tests.browser.pages import PHONE, TOUCH, assert_accessible, check_page, screenshot
from tests.browser.shell import assert_fits, button, expect_status, link
from tests.harness.players import fresh_name
from tests.harness.prepared import PASSWORD, make_user
from tests.ladder.factories import rated


def make_club(organiser, name, members):
    """The path of a club whose members have ratings."""
    text = "Wir spielen jeden Dienstag ab acht.\n\nNeue sind willkommen."
    club = editing.create_club(user=make_user(organiser), name=name, description=text)
    for number, member in enumerate(members):
        user = rated(
            member, 1700 - 37 * number, games=12 - number, ladder="catan" if number % 3 else "ravens"
        )
        joining.join(club_id=club.id, user=user, key=club.key)
    return club.get_absolute_url()


def check_phone(page, name):
    assert_accessible(page)
    assert_fits(page, upright=False)
    screenshot(page, f"{name}-phone")


def confirm(page, label):
    button(page, label).click()
    button(page.get_by_role("dialog"), label).click()


def test_a_newcomer_joins_by_the_link_plays_and_is_removed(visit):
    host, friend = fresh_name("astrid"), fresh_name("bjorn")
    organiser = visit("/clubs/", name=host)
    check_page(organiser, "clubs")
    link(organiser, "Create a club").click()
    organiser.get_by_label("Name of the club").fill("Fjord Folk")
    organiser.get_by_label("Description").fill("We meet on Tuesdays at eight.\nBeginners are welcome.")
    check_page(organiser, "club-new")
    button(organiser, "Create the club").dblclick()

    member = visit(organiser.get_by_label("Invitation link").input_value(), viewport=PHONE, **TOUCH)
    check_phone(member, "club-invitation")
    link(member, "Sign up to join").tap()
    for field, text in (("username", friend), ("password1", PASSWORD), ("password2", PASSWORD)):
        member.fill(f"[name={field}]", text)
    member.press("[name=password2]", "Enter")
    button(member, "Join the club").tap()
    expect(member.locator("#no-tables")).to_be_visible()
    expect(organiser.locator(".toasts")).to_contain_text(f"{friend} joined “Fjord Folk”")
    expect(organiser.locator(".person")).to_contain_text([host, friend])

    members_page = organiser.url
    link(organiser.locator("#club-head"), "New table").click()
    expect(organiser.get_by_label("Who may join").locator(":checked")).to_have_text("Members of Fjord Folk")
    expect(organiser.get_by_label("Show in the lobby")).to_be_hidden()
    check_page(organiser, "club-new-table")
    button(organiser, "Open the table").click()
    expect_status(organiser, "open")
    stranger = visit(organiser.url)
    expect(stranger.locator("#waiting-room")).to_contain_text("For members only: Fjord Folk")
    expect(link(stranger.locator("#waiting-room"), "Back to the hall")).to_be_visible()
    check_page(stranger, "club-table-stranger")
    expect(member.locator("#club-tables")).to_contain_text(host)
    club_page = member.url
    check_phone(member, "club-member")
    button(member.locator("#club-tables"), "Join").tap()
    expect_status(member, "running")

    member.goto(club_page)
    organiser.goto(members_page)
    confirm(organiser, "Remove")
    expect(member.locator("#club-head")).to_contain_text("You were removed from this club.")
    link(organiser, "Edit").click()
    check_page(organiser, "club-edit")
    confirm(organiser, "Delete the club")
    expect(member.get_by_role("heading", name="There is no such club")).to_be_visible()


def test_an_application_is_approved_by_keyboard_in_german_and_in_the_dark(site, visit):
    host, friend = fresh_name("astrid"), fresh_name("bjorn")
    members = [fresh_name(stem) for stem in ("carl", "dagny", "eira", "freya", "gudrun", "hakon")]
    path = site.call(make_club, host, "Spieleverein Würfelglück an der Weser", members)
    organiser = visit(f"{path}members/", name=host, locale="de-DE", color_scheme="dark")
    applicant = visit("/clubs/?q=WÜRFEL", name=friend)
    applicant.locator(".club-card a").click()
    button(applicant, "Ask to join").click()
    expect(button(applicant, "Withdraw the request")).to_be_visible()
    check_page(applicant, "club-applicant")

    approve = button(organiser, "Aufnehmen")
    approve.focus()
    check_page(organiser, "club-members-de")
    site.call(rename, path, "Würfelglück")
    expect(organiser.get_by_role("heading", level=1)).to_have_text("Würfelglück")
    expect(approve).to_be_focused()
    organiser.keyboard.press("Enter")
    expect(link(applicant.locator("#club-head"), "New table")).to_be_visible()
    for name, address in (("club", path), ("standings", f"{path}standings/catan/"), ("clubs", "/clubs/")):
        organiser.goto(address)
        check_page(organiser, f"{name}-de")


def rename(path, name):
    club = store.load(path.split("/")[-2])
    club.name = name
    club.save()
