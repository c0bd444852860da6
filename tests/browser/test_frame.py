"""What every screen shares: Back, toasts, and loading through cuts and proxies."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.browser import another_tab, assert_accessible, assert_fits
from tests.support.network import fail_with, intercept
from tests.support.playing import RING_MAP, button, confirm, corridor, expect_toast, seat_link, status
from tests.support.proxy import buffering_proxy
from tests.support.server import Game, ok, wait_until
from tests.support.short_games import begin_band, win_band


def fail_for_now(page, pattern):
    """With a status that is not tried again at once, so that the failure shows without delay."""
    intercept(page, pattern, fail_with(429, json={"detail": "Not just now."}))


def mend(page, pattern):
    page.unroute(pattern)
    page.evaluate("dispatchEvent(new Event('online'))")


def test_back_closes_dialogs_one_by_one_and_only_then_leaves(server, client, new_page):
    game = client.make("ring", map=RING_MAP)
    game.join("Ann")
    page = new_page(server.url)
    page.goto(f"{server.url}/g/{game.id}#host={game.host}")
    button(page, "Reports and powers: Ann").click()
    confirm(page, "Remove")
    dialogs = page.get_by_role("dialog")
    for count in (2, 1):
        expect(dialogs).to_have_count(count)
        page.wait_for_function("() => history.state?.over")
        page.go_back()
    expect(dialogs).to_have_count(0)
    assert page.url == f"{server.url}/g/{game.id}"
    assert not game.view()["players"][0]["left"]

    for _ in range(2):
        button(page, "Rules").click()
        confirm(page, "Close")
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{server.url}/")


def test_the_rules_have_contents_and_back_returns_to_the_game(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP)
    page = new_page(seat_link(server, game), phone=True)
    button(page, "Rules").tap()
    contents = page.get_by_role("navigation", name="Contents")
    expect(contents).to_be_in_viewport()
    assert_accessible(page)
    button(contents, "Programs").tap()
    expect(page.get_by_role("heading", name="Programs")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(status(page)).to_be_in_viewport()


def test_a_long_announcement_leaves_the_phone_usable_and_can_be_read_and_closed(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP)
    page = new_page(phone=True)
    page.clock.install()
    page.goto(seat_link(server, game))
    toast = page.locator(".toast")
    game.command("announce", text="Tea\n" * 500)
    assert toast.bounding_box()["height"] < page.viewport_size["height"] / 5
    page.clock.fast_forward(13_000)
    expect(toast).to_have_count(0, timeout=5000)

    game.command("announce", text="Tea at five. " * 150)
    button(page, "Read it all").tap()
    page.clock.fast_forward(13_000)
    expect(toast).to_be_in_viewport(ratio=1)
    assert_fits(page)
    button(page, "Hide the message").tap()
    expect(toast).to_have_count(0)


def test_a_tab_in_the_background_does_not_use_up_an_announcement(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP)
    behind = new_page(seat_link(server, game))
    front = another_tab(behind, seat_link(server, game))
    for tab in (behind, front):
        expect(status(tab)).to_be_visible()
    fail_for_now(front, "**/notices?*")
    game.command("announce", text="Tea at five")
    expect_toast(behind, "Tea at five")
    mend(front, "**/notices?*")
    expect_toast(front, "Tea at five")


def test_a_daily_has_its_date_in_any_time_zone(server, client, browser):
    daily = Game(client, ok(client.post("/api/daily"))["id"])
    day = datetime.fromtimestamp(daily.view()["created_at"], UTC)
    with browser.new_context(locale="en", timezone_id="America/Los_Angeles") as context:
        page = context.new_page()
        page.goto(f"{server.url}/g/{daily.id}")
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Daily labyrinth · {day:%b} {day.day}")


def test_each_part_of_a_replay_loads_by_itself_after_a_failure(server, client, new_page):
    game, ann, bob = begin_band(client)
    win_band(game, ann, bob)
    page = new_page()
    parts = [f"**{game.path}", "**/replay/notebook?*"]
    for pattern in parts:
        fail_for_now(page, pattern)
    page.goto(f"{server.url}/g/{game.id}/replay")
    for where, pattern in zip(("main", ".replay-notebook"), parts, strict=True):
        expect(page.locator(where).get_by_role("alert")).to_have_text("Not just now.")
        mend(page, pattern)
    expect(page.locator(".replay-notebook .you")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_seat_and_its_news_load_by_themselves_after_a_failure(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP, start_players=1)
    game.order(game.token, "wait")
    game.command("announce", text="Tea at five")
    page = new_page()
    for pattern in ("**/reports?*", "**/notices?*"):
        fail_for_now(page, pattern)
    page.goto(seat_link(server, game))
    expect(page.get_by_role("alert")).to_have_text("Not just now.")
    with page.expect_response("**/notices?*"):
        mend(page, "**/reports?*")
    mend(page, "**/notices?*")
    expect(page.locator(".toast")).to_contain_text("Tea at five")


def test_a_screen_opened_during_a_cut_comes_when_the_cut_ends(server, browser):
    with browser.new_context(locale="en") as context:
        page = context.new_page()
        page.goto(server.url)
        rules = page.get_by_role("link", name="Rules").first
        rules.wait_for()
        context.set_offline(True)
        with page.expect_event("requestfailed", lambda request: request.url.endswith("/api/site")):
            rules.click()
        expect(page.get_by_role("alert")).to_contain_text("does not answer")
        context.set_offline(False)
        expect(page.get_by_role("heading", name="How to play")).to_be_visible()


def test_reports_keep_coming_after_a_buffering_proxy_lets_a_stream_go(server, client, new_page):
    game = client.make("treasure", mode="solo", name="Ann", map=corridor("x   o"))
    with buffering_proxy(server.port) as proxy:
        page = new_page(seat_link(proxy, game))
        for moves in (1, 2, 3):
            # The page's next stream shows that it has read all of the one before.
            wait_until(lambda count=moves: len(proxy.streams) >= count, "a stream that is held back")
            game.order(game.token, "east")
            expect(page.get_by_title(f"Moves: {moves}")).to_be_visible()
            proxy.flush()
        page.close()
