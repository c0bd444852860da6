"""The daily labyrinth from day to day, the ladder, and the review."""

import re

from playwright.sync_api import expect

from tests.support.browser import another_tab, assert_accessible, assert_fits, run_module
from tests.support.habit import let_a_bot_play, moment
from tests.support.playing import (
    button,
    confirm,
    corridor,
    expect_toast,
    game_id,
    give_order,
    join,
    seat_link,
    status,
)
from tests.support.server import Game
from tests.support.timed import TimedServer


def key_of(page):
    return run_module(page, "storage/person.js", "({myKey}) => myKey()")


def let_a_bot_finish(page, client):
    expect(status(page)).to_be_visible()
    return let_a_bot_play(Game(client, game_id(page)), key_of(page))


def link(page, name):
    return page.get_by_role("link", name=name)


def test_the_daily_from_day_to_day(tmp_path, new_page):
    with TimedServer(tmp_path, moment(10)) as server, server.client() as client:
        page = new_page(server.url, phone=True)
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        for day, streak in ((10, "1 day in a row"), (11, "2 days in a row")):
            server.set_clock(moment(day))
            page.goto(server.url)
            page.get_by_role("button", name=re.compile("^Daily labyrinth")).click()
            join(page, "Ann")
            moves = let_a_bot_finish(page, client)["you"]["result"]["moves"]
            expect(page.locator(".daily-standing")).to_have_text(f"Place 1 of 1 so far · 🔥 {streak}")
        expect(page.get_by_role("region", name="Review")).to_contain_text("By what you knew at the time")
        expect(page.get_by_text("The next one comes")).to_be_visible()
        expect(page.locator(".figures")).not_to_contain_text("—")
        button(page, "Copy my result").click()
        expect_toast(page, "Copied")
        title, result, *rest = page.evaluate("navigator.clipboard.readText()").splitlines()
        assert (title, rest) == ("Daily labyrinth · Mar 11", [f"🔥 {streak}", f"{server.url}/daily"])
        assert re.findall(r"\d+", result) == [str(moves)]
        race = page.url

        link(page, "Streak and archive").click()
        rows, streaks = page.locator(".day"), page.locator(".streaks dd")
        expect(rows.first).to_contain_text(re.compile(rf"Today{moves} moves · par \d+ · place 1 of 1"))
        expect(streaks).to_have_text(["2", "2"])
        assert_accessible(page)
        assert_fits(page)

        # A day is missed while the tab lies open, and playing it later does not mend the streak.
        server.set_clock(moment(13))
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(streaks).to_have_text(["0", "2"])
        button(page, "Play Mar 12").click()
        let_a_bot_finish(page, client)
        link(page, "Streak and archive").click()
        expect(rows.nth(1)).to_contain_text("practice")
        expect(streaks).to_have_text(["0", "2"])
        button(page, "Earlier days").click()
        expect(rows).to_have_count(28)
        page.goto(race)
        link(page, "Today's labyrinth").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Daily labyrinth · Mar 13")


def test_the_ladder_in_two_tabs_and_through_a_cut(server, client, new_page):
    page = new_page(server.url, phone=True)
    link(page, "The ladder").click()
    page.get_by_role("button", name="First steps").click()
    expect(page.locator(".level-idea")).to_contain_text("never walk a dead end twice")
    let_a_bot_finish(page, client)
    expect(page.get_by_role("img", name="Stars: 3 of 3")).to_be_visible()
    button(page, "Next level").click()
    expect(page.locator(".level-idea")).to_contain_text("The compass")
    give_order(page, "resign")
    confirm(page, "Resign")
    expect(button(page, "Try again")).to_be_visible()
    expect(button(page, "Next level")).to_have_count(0)
    link(page, "All levels").click()
    expect(page.get_by_text("Stars: 3 of")).to_be_visible()
    expect(page.locator(".rung-next")).to_contain_text("The compass")
    assert_accessible(page)

    page.get_by_role("button", name="The ring and the volcano").click()
    let_a_bot_finish(page, client)
    tab = another_tab(page)
    for one in (tab, page):
        expect(one.get_by_role("group", name="What shape is this world?")).to_be_visible()
        expect(one.locator(".replay")).to_have_count(0)
    assert_accessible(tab)
    tab.get_by_label("A torus").check()
    tab.context.set_offline(True)
    button(tab, "Answer").click()
    expect(tab.locator("form").get_by_role("alert")).to_be_visible()
    expect(tab.get_by_label("A torus")).to_be_checked()
    tab.context.set_offline(False)
    button(tab, "Answer").click()
    for one in (tab, page):
        expect(one.get_by_text("Not quite. A plane")).to_be_visible()
    expect(tab.locator(".replay")).to_be_visible()


def test_a_moment_is_one_tap_away_and_only_for_its_walker(server, client, new_page):
    game = client.make("treasure", map=corridor("x     o"), mode="solo", name="Ann")
    for text in ("e", "e", "e", "w", "w", "e", "e", "3e"):
        game.order(game.token, text)
    page = new_page(seat_link(server, game), phone=True)
    review, caption = page.get_by_role("region", name="Review"), page.locator(".note.moment")
    expect(review).to_contain_text("you made one mistake")
    page.get_by_role("button", name="Step 4–7: You took 4 steps").click()
    expect(page.get_by_text("Step 7 of 10")).to_be_visible()
    expect(caption).to_contain_text("ended where you began")
    assert_accessible(page)
    review.get_by_text("The moment that cost most").click()
    review.get_by_role("link", name="Step 4–7").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Replay")
    expect(caption).to_be_visible()

    stranger = new_page(page.url)
    expect(stranger.get_by_text("Step 7 of 10")).to_be_visible()
    expect(stranger.locator(".moment-marks, .note.moment")).to_have_count(0)
