"""The host's choices in the waiting room, and the offer of a rematch on the result screen."""

import zxingcpp
from playwright.sync_api import expect

from games.models import Match
from tests.browser.pages import assert_accessible, check_page, screenshot
from tests.browser.shell import button, expect_status, link, seat_two
from tests.harness.players import Player, fresh_name
from tests.harness.prepared import make_user
from tests.ladder import factories

SMALL_PHONE = {"width": 360, "height": 560}
GREY_PIXELS = """async (image) => {
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0, image.width, image.height);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  return [image.width, [...data].filter((_, index) => index % 4 === 0)];
}"""


def read_qr_code(image):
    size, pixels = image.evaluate(GREY_PIXELS)
    return zxingcpp.read_barcode(memoryview(bytes(pixels)).cast("B", (size, size))).text


def test_the_host_decides_on_a_declined_seat_and_starts_without_a_friend(site, visit):
    host, bjorn, carl = (Player(site, fresh_name(stem)) for stem in ("astrid", "bjorn", "carl"))
    table = host.post("matches/", game="catan", seats=["me", f"@{bjorn.name}", "bot:easy", "open"])
    route = f"matches/{table['id']}/"
    page = visit(f"/{route}", name=host.name)
    assert read_qr_code(page.get_by_alt_text("QR code of the link")) == page.url
    bjorn.post(route + "leave/")
    expect(page.locator(".waiting-news")).to_have_text(f"{bjorn.name} declined the invitation.")
    check_page(page, "held-seat")
    page.set_viewport_size(SMALL_PHONE)
    screenshot(page, "held-seat-small")
    button(page, "Decide: Seat 2").click()
    page.get_by_label("Name of the player in seat 2").fill(carl.name)
    assert_accessible(page)
    screenshot(page, "held-seat-choice")
    page.keyboard.press("Enter")
    expect(page.locator("#waiting-seats")).to_contain_text(carl.name)

    invited = visit(f"/{route}", name=carl.name)
    expect(button(invited, "Accept")).to_be_visible()
    button(page, "Easy bot").click()
    expect(page.locator("legend")).to_have_text(f"Or play with bots in place of {carl.name}")
    button(page, "Hard bot").click()
    question = page.get_by_role("dialog")
    expect(question).to_contain_text(f"{carl.name} has not answered yet.")
    screenshot(page, "bots-question")
    button(question, "Go back").click()
    button(page, "Start with 3 players").click()
    button(question, "Start with 3 players").click()
    expect_status(page, "running")
    expect(page.locator("#seats > li")).to_have_count(3)
    expect(invited.locator(".toasts")).to_contain_text(f"{host.name} started the match without you.")


def test_the_result_screen_follows_the_offer_of_a_rematch(site, visit):
    address, astrid, bjorn = seat_two(site)
    bjorn.post(f"{address[1:]}resign/")
    page = visit(address, name=astrid.name)
    result, status = page.get_by_role("dialog"), page.locator(".rematch-status")
    expect(button(result, "Rematch")).to_be_visible()
    offer = bjorn.post(f"{address[1:]}rematch/")["id"]
    expect(status).to_have_text(f"{bjorn.name} offers a rematch.")
    check_page(page, "rematch-offered")
    bjorn.post(f"matches/{offer}/leave/")
    expect(status).to_have_text(f"{bjorn.name} withdrew the offer of a rematch.")
    expect(button(result, "Rematch")).to_be_visible()

    offer = bjorn.post(f"{address[1:]}rematch/")["id"]
    waiting = visit(f"/matches/{offer}/", name=bjorn.name)
    button(result, "Decline").click()
    expect(waiting.locator(".waiting-news")).to_have_text(f"{astrid.name} declined the rematch.")
    screenshot(waiting, "rematch-declined")
    expect(page.locator(".toasts .message")).to_have_count(0)

    # A toast about another table can be used while the result is open, and outlives it.
    other = bjorn.post("matches/", game="ravens", seats=["me", f"@{astrid.name}"])["id"]
    link(result, "Have a look").click(trial=True)
    page.keyboard.press("Escape")
    expect(result).to_have_count(0)
    link(page, "Have a look").click()
    expect(page).to_have_url(f"/matches/{other}/")


def win_too_often(winner, loser):
    players = make_user(winner), make_user(loser)
    last = factories.begin(*players)
    Match.objects.filter(pk=last.id).update(disabled_features="rematch")
    for _ in range(5):
        factories.result(*players)
    return factories.finish(last, *players).id, factories.rating_of(players[0])[0]


def test_the_result_has_the_true_rating_and_the_reason_for_no_change(site, visit):
    match_id, rating = site.call(win_too_often, name := fresh_name("astrid"), fresh_name("bjorn"))
    page = visit(f"/matches/{match_id}/", name=name)
    result = page.get_by_role("dialog")
    expect(result.locator(".winner .rating-change")).to_have_text(f"{rating}? ±0")
    expect(page.locator("#seats")).to_contain_text(f"{rating}?")
    expect(result).to_contain_text("further wins are not rated")
    expect(link(result, "Back to the hall")).to_be_visible()
    expect(button(result, "Rematch")).to_have_count(0)
    check_page(page, "result-no-change")
