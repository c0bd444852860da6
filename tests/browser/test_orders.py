"""The order panel: every order arrives once, as it was meant."""

import pytest
from playwright.sync_api import expect

from tests.support.network import intercept, lose_answer
from tests.support.playing import (
    RING_MAP,
    button,
    corridor,
    give_order,
    latest,
    order_box,
    seat_link,
    status,
    steps_played,
)

EAST, WEST = {"move": "E"}, {"move": "W"}


@pytest.fixture
def walk(server, client, new_page):
    """Opens a game for one on a map."""

    def begin(text, **looks):
        kind = "ring" if text is RING_MAP else "treasure"
        game = client.make(kind, mode="solo", name="Ann", map=text)
        page = new_page(seat_link(server, game), **looks)
        expect(order_box(page)).to_be_visible()
        return game, page

    return begin


def test_a_held_key_and_quick_presses_play_each_step_once(walk):
    game, page = walk(corridor("x" + " " * 60 + "o"))
    for _ in range(40):
        page.keyboard.down("ArrowRight")
    page.keyboard.up("ArrowRight")
    for key in ["ArrowLeft", "ArrowRight"] * 5:
        page.keyboard.press(key)
    expect(page.get_by_title("Moves: 50")).to_be_visible()
    assert steps_played(game) == [EAST] * 40 + [WEST, EAST] * 5


def test_a_held_key_spends_no_more_turns_on_a_wall(walk):
    game, page = walk(RING_MAP)
    page.keyboard.down("ArrowUp")
    expect(latest(page)).to_contain_text("wall")
    for _ in range(5):
        page.keyboard.down("ArrowUp")
    page.keyboard.press("ArrowRight")
    expect(latest(page)).to_contain_text("You went east")
    assert steps_played(game) == [{"move": "N"}, EAST]


def test_an_order_whose_answer_is_lost_is_played_once(walk):
    game, page = walk(corridor("x   o"))
    intercept(page, "**/orders", lose_answer, times=1)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_title("Moves: 2")).to_be_visible()
    assert steps_played(game) == [EAST, WEST]


def test_an_order_begun_before_the_river_is_handed_back(walk):
    game, page = walk(corridor("x>~  o"))
    order_box(page).fill("2 east")
    game.order(game.token, "east")
    expect(latest(page)).to_contain_text("carried")
    order_box(page).press("Enter")
    expect(page.locator("#read-back")).to_contain_text("it was not played")
    expect(order_box(page)).to_have_value("2 east")
    assert steps_played(game) == [EAST]
    order_box(page).press("Enter")
    expect(page.get_by_title("Moves: 3")).to_be_visible()


def test_a_refused_order_stays_in_the_box(walk):
    game, page = walk(corridor("x o"))
    give_order(page, "east, nroth")
    expect(page.locator("#read-back")).to_contain_text("nroth")
    expect(order_box(page)).to_have_value("east, nroth")
    assert steps_played(game) == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_server_understands_every_button(walk, client, language):
    def plan(page, selectors):
        page.locator(".pad-actions button").last.click()
        for selector in selectors:
            page.locator(selector).click()
        return order_box(page).input_value()

    def read(kind, text):
        return client.post("/api/orders/read", game=kind, text=text).json().get("accepted", text)

    north, east, south, west = (f".pad-{way}" for way in ("north", "east", "south", "west"))
    shoot, axe, throw, wait, drop = (f".pad-actions button >> nth={number}" for number in range(5))
    arrows, the_axe, the_ring = (f"dialog .row:last-child button >> nth={number}" for number in range(3))
    no_axe = ".pad-prompt button >> nth=0"
    presses = [north, shoot, west, axe, south, east, axe, no_axe, west, throw, wait]
    _, page = walk(RING_MAP, language=language)
    assert read("ring", plan(page, [*presses, drop, arrows, drop, the_axe, drop, the_ring])) == [
        {"move": "N"},
        {"shoot": "W", "axe": "S", "move": "E"},
        {"axe": False, "move": "W"},
        {"throw": True},
        {"wait": True},
        *({"drop": thing} for thing in ({"arrows": 1}, {"axe": True}, {"ring": True})),
    ]
    game, page = walk(corridor("x" + " " * 9 + "o"), language=language)
    for _ in range(5):
        page.keyboard.down("ArrowRight")
    expect(page.locator(".kit-moves b")).to_have_text("5")
    assert read("treasure", plan(page, [shoot, south, east])) == [{"bomb": "S"}, EAST]
    assert steps_played(game) == [EAST] * 5


def test_a_waiting_program_is_extended_replaced_and_cancelled(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP)
    page = new_page(seat_link(server, game))
    program = page.locator(".waiting-program")
    give_order(page, "2 north")
    expect(program).to_contain_text("Queued (2): north ×2")
    button(page, "East").click()
    button(page, "Add to the end").click()
    expect(program).to_contain_text("Queued (3)")
    order_box(page).fill("west")
    button(page, "Replace").click()
    expect(program).to_contain_text("Queued (1): west")
    assert game.view(game.token)["you"]["program"] == [WEST]

    button(page, "Game").click()
    stops = page.get_by_role("group", name="Stop my program when").get_by_role("switch")
    before = game.view(game.token)["you"]["stops"]
    for stop in stops.all():
        stop.click()
    button(page, "Cancel the program").click()
    expect(status(page)).to_have_text("Make your first move")
    assert game.view(game.token)["you"]["stops"] == {stop: not on for stop, on in before.items()}


def test_only_the_end_of_a_long_history_is_drawn(walk):
    game, page = walk(corridor("x o"))
    game.order(game.token, "(east west) x1500")
    expect(page.get_by_title("Moves: 3,000")).to_be_visible()
    lines = page.get_by_role("list", name="Reports").get_by_role("listitem")
    expect(lines).to_have_count(200)
    button(page, "Show earlier").click()
    expect(lines).to_have_count(400)
    expect(lines.last).to_contain_text("2601")


def test_a_typed_order_outlasts_a_step_and_a_reload(walk):
    _, page = walk(corridor("x  o"))
    give_order(page, "east, nroth")
    expect(page.locator("#read-back")).to_contain_text("nroth")
    button(page, "East").click()
    expect(page.get_by_title("Moves: 1")).to_be_visible()
    page.reload()
    expect(order_box(page)).to_have_value("east, nroth")


def test_a_plan_is_written_mended_and_sent_by_keys_or_by_touch(walk):
    game, page = walk(corridor("x    o"), phone=True)
    for key in ["p", "ArrowRight", "ArrowLeft", "Backspace", "ArrowRight", "ArrowUp"]:
        page.keyboard.press(key)
        expect(button(page, "Rub out the last step")).to_be_visible()
    expect(order_box(page)).to_have_value("east, east, north")
    button(page, "Rub out the last step").tap()
    expect(order_box(page)).to_have_value("east, east")
    button(page, "Rub out the last step").blur()
    page.keyboard.press("Enter")
    expect(page.get_by_title("Moves: 2")).to_be_visible()
    assert steps_played(game) == [EAST, EAST]


def test_a_find_does_not_drown_out_a_beast(server, client, new_page):
    drawn = RING_MAP + 'beasts = [ { at = "D1", kind = "nazgul" } ]\n'
    game = client.make("ring", mode="solo", name="Ann", map=drawn, options={"nazgul_pace": 9})
    page = new_page(seat_link(server, game))
    give_order(page, "2 east")
    expect(latest(page).locator(".report-warning").last).to_contain_text("You found a ring")
