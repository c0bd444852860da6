"""Taking and keeping a seat: with two tabs, lost answers and other people's links."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import another_tab, assert_accessible, run_module
from tests.support.network import Held, cut, fail_with, intercept
from tests.support.playing import RING_MAP, button, confirm, corridor, expect_toast, join, seat_link, status
from tests.support.server import ok, wait_until


def names_in(game):
    return [player["name"] for player in game.view()["players"]]


def link_behind(page, name):
    button(page, name).click()
    link = page.get_by_role("textbox", name=name).input_value()
    confirm(page, "Close")
    return link


def ask_to_join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()


def test_joining_in_one_tab_takes_the_other_to_the_seat(server, client, new_page):
    game = client.make("ring", map=RING_MAP)
    first = new_page(f"{server.url}/g/{game.id}")
    second = another_tab(first)
    second.get_by_label("Your name").fill("Bob")
    join(first, "Ann")
    expect(status(second)).to_have_text("Make your first move")
    assert names_in(game) == ["Ann"]


def test_two_tabs_that_join_at_once_get_one_seat(server, client, new_page):
    game = client.make("ring", map=RING_MAP)
    first = new_page(f"{server.url}/g/{game.id}")
    second = another_tab(first)
    held = Held(first, "**/players")
    ask_to_join(first, "Ann")
    slow = held.next()
    answer = slow.fetch()
    join(second, "Bob")
    slow.fulfill(response=answer)
    expect(status(first)).to_be_visible()
    assert names_in(game) == ["Ann"]


# A browser tells a tab of another's writes some time later. Here that time never comes.
HEAR_OF_NO_WRITES = """() => {
    const known = {...localStorage};
    const {setItem} = Storage.prototype;
    Storage.prototype.getItem = (name) => known[name] ?? null;
    Storage.prototype.setItem = (name, text) => setItem.call(localStorage, name, known[name] = text);
}"""


@pytest.mark.parametrize("is_the_same_game", [True, False])
def test_a_tab_that_has_not_yet_heard_of_a_new_seat_does_not_wipe_it(
    server, client, new_page, is_the_same_game
):
    game = client.make("ring", map=RING_MAP)
    opened = game if is_the_same_game else client.make("ring", map=RING_MAP)
    late = new_page(server.url)
    run_module(late, "storage/seats.js", "({keepGame}, id) => keepGame(id)", opened.id)
    late.evaluate(HEAR_OF_NO_WRITES)
    page = another_tab(late, seat_link(server, game, game.join("Ann")))
    expect(status(page)).to_be_visible()

    run_module(late, "storage/seats.js", "({keepGame}, id) => keepGame(id, {noticesSeen: 7})", opened.id)
    seen = "({myGame}, id) => myGame(id)?.noticesSeen"
    wait_until(lambda: run_module(page, "storage/seats.js", seen, opened.id) == 7)
    assert run_module(page, "storage/seats.js", "({myGame}, id) => myGame(id)?.token", game.id)


@pytest.mark.parametrize("has_key", [True, False])
def test_the_last_seat_is_found_again_after_a_lost_answer_and_a_reload(server, client, new_page, has_key):
    duel = client.make("treasure", mode="duel", name="Ann")
    page = new_page(f"{server.url}/g/{duel.id}")
    if not has_key:
        intercept(page, "**/api/people", cut)
    held = Held(page, "**/players")
    ask_to_join(page, "Bob")
    held.next().fetch()
    page.reload()
    held.end()
    if not has_key:
        ask_to_join(page, "Robert")
    expect(status(page)).to_be_visible()
    assert names_in(duel) == ["Ann", "Bob"]


def test_a_referee_who_opens_a_players_link_stays_the_referee(server, client, new_page):
    game = client.make("ring", map=RING_MAP)
    ann = game.join("Ann")
    page = new_page(f"{server.url}/g/{game.id}#host={game.host}")
    button(page, "Referee").wait_for()
    tab = another_tab(page, seat_link(server, game, ann))
    expect_toast(tab, "You remain the referee")
    button(tab, "Game").click()
    assert link_behind(tab, "Private link") == f"{server.url}/g/{game.id}#host={game.host}"


def test_what_the_first_release_stored_opens_and_its_seat_link_has_no_host_token(server, client, new_page):
    game = client.make("ring", map=RING_MAP)
    ann = game.join("Ann")
    stored = {"version": 1, "value": [{"token": ann, "hostToken": game.host, "id": game.id, "opened": 1}]}
    page = new_page(server.url)
    page.evaluate("text => localStorage.setItem('labirint.games', text)", json.dumps(stored))
    page.goto(f"{server.url}/g/{game.id}")
    button(page, "Back to my seat").click()
    button(page, "Game").click()
    assert link_behind(page, "Private link") == seat_link(server, game, ann)
    expect(button(page, "Organiser’s link")).to_have_count(0)


def test_an_organiser_who_plays_has_one_link_for_the_seat_and_one_for_the_powers(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP)
    both = f"{seat_link(server, game)}&host={game.host}"
    page = new_page(both)
    button(page, "Game").click()
    assert link_behind(page, "Private link") == seat_link(server, game)
    assert link_behind(page, "Organiser’s link") == both


def test_changing_seats_loses_neither_and_leaves_the_other_tab_alone(server, client, new_page):
    game = client.make("treasure", name="Ann", map=corridor("x  o"))
    game.order(game.token, "east")
    anns = new_page(seat_link(server, game))
    expect(anns.get_by_title("Moves: 1")).to_be_visible()
    tab = another_tab(anns, seat_link(server, game, game.join("Bob")))
    confirm(tab, "Change seats")
    expect(tab.get_by_title("Moves: 0")).to_be_visible()
    game.order(game.token, "east")
    expect(anns.get_by_title("Moves: 2")).to_be_visible()
    tab.reload()
    button(tab, "Play as Ann").click()
    expect(tab.get_by_title("Moves: 2")).to_be_visible()
    expect(button(tab, "Play as Bob")).to_be_visible()


def test_an_entered_order_whose_answer_is_lost_plays_once(server, client, new_page):
    game = client.make("treasure", map=corridor("x   o"))
    ann = game.join("Ann")
    page = new_page(f"{server.url}/g/{game.id}#host={game.host}")
    button(page, "Reports and powers: Ann").click()
    intercept(page, "**/entered-orders", fail_with(500, done=True), times=1)
    page.get_by_label("An order for this player").fill("east")
    confirm(page, "Send the order")
    expect(page.get_by_role("alert")).to_contain_text("could not do that")
    confirm(page, "Send the order")
    expect_toast(page, "The order is entered")
    assert len([report for report in game.reports(ann) if report["step"]]) == 1


def test_my_games_follows_other_tabs_and_shows_a_rematch_on_offer(server, client, new_page):
    duel = client.make("treasure", mode="duel", name="Ann", terms="any", map=corridor("x o"))
    bob = duel.join("Bob")
    ok(duel.post("/labyrinth", bob, map=corridor("x o")))
    for token in (bob, duel.token):
        duel.order(token, "2 east")
    home = new_page(server.url)
    expect(home.get_by_role("heading", name="Open to anyone")).to_be_visible()
    expect(status(another_tab(home, seat_link(server, duel)))).to_be_visible()
    mine = home.get_by_role("region", name="My games")
    expect(mine).to_contain_text("Treasure duel · Bob")
    ok(duel.post("/rematch", bob))
    home.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    mine.get_by_role("link", name="A rematch is on offer").click()
    home.get_by_role("button", name="rematch").click()
    home.wait_for_url(f"**/g/{duel.view()['rematch']}")
    home.get_by_role("link", name="Labirint").first.click()
    expect(mine.get_by_role("link")).to_have_count(2)
    expect(mine).not_to_contain_text("on offer")
    assert_accessible(home)


def test_the_referee_is_told_that_old_links_work_and_revokes_them(server, client, new_page):
    game = client.make("ring", map=RING_MAP)
    ann = new_page(seat_link(server, game, game.join("Ann")))
    expect(status(ann)).to_be_visible()
    page = new_page(f"{server.url}/g/{game.id}#host={game.host}")
    button(page, "Reports and powers: Ann").click()
    confirm(page, "New link")
    confirm(page, "Make the link")
    intercept(page, "**/only-link", fail_with(500), times=1)
    confirm(page, "Revoke the old links")
    expect(page.get_by_role("alert")).to_contain_text("could not do that")
    expect(page.get_by_role("dialog")).to_contain_text("still work")
    confirm(page, "Revoke the old links")
    expect(page.get_by_role("dialog")).to_contain_text("no longer work")
    expect(ann.get_by_role("alert")).to_contain_text("This link has been revoked")
    ann.goto(page.get_by_role("textbox", name="New link").input_value())
    expect(status(ann)).to_have_text("Make your first move")
