"""A person's key: how it is made, what is tied to it, and how it travels."""

import json

from playwright.sync_api import expect

from tests.support.browser import HOME_NETWORK_HOST, another_tab, assert_accessible, assert_fits, run_module
from tests.support.network import Held, cut, fail_with, intercept
from tests.support.playing import (
    RING_MAP,
    button,
    confirm,
    corridor,
    expect_toast,
    game_id,
    join,
    seat_link,
    status,
)
from tests.support.server import Server, ok, wait_until


def key_in(page):
    return page.evaluate("JSON.parse(localStorage.getItem('labirint.person'))?.value")


def store(page, **values):
    """In the form that every release has used."""
    for name, value in values.items():
        text = json.dumps({"version": 1, "value": value})
        page.evaluate("([name, text]) => localStorage.setItem(name, text)", [f"labirint.{name}", text])


def seats_of(client, key):
    games = ok(client.get("/api/me/games", key))["games"]
    return {game["id"]: (game["name"], game["organiser"]) for game in games}


def my_games(page):
    return page.get_by_role("region", name="My games").get_by_role("link")


def shown_link(page):
    link = page.get_by_role("textbox", name="My link").input_value()
    expect(page.get_by_role("dialog").get_by_role("img", name="QR")).to_be_visible()
    confirm(page, "Close")
    return link


def paste(page, text):
    page.get_by_label("Link or key").fill(text)
    button(page, "Open").click()


def test_what_the_first_release_stored_is_tied_but_for_seats_that_may_be_others(server, client, new_page):
    own = client.make("treasure", name="Annie", map=corridor("x o"))
    joined, refereed, borrowed = (client.make("ring", map=RING_MAP) for _ in range(3))
    games = [
        {"id": own.id, "token": own.token, "hostToken": own.host, "guided": False, "opened": 4},
        {"id": joined.id, "token": joined.join("Ann"), "noticesSeen": 1, "opened": 3},
        # That release kept a player's token when the referee opened their link.
        {"id": refereed.id, "token": refereed.join("Bob"), "hostToken": refereed.host, "opened": 2},
        {"id": "a" * 16, "token": "of-a-game-that-has-gone", "opened": 1},
    ]
    page = new_page(server.url)
    store(page, games=games, name="Ann")
    page.reload()
    expect(my_games(page)).to_have_count(4)
    page.goto(f"{seat_link(server, borrowed, borrowed.join('Carl'))}).")
    expect(status(page)).to_be_visible()
    assert key_in(page) is None

    page.goto(f"{server.url}/me,")
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    key = key_in(page)
    tied = {own.id: ("Annie", True), joined.id: ("Ann", False), refereed.id: (None, True)}
    assert seats_of(client, key) == tied
    strays = page.get_by_role("region", name="Only in this browser")
    expect(strays.get_by_role("listitem")).to_contain_text(["Carl"])
    button(page, "This is mine").click()
    expect(strays).to_have_count(0)
    assert seats_of(client, key) == tied | {borrowed.id: ("Carl", False)}


def test_one_link_brings_everything_to_another_device_and_another_address(server, client, new_page):
    race, by_post = client.make("treasure", map=corridor("x o")), client.make("ring", map=RING_MAP)
    first = new_page(f"{server.url}/g/{by_post.id}.", phone=True)
    join(first, "Ann")
    button(first, "Save").click()
    link = shown_link(first)
    expect(button(first, "Save")).to_have_count(0)
    key, bob = key_in(first), client.person()
    for token, text in ((race.join("Ann", key), "2 east"), (race.join("Bob", bob), "west, 2 east")):
        race.order(token, text)
    race.command("end")

    second = new_page(f"{link}).", phone=True)
    expect(second.get_by_label("Your name")).to_have_value("Ann")
    assert second.url == f"{server.url}/me"
    expect(second.get_by_role("region", name="Results")).to_contain_text("Escaped in 2 moves")
    expect(second.get_by_role("region", name="Against friends")).to_contain_text("You 1 : 0 Bob")
    assert_fits(second)
    assert_accessible(second)
    second.get_by_role("link", name="To the games").click()
    expect(my_games(second)).to_have_count(2)
    my_games(second).first.click()
    expect(status(second)).to_have_text("Make your first move")
    assert by_post.view()["player_count"] == 1

    # At another address the browser's storage is empty, and a game played there gets a key of its own.
    moved = server.url.replace("127.0.0.1", HOME_NETWORK_HOST)
    first.goto(moved)
    button(first, "Play").first.click()
    expect(status(first)).to_be_visible()
    solo, other_key = game_id(first), key_in(first)
    first.goto(f"{moved}/me")
    first.get_by_text("I already have a link").click()
    paste(first, link[:-5])
    expect(first.get_by_role("alert")).to_contain_text("There is no key in this text")
    paste(first, link)
    confirm(first, "Cancel")
    assert key_in(first) == other_key != key
    paste(first, link)
    confirm(first, "They are all mine")
    expect(first.get_by_label("Your name")).to_have_value("Ann")
    wait_until(lambda: set(seats_of(client, key)) == {race.id, by_post.id, solo})
    assert client.get("/api/me", other_key).status_code == 401


