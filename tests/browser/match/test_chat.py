from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, screenshot
from tests.browser.shell import SocketProxy, button, expect_version, link, seat_two
from tests.harness.players import Player

MARKUP = "<img src=x onerror=alert(1)> 你好"


def open_chat(page):
    expect_version(page, 0)
    page.click("#chat-tab")
    return page.locator("#chat")


def test_text_stays_text_and_a_phrase_arrives_in_the_readers_language(site, visit):
    address, astrid, bjorn = seat_two(site)
    writer = visit(address, name=astrid.name)
    reader = visit(address, name=bjorn.name, viewport=PHONE, locale="de-DE")
    expect_version(reader, 0)
    open_chat(writer)
    writer.fill("#chat-text", "  ")
    writer.press("#chat-text", "Enter")
    expect(writer.locator("#chat-text")).to_have_value("")
    writer.fill("#chat-text", MARKUP)
    writer.press("#chat-text", "Enter")
    expect(writer.locator("#chat-text")).to_have_value("")
    button(writer, "Good luck!").click()
    expect(writer.locator("#chat li")).to_have_count(2)

    reader.click("#drawer-button.unread")
    expect(reader.locator("#chat li")).to_have_text([f"{astrid.name} {MARKUP}", f"{astrid.name} Viel Glück!"])
    expect(reader.locator("#chat")).to_be_visible()
    assert_accessible(reader)
    screenshot(reader, "chat-drawer")
    writer.reload()
    expect(open_chat(writer).locator("li")).to_have_count(2)


def test_a_line_that_got_no_answer_is_said_once(site, visit):
    address, astrid, _ = seat_two(site)
    page, held = visit("/healthz", name=astrid.name), []
    line, box, route = SocketProxy(page), page.locator("#chat-text"), f"{address[1:]}chat/"
    page.add_init_script("AbortSignal.timeout = () => (window.lastRequest = new AbortController()).signal")
    with page.expect_response("**/chat/"):
        page.goto(address)
    lines = open_chat(page).locator("li")

    def say_and_time_out(text):
        page.route("**/chat/", lambda request: held.append(request.request.post_data_json), times=1)
        box.fill(text)
        box.press("Enter")
        line.wait_until(lambda: held)
        page.evaluate("lastRequest.abort(new DOMException('', 'TimeoutError'))")
        expect(page.locator(".toasts")).to_contain_text("did not answer in time")
        expect(page.locator("#chat-form")).not_to_have_attribute("aria-busy", "true")
        expect(box).to_have_value(text)
        return held.pop()

    astrid.post(route, **say_and_time_out("caw  caw "))
    expect(lines).to_have_count(1)
    expect(box).to_have_value("")

    line.lose_received = {"chat"}
    astrid.post(route, **say_and_time_out("caw  caw "))
    box.press("Enter")
    expect(box).to_have_value("")
    expect(lines).to_have_count(2)
    assert [message["text"] for message in astrid.get(route)["messages"]] == ["caw caw"] * 2


def test_what_spectators_said_shows_when_the_match_ends(site, visit):
    address, astrid, bjorn = seat_two(site)
    chat = open_chat(visit(address, name=astrid.name))
    Player(site).post(f"{address[1:]}chat/", text="Play the snow card")
    bjorn.post(f"{address[1:]}chat/", phrase="hello")
    expect(chat.locator("li")).to_have_text([f"{bjorn.name} Hello!"])
    bjorn.post(f"{address[1:]}resign/")
    expect(chat).to_contain_text("Play the snow card")


def test_someone_can_be_muted_blocked_and_reported_from_the_table(site, visit):
    address, astrid, bjorn = seat_two(site)
    page = visit(address, name=astrid.name)
    chat = open_chat(page)
    bjorn.post(f"{address[1:]}chat/", text="Something rude")
    button(chat, bjorn.name).click()
    button(page, "Mute").click()
    expect(chat.locator("li")).to_have_count(0)

    page.locator(".seat-who").last.click()
    with page.expect_popup() as report:
        link(page, "Report").click()
    expect(report.value.locator("main")).to_contain_text(bjorn.name)
    button(page, "Block").click()
    expect(page.locator(".toasts")).to_contain_text("is blocked")
    assert astrid.get("me/")["blocked"] == [bjorn.name]
