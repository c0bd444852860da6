"""Running, the magnifier, and the help that the order box gives."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import another_tab, assert_accessible, assert_fits
from tests.support.network import Held, cut, intercept
from tests.support.notebook_page import NotebookPage
from tests.support.playing import (
    RING_MAP,
    button,
    corridor,
    expect_toast,
    give_order,
    order_box,
    seat_link,
    steps_played,
)
from tests.support.server import wait_until

EAST, WEST = {"move": "E"}, {"move": "W"}
# Whoever starts in the west runs four cells to the chest.
HALL = corridor("x   c  o")
NOTE_PLACES = """() => {
    window.places = [];
    new MutationObserver(() => {
        const x = Number(/[-\\d.]+/.exec(document.querySelector(".moving .you").style.transform));
        if (x !== places.at(-1)) places.push(x);
    }).observe(document.querySelector(".moving"), {subtree: true, attributes: true, childList: true});
}"""


def expect_moves(page, count):
    expect(page.get_by_title(f"Moves: {count}", exact=True)).to_be_visible()
    expect(page.locator(".notebook")).to_have_attribute("data-seq", re.compile(f"^({count}|{count + 1})$"))


def stroke(page, *points, seconds=0.1):
    """One finger, with its times given, so that a slow machine makes no drag of a flick."""
    devtools, began = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    touches = [
        ("touchStart", points[:1]),
        *(("touchMove", [point]) for point in points[1:]),
        ("touchEnd", []),
    ]
    for number, (kind, fingers) in enumerate(touches):
        at = began + seconds * number / (len(touches) - 1)
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*fingers], "timestamp": at})


def test_keys_run_and_seek_and_the_walk_is_drawn_step_by_step(server, client, new_page):
    game = client.make("treasure", mode="solo", name="Ann", map=HALL)
    page = new_page(seat_link(server, game))
    notebook = NotebookPage(page)
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(NOTE_PLACES)
    # A click leaves the focus in the notebook, which has its own use for Shift.
    notebook.tap((0, -3))
    page.keyboard.press("Shift+ArrowRight")
    page.wait_for_function("() => places.at(-1) === 4")
    assert page.evaluate("places.filter(Boolean)") == [1, 2, 3, 4]

    page.emulate_media(reduced_motion="reduce")
    page.evaluate("places.length = 0")
    page.keyboard.press("Shift+ArrowLeft")
    page.wait_for_function("() => places.at(-1) === 0")
    assert set(page.evaluate("places")) <= {4, 0}
    expect(page.locator(".gesture-tip")).to_contain_text("Shift and an arrow")
    page.locator(".gesture-tip button").click()

    page.keyboard.press("KeyP")
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".program .way-line")).to_have_attribute("d", "M0 0L1 0L2 0L3 0L4 0L3 0")
    button(page, "Clear").click()
    page.keyboard.press("KeyP")
    page.keyboard.press("KeyC")
    expect(page.locator(".status-title")).to_contain_text("You escaped")
    assert steps_played(game) == [EAST] * 4 + [WEST] * 4 + [EAST] * 7


def test_a_finger_runs_by_a_long_press_a_swipe_or_a_flick_and_still_pans_and_draws(server, client, new_page):
    game = client.make("treasure", mode="solo", name="Ann", map=HALL)
    page = new_page(seat_link(server, game), phone=True)
    notebook = NotebookPage(page, touch=True)

    def middle(name):
        box = button(page, name).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [middle("East")]})
    expect_moves(page, 4)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    stroke(page, middle("East"), middle("South"), middle("West"))
    expect_moves(page, 8)
    assert_fits(page)
    assert_accessible(page)

    for path, seconds in (([(0, 0), (1, 0)], 1), ([(1, 1), (2, 1)], 0.1), ([(0, 0), (-1, 1)], 0.1)):
        before = notebook.pixels((0, 0))
        stroke(page, *notebook.pixels(*path), seconds=seconds)
        assert notebook.pixels((0, 0)) != before
    notebook.press("Pencil")
    stroke(page, *notebook.pixels((0, 0), (2, 0)))
    expect(page.locator(".moving .pencil-wall")).to_have_attribute("d", re.compile("M"))
    notebook.press("Done")
    assert len(steps_played(game)) == 8

    stroke(page, *notebook.pixels((0, 0), (2, 0)))
    expect_moves(page, 12)
    button(page, "West").tap()
    expect_moves(page, 13)
    assert steps_played(game) == [EAST] * 4 + [WEST] * 4 + [EAST] * 4 + [WEST]


def test_gestures_with_a_cut_network_and_two_tabs(server, client, new_page):
    game = client.make("treasure", mode="solo", name="Ann", map=HALL)
    page = new_page(seat_link(server, game))
    expect(order_box(page)).to_be_visible()
    tab = another_tab(page)
    expect(order_box(tab)).to_be_visible()

    intercept(page, "**/untried", cut, times=1)
    with page.expect_event("requestfailed"):
        button(page, "Nearest untried").click()
    expect(page.locator(".toast.problem")).to_be_visible()

    intercept(page.context, "**/orders", cut)
    page.keyboard.press("Shift+ArrowRight")
    expect(tab.locator(".unconfirmed")).to_contain_text("corridor")
    button(tab, "Nearest untried").click()
    expect_toast(tab, "not known yet")
    page.context.unroute("**/orders")
    expect_moves(tab, 4)
    expect(page.locator(".unconfirmed")).to_have_count(0)
    assert steps_played(game) == [EAST] * 4


def test_a_planned_way_outlasts_a_route_and_late_news_of_the_notebook(server, client, new_page):
    game = client.make("treasure", mode="solo", name="Ann", map=HALL)
    game.order(game.token, "4 east")
    page = new_page(seat_link(server, game))
    expect_moves(page, 4)
    page.keyboard.press("KeyP")
    NotebookPage(page).tap((2, 0))
    expect(order_box(page)).to_have_value("2w")
    button(page, "Nearest untried").click()
    expect(order_box(page)).to_have_value("follow e")
    expect(page.locator(".route .way-line")).to_have_count(0)
    expect(order_box(page)).to_have_value("follow e")

    news = Held(page, re.compile(r"/notebook\?"))
    game.order(game.token, "west")
    expect(order_box(page)).to_have_value("")
    button(page, "Nearest untried").click()
    expect(order_box(page)).to_have_value("e, follow e")
    news.end()
    expect_moves(page, 5)
    expect(page.locator(".notebook")).to_have_attribute("data-seq", str(game.view(game.token)["you"]["seq"]))
    button(page, "Send the order").click()
    expect(page.locator(".status-title")).to_contain_text("You escaped")


def test_a_planned_way_goes_with_the_program_that_it_was_to_follow(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP, start_players=2, round_deadline_s=600)
    for token in (game.token, game.join("Bob")):
        game.order(token, "wait")
    game.order(game.token, "wait")
    page = new_page(seat_link(server, game))
    expect(page.locator(".waiting-program")).to_contain_text("wait")
    page.keyboard.press("KeyP")
    button(page, "Nearest untried").click()
    expect(order_box(page)).to_have_value(re.compile(r"^\+ "))
    game.order(game.token, "cancel")
    expect(order_box(page)).to_have_value("")


@pytest.mark.parametrize("by", ["tab", "device"])
def test_a_way_found_for_a_cell_that_was_left_meanwhile_is_not_walked(server, client, new_page, by):
    game = client.make("treasure", mode="solo", name="Ann", map=HALL)
    game.order(game.token, "4 east")
    page = new_page(seat_link(server, game))
    expect_moves(page, 4)
    other = another_tab(page) if by == "tab" else new_page(seat_link(server, game))
    held = Held(page, "**/untried")
    button(page, "Nearest untried").click()
    route = held.next()
    answer = route.fetch()
    button(other, "West").click()
    expect_moves(page, 5)
    route.fulfill(response=answer)
    expect_toast(page, "not known yet")
    assert steps_played(game) == [EAST] * 4 + [WEST]


def test_the_box_shows_faults_mends_them_and_reads_as_the_seat(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP, paper=True, start_players=2, round_deadline_s=600)
    bob = game.join("Bob")
    page = new_page(seat_link(server, game), phone=True)
    order = "wait 😀\n" * 37 + "nroth\n" + "wait\n" * 22
    give_order(page, order)
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    wait_until(lambda: order_box(page).evaluate(selected) == "nroth", "the selection")
    top, bottom = order_box(page).evaluate(
        "box => [box.scrollTop, box.scrollTop + box.clientHeight].map(y => y / box.scrollHeight * 61)"
    )
    assert top < 37.5 < bottom
    page.get_by_role("button", name="Change to").tap()
    expect(order_box(page)).to_have_value(order.replace("nroth", "north"))
    expect(button(page, "Nearest untried")).to_have_count(0)

    game.order(game.token, "east, stop on beast")
    game.order(bob, "wait")
    order_box(page).fill("back")
    expect(page.locator("#read-back")).to_contain_text(re.compile("Read as: .*west.*beast"))
    give_order(page, "east until the wall")
    expect(page.locator(".waiting-program")).to_contain_text("until")