def test_two_tabs_that_make_a_key_at_once_are_one_person(server, client, new_page):
    games = [client.make("ring", map=RING_MAP) for _ in range(3)]
    first = new_page(f"{server.url}/g/{games[0].id}")
    second = another_tab(first, f"{server.url}/g/{games[1].id}")
    held = Held(first, "**/api/people")
    first.get_by_label("Your name").fill("Ann")
    button(first, "Join").click()
    slow = held.next()
    join(second, "Ann")
    slow.continue_()
    expect(status(first)).to_be_visible()
    assert set(seats_of(client, key_in(first))) == {games[0].id, games[1].id}

    # Each tab stored its own key before it could see the other's.
    rival = client.person()
    games[2].join("Ann", rival)
    run_module(second, "storage/person.js", "({keepKey}, key) => keepKey(key)", rival)
    second.goto(server.url)
    expect(my_games(second)).to_have_count(3)
    wait_until(lambda: len(seats_of(client, rival)) == 3)


def test_a_game_is_played_without_a_key_and_tied_when_one_can_be_had(server, client, new_page):
    game = client.make("ring", map=RING_MAP)
    page = new_page(f"{server.url}/g/{game.id}")
    intercept(page, "**/api/people", cut)
    join(page, "Ann")
    page.goto(f"{server.url}/me")
    expect(page.get_by_role("alert")).to_be_visible()
    assert key_in(page) is None
    page.unroute("**/api/people")
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    assert seats_of(client, key_in(page)) == {game.id: ("Ann", False)}


def test_a_key_is_replaced_through_a_lost_answer_and_its_person_is_deleted(server, client, new_page):
    game, later = (client.make("ring", map=RING_MAP) for _ in range(2))
    page = new_page(f"{server.url}/g/{game.id}")
    join(page, "Ann")
    old = key_in(page)
    other = new_page(f"{server.url}/me#key={old}")
    expect(other.get_by_label("Your name")).to_have_value("Ann")
    other.goto(f"{server.url}/g/{game.id}")
    expect(status(other)).to_be_visible()

    page.goto(f"{server.url}/me")
    intercept(page, "**/api/me/key", fail_with(500, done=True), times=1)
    button(page, "Replace the key").click()
    confirm(page, "Replace the key")
    expect_toast(page, "could not do that")
    expect(other.get_by_role("alert")).to_contain_text("revoked")
    page.goto(f"{server.url}/g/{game.id}")
    expect(status(page)).to_have_text("Make your first move")
    assert client.get("/api/me", old).status_code == 401

    page.goto(f"{server.url}/me")
    button(page, "Replace the key").click()
    confirm(page, "Replace the key")
    link, key = shown_link(page), key_in(page)
    other.goto(server.url)
    expect_toast(other, "key no longer works")
    other.goto(link)
    expect(other.get_by_label("Your name")).to_have_value("Ann")
    other.goto(f"{server.url}/g/{game.id}")
    expect(status(other)).to_have_text("Make your first move")

    button(page, "Delete me").click()
    confirm(page, "Delete me")
    expect(page.get_by_text("Play a game, and your results will be here")).to_be_visible()
    assert (key_in(page), client.get("/api/me", key).status_code) == (None, 401)
    page.goto(f"{server.url}/g/{game.id}")
    expect(status(page)).to_have_text("Make your first move")
    page.goto(f"{server.url}/g/{later.id}")
    expect(page.get_by_label("Your name")).to_have_value("")
    join(page, "Zoe")
    assert set(seats_of(client, key_in(page))) == {later.id}


def test_a_key_survives_a_start_on_the_wrong_database(new_page, tmp_path):
    with Server(tmp_path) as server:
        page = new_page(server.url)
        button(page, "Play").first.click()
        expect(status(page)).to_be_visible()
        key, right = key_in(page), server.db
        for database, is_known in ((str(tmp_path / "wrong.db"), False), (right, True)):
            page.goto("about:blank")
            server.db = database
            server.restart()
            page.goto(f"{server.url}/me")
            expect(page.get_by_role("heading", name="My page")).to_be_visible()
            assert key_in(page) == (key if is_known else None)


def test_my_page_renames_and_asks_for_the_link_to_telegram_with_the_key(server, client, new_page):
    key, url = client.person("Ann"), "https://t.me/a_bot?start=p_code"
    page = new_page()
    intercept(
        page, "**/api/site", lambda route: route.fulfill(json={"address": None, "telegram_bot": "a_bot"})
    )
    intercept(page, "**/api/me/telegram", lambda route: route.fulfill(json={"url": url}))
    page.goto(f"{server.url}/me#key={key}")
    page.get_by_label("Your name").fill("<b>Anna</b>")
    button(page, "Save").click()
    expect_toast(page, "under this name")
    assert ok(client.get("/api/me", key))["name"] == "<b>Anna</b>"
    with page.expect_request("**/api/me/telegram") as asked:
        button(page, "Link Telegram").click()
    assert asked.value.headers["authorization"] == f"Bearer {key}"
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_attribute("href", url)
