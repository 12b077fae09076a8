"""Organising and playing a tournament, by clicking."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE, TOUCH, assert_accessible, check_page, screenshot
from tests.browser.ravens.player import RavensPlayer, play_to_the_end
from tests.browser.shell import button, link, match_on, run_down_the_clock
from tests.harness.players import Player, fresh_name
from tests.harness.processes import wait_for


def in_dialog(page, name):
    return page.locator("dialog[open]").get_by_role("button", name=name, exact=True)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def assert_can_change_plans(organiser, player, wall, name):
    organiser.reload()
    button(organiser, "Show all 30").tap()
    for label, sentence in (("Mark as away", "You were away"), ("Mark as back", "You are in.")):
        button(organiser.locator("#standings-panel"), name).tap()
        screenshot(organiser, "tournament-attendance-phone")
        in_dialog(organiser, label).tap()
        expect(player.locator("#own-entry")).to_contain_text(sentence)

    button(organiser, "Edit").tap()
    organiser.get_by_label("Time limit (minutes)").fill("40")
    organiser.get_by_label("Rounds", exact=True).fill("1")
    organiser.get_by_label("Final table").uncheck()
    screenshot(organiser, "tournament-edit-phone")
    in_dialog(organiser, "Save").tap()
    button(organiser.get_by_role("dialog", name="End the tournament early?"), "Go back").tap()
    organiser.get_by_label("Rounds", exact=True).fill("2")
    organiser.get_by_label("Final table").check()
    in_dialog(organiser, "Save").tap()
    expect(player.locator("#time-limit")).to_contain_text("After 40 min")

    button(organiser, "Announce").tap()
    organiser.get_by_label("Announcement").fill("Pizza is here.\n" * 33)
    in_dialog(organiser, "Send").tap()
    expect(wall.locator("#announcement")).to_contain_text("Pizza")
    screenshot(wall, "tournament-projector-announcement")
    button(organiser, "Announce").tap()
    in_dialog(organiser, "Take the last one down").tap()
    expect(wall.locator("#announcement")).to_be_empty()
    organiser.reload()


def test_an_organiser_and_a_guest_on_a_phone_play_a_tournament_to_its_podium(visit):
    olga, nickname = fresh_name("olga"), fresh_name("Finn")
    desk = visit("/tournaments/", name=olga)
    link(desk, "New tournament").click()
    desk.get_by_label("Name", exact=True).fill("Yule <b>cup</b>")
    desk.get_by_label("Description").fill("Two rounds by the fire.\nBring your own mead.")
    desk.get_by_label("Rounds", exact=True).fill("2")
    desk.get_by_label("Start time").fill("2001-01-01T19:00")
    desk.get_by_label("I play too").check()
    button(desk, "Create the tournament").click()
    expect(desk.get_by_role("alert")).to_have_text("The start time has already passed.")
    desk.get_by_label("Start time").fill("")
    check_page(desk, "tournament-new")
    button(desk, "Create the tournament").dblclick()
    expect(desk.locator("#phase")).to_contain_text("It needs 1 more player.")
    address = desk.url
    assert len(desk.request.get("/api/v1/tournaments/?mine=true").json()["results"]) == 1
    wall = visit(f"{address}projector/")

    phone = visit("/", viewport=PHONE, **TOUCH)
    screenshot(phone, "tournament-front-phone")
    phone.get_by_text("Yule <b>cup</b>").tap()
    phone.get_by_label("Your nickname").fill(nickname)
    desk.fill("#chat-text", "Welcome!")
    desk.press("#chat-text", "Enter")
    expect(phone.locator("#chat")).to_contain_text("Welcome!")
    screenshot(phone, "tournament-visitor-phone")
    with phone.expect_navigation():
        button(phone, "Enter as a guest").tap()
    for page in (desk, wall):
        expect(page.locator("#standings-panel")).to_contain_text(nickname)
    screenshot(wall, "tournament-projector-open")
    check_page(desk, "tournament-open")

    phone.goto("/rules/ravens/")
    button(desk, "Start").click()
    in_dialog(desk, "Start").click()
    expect(phone.locator(".toasts")).to_contain_text("Round 1 of “Yule <b>cup</b>” is about to begin.")
    expect(desk.get_by_role("timer")).to_be_visible()
    screenshot(desk, "tournament-countdown")
    for page in (desk, phone):
        link(page, "Go to the table").click()
        match_on(page)
    expect(wall.locator("#rounds")).to_contain_text("Playing")
    play_to_the_end(RavensPlayer(desk), RavensPlayer(phone))

    # The organiser goes back and shortens the break. The guest is called from the result screen.
    link(desk, "Back to the tournament").click()
    button(desk, "Announce").click()
    desk.get_by_label("Announcement").fill("Last round!")
    in_dialog(desk, "Send").click()
    expect(phone.locator(".toasts")).to_contain_text("Last round!")
    button(desk, "Shorten the break").click()
    in_dialog(desk, "Shorten the break").click()
    expect(phone.locator("dialog.match-ready")).to_contain_text("Your tournament match is ready.")
    link(phone, "Go to the table").tap()
    link(desk, "Go to the table").click()
    assert desk.request.post(
        f"/api/v1/matches/{match_on(desk)['id']}/resign/",
        headers={"X-CSRFToken": next(c["value"] for c in desk.context.cookies() if c["name"] == "csrftoken")},
    ).ok
    link(phone, "Back to the tournament").tap()
    for page in (phone, wall):
        expect(page.locator(".podium .rank-1")).to_contain_text(nickname)
    expect(phone.locator("#own-entry")).to_have_text("You finished at rank 1 of 2.")
    expect(wall.locator("#announcement")).to_be_empty()
    assert fits(phone)
    assert_accessible(wall)
    phone.goto(f"/players/{nickname}/")
    expect(phone.locator(".honours")).to_contain_text("Rank 1 of 2")


def test_an_organiser_on_a_phone_runs_a_large_field_of_catan(visit, site):
    organiser = Player(site, fresh_name("olga"))
    settings = {"game": "catan", "clock": {"move": 600}, "rounds": 2, "final": True, "round_minutes": 75}
    cup = organiser.post("tournaments/", name="The midwinter Catan evening", break_seconds=5, **settings)[
        "id"
    ]
    route = f"tournaments/{cup}/"
    stems = ("Astrid", "Bjørn", "Wilhelmina_von_Nord", "小明", "Dagny")
    players = {one.name: one for one in (Player(site, fresh_name(stems[n % 5])) for n in range(30))}
    for player in players.values():
        player.post(f"{route}join/")
    phone = visit(f"/{route}", name=organiser.name, viewport=PHONE, **TOUCH)
    wall = visit(f"/{route}projector/", viewport={"width": 1920, "height": 1080}, color_scheme="dark")
    button(phone, "Start").tap()
    in_dialog(phone, "Start").tap()
    button(phone, "Hold the next round").tap()
    expect(wall.locator("#phase")).to_contain_text("has paused")
    button(phone, "End the pause").tap()

    def tables(number):
        return wait_for(lambda: organiser.get(route)["rounds"][number - 1 :], "the round")[0]["tables"]

    def finish(some):
        for table in some:
            staying = [
                seat["name"]
                for seat in organiser.get(f"matches/{table['match']}/")["seats"]
                if not seat["left"]
            ]
            for name in staying[1:]:
                players[name].post(f"matches/{table['match']}/resign/")

    first = tables(1)
    absent = first[0]["players"][0]["name"]
    late = visit(f"/{route}", name=absent)
    expect(link(late, "Go to the table")).to_be_visible()
    site.call(run_down_the_clock, first[0]["match"], 0)
    expect(late.locator("dialog[open]")).to_have_count(0)
    expect(late.locator("#own-entry")).to_contain_text("You were away")
    screenshot(late, "tournament-paused")
    button(late, "I am back").click()
    expect(late.locator("#own-entry")).to_contain_text("You are in.")
    assert_can_change_plans(phone, late, wall, absent)
    finish(first[1:])

    winner, *_, last = (player["name"] for player in first[1]["players"])
    expect(phone.locator("#phase")).to_contain_text("1 table is still playing.")
    button(phone.locator(".table-card").nth(1), "Correct").tap()
    for name, place, points in ((winner, 2, 8), (last, 1, 10)):
        phone.get_by_label(f"Place of {name}").fill(str(place))
        phone.get_by_label(f"Points of {name}").fill(str(points))
    phone.get_by_label("Reason").fill("The wifi failed.")
    screenshot(phone, "tournament-correction-phone")
    in_dialog(phone, "Correct the result").tap()
    expect(late.locator("#log")).to_contain_text("The wifi failed.")
    button(phone.locator("#standings-panel"), last).tap()
    expect(phone.locator("dialog[open]")).to_contain_text(
        re.compile(f"{last} has as many wins as .* more points: 10 to 0")
    )
    screenshot(phone, "tournament-player-phone")
    assert_accessible(phone)
    in_dialog(phone, "Remove").tap()
    in_dialog(phone, "Remove").tap()
    button(phone, "Show all 30").tap()
    expect(phone.locator(".event-standings tbody tr").last).to_contain_text(last)
    button(phone, "Readmit").tap()
    expect(phone.locator(".event-standings tbody tr").first).to_contain_text(last)
    assert fits(phone)
    screenshot(phone, "tournament-organiser-phone")
    check_page(late, "tournament-running")

    # The wall shows a page at a time, and cuts nothing off.
    expect(wall.locator("#standings-panel h2")).to_contain_text("2/")
    assert wall.evaluate(
        "[...document.querySelectorAll('.panel')].every((p) => p.scrollHeight <= p.clientHeight)"
    )
    screenshot(wall, "tournament-projector")
    late.close()
    finish(first[:1])
    finish(tables(2))
    finish(tables(3))
    expect(phone.locator(".podium li")).to_have_count(3)
    expect(wall.locator(".podium li")).to_have_count(3)
    screenshot(wall, "tournament-projector-over")
    check_page(visit(f"/{route}", name=absent), "tournament-over")
    with phone.expect_download() as download:
        link(phone, "Results as CSV").tap()
    assert len(download.value.path().read_text().splitlines()) == 31


def test_a_no_show_is_taken_back_and_a_lot_for_the_final_is_explained(visit, site):
    organiser = Player(site, fresh_name("olga"))
    settings = {"game": "ravens", "clock": "daily", "rounds": 1, "final": True}
    route = f"tournaments/{organiser.post('tournaments/', name='Lots', **settings)['id']}/"
    players = {one.name: one for one in (Player(site) for _ in range(6))}
    for player in players.values():
        player.post(f"{route}join/")
    organiser.post(f"{route}start/")

    def tables(number):
        return wait_for(lambda: organiser.get(route)["rounds"][number - 1 :], "the round")[0]["tables"]

    def resign(table):
        players[table["players"][0]["name"]].post(f"matches/{table['match']}/resign/")

    first = tables(1)
    seated = visit(f"/matches/{first[0]['match']}/", name=first[0]["players"][1]["name"], viewport=PHONE)
    match_on(seated)
    organiser.post(f"{route}announce/", text="Pizza")
    toast = seated.locator(".toasts .message", has_text="Pizza")
    expect(toast.locator("a, button")).to_have_count(1)
    expect(button(toast, "Dismiss")).to_be_visible()
    seated.close()
    site.call(run_down_the_clock, first[0]["match"], 0)
    for table in first[1:]:
        resign(table)
    resign(tables(2)[0])
    standings = wait_for(lambda: (shown := organiser.get(route))["ended_at"] and shown, "the end")[
        "standings"
    ]

    phone = visit(f"/{route}", name=organiser.name, viewport=PHONE, **TOUCH)
    button(phone.locator("#standings-panel"), standings[2]["name"]).tap()
    names = ".+".join(line["name"] for line in standings[:3])
    expect(phone.locator("dialog[open]")).to_contain_text(re.compile(f"{names} were level before the final."))
    screenshot(phone, "tournament-lot-phone")
    phone.keyboard.press("Escape")

    absent = first[0]["players"][0]["name"]
    button(phone.locator("#rounds"), "Round 1").tap()
    button(phone.locator(".table-card").first, "Correct").tap()
    phone.get_by_label(f"{absent} came after all").check()
    phone.get_by_label("Reason").fill("They played with real cards.")
    screenshot(phone, "tournament-came-phone")
    in_dialog(phone, "Correct the result").tap()
    expect(phone.locator("#log")).to_contain_text(f"{absent} came after all")
    expect(phone.locator(".table-card").first).not_to_contain_text("Did not come")
