"""Guests' nicknames, the search for players, and the player card."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, check_page, screenshot
from tests.browser.shell import button, choose_from_menu, expect_status, link, seat_two
from tests.harness.players import Player, fresh_name


def test_a_guest_joins_under_a_nickname_and_changes_it(site, visit):
    host, first, second = Player(site), fresh_name("Sigrun"), fresh_name("Runa")
    address = f"/matches/{host.post('matches/', game='ravens', clock='none')['id']}/"
    hosts_page, page = visit(address, name=host.name), visit(address, viewport=PHONE)
    page.get_by_label("Your nickname").fill(host.name)
    button(page, "Join as a guest").click()
    expect(page.locator(".toasts")).to_contain_text("This name is taken.")
    screenshot(page, "nickname-join")
    page.get_by_label("Your nickname").fill(first)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(hosts_page.locator(".seat-panel", has_text=first)).to_contain_text("Guest")
    expect_status(page, "running")
    page.click("#drawer-button")
    page.click("#chat-tab")
    page.fill("#chat-text", "Z" + "".join(map(chr, range(0x300, 0x340))) + "algo, Tiếng Việt")
    page.click("#chat-send")
    expect(hosts_page.locator("#chat li")).to_contain_text(f"{first} Guest")

    other_tab = page.context.new_page()
    other_tab.goto("/settings/")
    choose_from_menu(page, "Choose a nickname")
    page.fill("#nickname", "two words")
    button(page, "Save").click()
    expect(page.locator("dialog [role=alert]")).to_contain_text("with no blanks")
    assert_accessible(page)
    screenshot(page, "nickname-dialog")
    page.fill("#nickname", second)
    button(page, "Save").click()
    expect(other_tab.locator(".account-name")).to_have_text(second)
    expect(hosts_page.locator("#chat li")).to_contain_text(f"{second} Guest")
    screenshot(hosts_page, "nickname-chat")
    hosts_page.locator("button.seat-who", has_text=second).click()
    expect(hosts_page.locator("dialog h2")).to_have_text(second)
    other_tab.goto("/accounts/signup/")
    expect(other_tab.locator("[name=username]")).to_have_value(second)


def test_a_guest_learns_that_their_nickname_is_gone(visit):
    page = visit("/friends/", name="Guest-7654321", user_fields={"is_guest": True})
    page.evaluate("localStorage.setItem('longhouse.nickname', '\"Olaf\"')")
    page.reload()
    expect(page.locator(".toasts")).to_contain_text("The nickname Olaf is no longer yours.")


def test_the_player_card_shows_and_undoes_each_relation(site, visit):
    address, astrid, bjorn = seat_two(site)
    astrid.http.put(f"relations/follow/{bjorn.name}/").raise_for_status()
    page = visit(address, name=astrid.name)
    steps = [
        (["Unfollow", "Mute", "Block"], "Mute"),
        (["Unfollow", "Unmute", "Block"], "Unfollow"),
        (["Follow", "Unmute", "Block"], "Unmute"),
        (["Follow", "Mute", "Block"], "Block"),
        (["Unblock"], "Unblock"),
    ]
    for offered, chosen in steps:
        page.locator("button.seat-who", has_text=bjorn.name).click()
        expect(page.locator(".player-choices button")).to_have_text(offered)
        button(page, chosen).click()
        expect(page.locator(".player-choices")).to_have_count(0)
    assert not any(astrid.get("me/")[title] for title in ("following", "muted", "blocked"))


def test_a_player_is_searched_for_followed_and_suggested(site, visit):
    stem = fresh_name("thora")
    names = [Player(site, f"{stem}{ending}").name for ending in ("a", "b")]
    page = visit("/friends/", name=fresh_name())
    screenshot(page, "friends-search")
    page.get_by_role("searchbox").fill(f"＠{stem}\u200b")
    button(page, "Search").click()
    expect(page.locator(".person bdi")).to_have_text(names)
    button(page, "Follow").last.click()
    expect(page.locator(".person bdi")).to_have_text(names[::-1])
    check_page(page, "player-search")
    link(page, "Challenge").first.click()
    page.locator("[data-suggest-players]").first.fill(stem)
    page.wait_for_function("() => document.activeElement.list?.options.length === 2")
    assert page.evaluate("[...document.activeElement.list.options].map((each) => each.value)") == names[::-1]
