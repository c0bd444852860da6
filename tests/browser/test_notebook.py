import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.network import Held, cut, fail_with, intercept
from tests.support.notebook_page import NotebookPage
from tests.support.notebooks import LOOP, RIVER, queue_at_the_loops_start
from tests.support.server import ok, wait_until

MERGE = {"scrap": 0, "onto": 1, "compass": "NE", "x": -3, "y": -1}
by_mouse_and_touch = pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])


@pytest.fixture
def open_notebook(server, new_page):
    def open_for(game, *, touch=False, beside=None, deaf=False, **looks):
        """`beside` another notebook, it is a tab of the same browser. A `deaf` one gets no stream."""
        page = beside.page.context.new_page() if beside else new_page(phone=touch, **looks)
        if deaf:
            intercept(page, "**/stream?*", cut)
        page.goto(f"{server.url}/g/{game.id}#{game.token}")
        return NotebookPage(page, touch=touch)

    return open_for


@pytest.fixture
def river(client):
    """The walker is at B1, which is (-2, -1) on the second scrap and (1, 0) on the first."""
    game = client.make("treasure", mode="solo", name="Ann", map=RIVER)
    game.order(game.token, "e, s, e")
    game.order(game.token, "n, w, w")
    return game


def play_ring(client, order, rounds):
    game = client.make("ring", mode="solo", name="Ann", map=LOOP)
    game.order(game.token, order)
    wait_until(lambda: len(game.reports(game.token)) == rounds, "the rounds")
    return game


def layer_of(game):
    return ok(game.get("/notebook", game.token))["layer"]


@by_mouse_and_touch
def test_two_scraps_are_merged_and_the_merge_is_undone(river, open_notebook, touch):
    notebook = open_notebook(river, touch=touch)
    notebook.press("Lay Scrap 1 on top")
    expect(notebook.status).to_have_text("Drag the scrap to where it fits.")
    # The first scrap is held by its middle cell, B2.
    notebook.drag(notebook.held_at(), (-1, 0))
    expect(notebook.status).to_contain_text("clash")
    expect(notebook.root.locator(".clash")).to_be_visible()
    notebook.drag((-1, 0), (-2, 0))
    expect(notebook.status).to_have_text("4 cells agree")
    assert_accessible(notebook.page)
    notebook.press("Merge")
    expect(notebook.title).to_have_text("Scraps 1 + 2")
    expect(notebook.root.locator(".proved .stamp.entrance")).to_have_count(1)
    assert layer_of(river)["merges"] == [{"scrap": 0, "onto": 1, "compass": "NE", "x": -3, "y": -1}]
    notebook.press("Undo")
    expect(notebook.title).to_have_text("Scrap 2")
    expect(notebook.root.locator(".proved .stamp.entrance")).to_have_count(0)
    assert layer_of(river)["merges"] == []
    notebook.press("Redo")
    expect(notebook.title).to_have_text("Scraps 1 + 2")


@by_mouse_and_touch
def test_a_newcomer_is_told_of_the_new_scrap_and_drags_the_old_one_in(river, open_notebook, touch):
    notebook = open_notebook(river, touch=touch)
    expect(notebook.status).to_contain_text("The river carried you off, so a new scrap begins. When you")
    notebook.drag_from_tray((-2.2, 0.3))
    expect(notebook.status).to_have_text("4 cells agree")
    assert notebook.held_at() == (-2, 0)
    notebook.press("Merge")
    expect(notebook.status).to_have_text("Merged! The map now has 8 cells.")
    river.order(river.token, "w")
    expect(notebook.status).to_be_empty()


def test_in_ring_a_tap_beyond_an_untried_side_tries_it_and_a_dashed_line_is_explained(client, open_notebook):
    game = client.make("ring", mode="solo", name="Ann", map=LOOP)
    notebook = open_notebook(game, touch=True)
    expect(notebook.status).to_contain_text("sides you have not tried")
    notebook.tap((0, -1))
    expect(notebook.status).to_contain_text("One move, into the unknown.")
    notebook.page.locator(".order-box").get_by_role("button", name="Send").tap()
    expect(notebook.status).to_contain_text("a wall or a volcano")
    assert game.reports(game.token)[0]["step"] == {"move": "N"}


def test_the_paper_is_drawn_wherever_it_is_moved_to(client, open_notebook):
    notebook = open_notebook(play_ring(client, "100e", 100))
    volcanoes = notebook.root.locator(".proved .stamp.volcano")
    expect(volcanoes.last).to_be_in_viewport()
    assert volcanoes.count() < 25
    notebook.press("Pencil")
    notebook.page.keyboard.down("Shift")
    for x in range(90, 0, -10):
        notebook.drag((x, 2), (x + 10, 2))
    expect(notebook.root.locator('.proved .stamp.volcano[x="1.69"]')).to_be_in_viewport()
    expect(notebook.root.get_by_role("button", name="Undo")).to_be_disabled()
    notebook.press("Show the whole scrap")
    expect(volcanoes).to_have_count(0)
    notebook.press("Show where I am")
    expect(volcanoes.last).to_be_in_viewport()


def test_the_pencils_tools_fit_their_bar_in_russian(river, open_notebook):
    notebook = open_notebook(river, touch=True, language="ru")
    notebook.press("Карандаш")
    notebook.press("Заметка")
    for width in (360, 640, 760):
        notebook.page.set_viewport_size({"width": width, "height": 1000})
        expect(notebook.root.get_by_role("button", name="Готово")).to_be_in_viewport(ratio=1)
        assert notebook.root.locator(".notebook-bar").evaluate("bar => bar.scrollWidth <= bar.clientWidth")


@by_mouse_and_touch
def test_a_tapped_cell_gives_the_order_that_walks_there_and_waits_to_be_sent(river, open_notebook, touch):
    notebook = open_notebook(river, touch=touch)
    notebook.tap((0, 0))
    expect(notebook.status).to_contain_text("3 moves")
    expect(notebook.root.locator(".route .way-line")).to_have_attribute("d", "M-2 -1L-1 -1L0 -1L0 0")
    assert len(river.reports(river.token)) == 7
    notebook.page.locator(".order-box").get_by_role("button", name="Send").click()
    expect(notebook.root).to_have_attribute("data-seq", "10")
    assert ok(river.get("/notebook", river.token))["here"] == {"scrap": 1, "x": 0, "y": 0}
    expect(notebook.root.locator(".route")).to_have_count(0)


@by_mouse_and_touch
def test_the_pencil_draws_undoes_erases_and_survives_a_reload(river, open_notebook, touch):
    notebook = open_notebook(river, touch=touch)
    notebook.press("Pencil")
    notebook.drag((-2.5, 0.5), (-0.5, 0.5), (-0.5, -0.5))
    notebook.tap((0, 0.45))
    notebook.press("Undo")
    notebook.press("Marks")
    notebook.press("pit")
    notebook.tap((-1, 0))
    notebook.press("Note")
    notebook.tap((-1, 0))
    notebook.root.get_by_label("Text", exact=True).fill("<b>deep</b>")
    notebook.press("Write it down")
    notebook.press("Eraser")
    notebook.tap((-2, 0.5))
    notebook.wait_until_saved()
    assert [(line["x"], line["y"], line["side"]) for line in layer_of(river)["lines"]] == [
        (-1, 0, "S"),
        (-1, 0, "E"),
    ]
    notebook.page.reload()
    expect(notebook.root.locator(".pencil-note")).to_have_text("<b>deep</b>")
    expect(notebook.root.locator(".pencil .stamp.pit")).to_be_visible()
    assert notebook.root.locator(".moving .pencil-wall").get_attribute("d").count("M") == 2


def test_a_tap_that_opens_the_note_does_not_also_press_what_appears_under_the_finger(river, open_notebook):
    notebook = open_notebook(river, touch=True)
    notebook.press("Pencil")
    notebook.press("Note")
    notebook.tap((0, 0))
    close = notebook.root.get_by_role("button", name="Close")
    box = close.bounding_box()
    close.tap()
    notebook.page.touchscreen.tap(box["x"] + 4, box["y"] + box["height"] - 4)
    notebook.root.get_by_label("Text").fill("here")
    notebook.press("Write it down")
    expect(notebook.root.locator(".pencil-note")).to_have_text("here")


def test_the_tap_after_a_quick_stroke_is_not_lost(river, open_notebook):
    notebook = open_notebook(river, touch=True)
    notebook.press("Pencil")
    notebook.drag((-3.5, 1.5), (-3.5, -2.5), (1.5, -2.5))
    notebook.press("Path")
    expect(notebook.root.get_by_role("button", name="Path")).to_have_attribute("aria-pressed", "true")


def test_what_is_pencilled_without_a_connection_is_saved_later_even_after_a_reload(river, open_notebook):
    notebook = open_notebook(river)
    intercept(notebook.page, "**/notebook", cut)
    notebook.press("Pencil")
    notebook.tap((0, 0.45))
    expect(notebook.status).to_contain_text("Not saved yet")
    notebook.page.reload()
    expect(notebook.root.locator(".moving .pencil-wall")).to_be_attached()
    assert layer_of(river)["lines"] == []
    notebook.page.unroute("**/notebook")
    notebook.wait_until_saved()
    assert len(layer_of(river)["lines"]) == 1


def test_two_devices_keep_each_others_marks(river, open_notebook):
    notebooks = [open_notebook(river), open_notebook(river, touch=True)]
    for notebook, side in zip(notebooks, [(0, 0.45), (-1, 0.45)], strict=True):
        notebook.press("Pencil")
        notebook.tap(side)
        wait_until(lambda: any(line["x"] == side[0] for line in layer_of(river)["lines"]), "the save")  # noqa: B023
    wall = notebooks[1].root.locator(".moving .pencil-wall")
    wait_until(lambda: wall.get_attribute("d").count("M") == 2, "the other device's wall")


def test_two_fingers_zoom_and_draw_nothing_and_one_pans(river, open_notebook):
    notebook = open_notebook(river, touch=True)
    scale = notebook.scale
    notebook.press("Pencil")
    notebook.pinch([(-1.5, 0), (-0.5, 0)], [(-2, 0), (0, 0)])
    assert notebook.scale == pytest.approx(2 * scale, rel=0.05)
    expect(notebook.root.get_by_role("button", name="Undo")).to_be_disabled()
    notebook.press("Done")
    (target,) = notebook.pixels((-0.5, -0.5))
    notebook.drag((-1, 0), (-0.5, -0.5))
    assert notebook.pixels((-1, 0)) == [pytest.approx(target, abs=1)]


def test_a_ring_scrap_is_turned_mirrored_and_merged_by_keyboard(client, open_notebook):
    game = play_ring(client, "no stop on death, e, e, throw, e, n", 5)
    notebook = open_notebook(game)
    notebook.press("Lay Scrap 1 on top")
    expect(notebook.paper).to_be_focused()
    x, y = notebook.held_at()
    for key in ("r", "m", "ArrowRight", "ArrowDown", "Enter"):
        notebook.page.keyboard.press(key)
    expect(notebook.title).to_have_text("Scraps 1 + 2")
    # Its middle cell is one east of its origin, and its east now points south.
    assert layer_of(game)["merges"] == [{"scrap": 0, "onto": 1, "compass": "WS", "x": x + 1, "y": y}]
    assert len(game.reports(game.token)) == 5


def test_two_cells_are_marked_as_one_and_a_wrong_mark_clashes(client, open_notebook):
    game = play_ring(client, "9e", 9)
    notebook = open_notebook(game)
    notebook.press("More")
    notebook.press("Mark two cells as one")
    notebook.tap((2, 0))
    notebook.tap((5, 0))
    expect(notebook.status).to_contain_text("clash")
    notebook.drag((5, 0), (6, 0))
    expect(notebook.status).to_have_text("6 cells agree")
    notebook.press("Mark")
    expect(notebook.root.locator(".twin")).to_have_count(2)
    expect(notebook.root.locator(".echo .stamp.volcano")).to_have_count(2)


def test_a_hint_lays_the_scrap_where_it_fits_and_the_picture_is_saved(river, open_notebook):
    notebook = open_notebook(river, dark=True)
    notebook.press("Hint")
    hint = notebook.root.get_by_role("button", name="Scrap 1 4 cells agree about 15% likely")
    expect(hint).to_be_visible()
    assert_accessible(notebook.page)
    hint.click()
    expect(notebook.status).to_have_text("4 cells agree · about 15% likely")
    notebook.press("Merge")
    notebook.press("More")
    assert_accessible(notebook.page)
    with notebook.page.expect_download() as download:
        notebook.press("Save as SVG")
    assert "Scraps 1 + 2" in download.value.path().read_text("utf-8")


def test_many_scraps_are_searched_on_a_phone_in_russian(client, open_notebook):
    game = client.make("treasure", mode="solo", name="Ann", map=RIVER)
    for order in ("e, s, e", "n, w, e, s, w", *["w"] * 30):
        game.order(game.token, order)
    notebook = open_notebook(game, touch=True, language="ru")
    notebook.press("Обрывок 33. Всего: 33")
    cards = notebook.root.locator(".scrap-card strong")
    expect(cards).to_have_count(24)
    assert_accessible(notebook.page)
    assert_fits(notebook.page)
    notebook.press("сундук")
    expect(cards).to_have_text(["Обрывок 2"])
    notebook.press("сундук")
    notebook.root.get_by_role("searchbox").fill("7")
    cards.tap()
    expect(notebook.title).to_have_text("Обрывок 7")
    notebook.press("Вернуться к себе")
    expect(notebook.title).to_have_text("Обрывок 33")


def test_on_paper_nothing_is_drawn_but_the_pencil(client, river, open_notebook):
    notebook = open_notebook(river)
    notebook.press("More")
    notebook.root.get_by_role("switch").check()
    expect(notebook.title).to_have_text("Page 1")
    expect(notebook.root.locator(".proved path")).to_have_count(0)

    race = client.make("treasure", name="Ann", map=RIVER, paper=True)
    race.order(race.token, "e")
    notebook = open_notebook(race)
    expect(notebook.status).to_contain_text("Plain paper")
    notebook.press("Pencil")
    notebook.paper.focus()
    for key in ("Shift+ArrowRight", "Enter"):
        notebook.page.keyboard.press(key)
    wait_until(
        lambda: layer_of(race)["lines"] == [{"scrap": 0, "x": 0, "y": 0, "side": "E", "kind": "wall"}],
        "the wall",
    )
    notebook.press("Done")
    notebook.press("More")
    expect(notebook.root.get_by_role("switch")).to_be_disabled()


def notes_of(game):
    return sorted((mark["scrap"], mark["x"], mark["y"], mark["note"]) for mark in layer_of(game)["marks"])


def test_notes_written_offline_in_two_tabs_outlive_a_reload_of_both(river, open_notebook):
    first = open_notebook(river)
    tabs, browser = [first, open_notebook(river, beside=first)], first.page.context
    intercept(browser, "**/notebook", cut)
    for tab, cell, note in zip(tabs, [(0, 0), (0, -1)], ["one", "two"], strict=True):
        tab.take_note_tool()
        tab.write(cell, note)
        expect(tab.status).to_contain_text("Not saved yet")
    expect(first.notes).to_have_text(["one", "two"])
    for tab in tabs:
        tab.page.reload()
        expect(tab.notes).to_have_text(["one", "two"])
    browser.unroute("**/notebook")
    for tab in tabs:
        tab.wait_until_saved()
        expect(tab.notes).to_have_text(["one", "two"])
    assert notes_of(river) == [(1, 0, -1, "two"), (1, 0, 0, "one")]


def test_edits_that_the_first_release_left_in_a_browser_are_saved(river, open_notebook):
    notebook = open_notebook(river)
    mark = {"scrap": 1, "x": 0, "y": 0, "icon": None, "note": "old"}
    edits = [
        {"add": {"marks": [mark]}},
        {"remove": {"marks": [mark]}, "add": {"marks": [mark | {"note": "new"}]}},
    ]
    name = f"labirint.notebook.{river.id}.{river.token[-6:]}"
    stored = json.dumps({"version": 1, "value": edits})
    notebook.page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, stored])
    notebook.page.reload()
    expect(notebook.notes).to_have_text(["new"])
    notebook.wait_until_saved()
    assert notes_of(river) == [(1, 0, 0, "new")]
    assert not [key for key in notebook.page.evaluate("Object.keys(localStorage)") if "notebook" in key]


def test_a_slow_edit_of_one_tab_does_not_undo_what_another_did_next(river, open_notebook):
    slow = open_notebook(river)
    quick = open_notebook(river, beside=slow)
    held = Held(slow.page, "**/notebook")
    slow.take_note_tool()
    slow.write((0, 0), "old")
    expect(quick.notes).to_have_text(["old"])
    quick.take_note_tool()
    quick.write((0, 0), "new")
    quick.wait_until_saved()
    with slow.page.expect_response("**/notebook"):
        held.next().continue_()
    expect(slow.notes).to_have_text(["new"])
    assert notes_of(river) == [(1, 0, 0, "new")]


def test_another_device_shows_a_note_and_a_merge_at_once_and_lets_go_of_the_scrap(river, open_notebook):
    watching, working = open_notebook(river), open_notebook(river, touch=True)
    watching.press("Lay Scrap 1 on top")
    working.take_note_tool()
    working.write((0, 0), "wet")
    expect(watching.notes).to_have_text(["wet"])
    working.press("Done")
    ok(river.edit_notebook(river.token, add={"merges": [MERGE]}))
    for notebook in (watching, working):
        expect(notebook.title).to_have_text("Scraps 1 + 2")
    expect(watching.root.locator(".laid, .clash")).to_have_count(0)


def test_a_device_that_missed_a_merge_is_not_told_that_the_same_merge_clashes(river, open_notebook):
    notebook = open_notebook(river, deaf=True)
    notebook.press("Lay Scrap 1 on top")
    notebook.drag(notebook.held_at(), (-2, 0))
    expect(notebook.status).to_have_text("4 cells agree")
    ok(river.edit_notebook(river.token, add={"merges": [MERGE]}))
    notebook.press("Merge")
    expect(notebook.page.get_by_text("merged or separated elsewhere")).to_be_visible()
    expect(notebook.title).to_have_text("Scraps 1 + 2")
    expect(notebook.page.locator(".laid, .clash, dialog[open]")).to_have_count(0)
    assert layer_of(river)["merges"] == [MERGE]


def test_a_merge_and_a_picture_wait_for_an_edit_that_could_not_be_saved(river, open_notebook):
    notebook = open_notebook(river)
    notebook.press("Lay Scrap 1 on top")
    notebook.drag(notebook.held_at(), (-2, 0))
    intercept(notebook.page, "**/notebook", fail_with(503))
    notebook.press("Merge")
    expect(notebook.status).to_contain_text("Not saved yet")
    expect(notebook.title).to_have_text("Scrap 2")
    notebook.press("More")
    notebook.press("Save as SVG")
    expect(notebook.page.get_by_text("Not saved yet")).to_have_count(2)
    notebook.page.unroute("**/notebook")
    expect(notebook.title).to_have_text("Scraps 1 + 2")


def test_what_is_pencilled_on_a_merged_sheet_stays_with_the_scrap_of_its_cell(river, open_notebook):
    marks = [{"scrap": 0, "x": 1, "y": 0, "note": "first"}, {"scrap": 1, "x": -2, "y": -1, "note": "second"}]
    ok(river.edit_notebook(river.token, add={"merges": [MERGE], "marks": marks}))
    notebook = open_notebook(river)
    notebook.take_note_tool()
    notebook.write((-1, 0), "river")
    notebook.write((0, 0), "mouth")
    notebook.write((-2, -1), "changed", "Text 1")
    notebook.press("Marks")
    notebook.press("pit")
    notebook.tap((-2, -1))
    notebook.press("Walls")
    notebook.tap((-2, 0.45))
    notebook.wait_until_saved()
    assert notes_of(river) == [
        (0, 1, 0, "changed"),
        (0, 2, 1, "river"),
        (1, -2, -1, "second"),
        (1, 0, 0, "mouth"),
    ]
    assert layer_of(river)["lines"] == [{"scrap": 0, "x": 1, "y": 1, "side": "S", "kind": "wall"}]


def test_a_note_is_said_to_be_public_and_stays_on_its_scrap_if_a_new_one_begins_meanwhile(
    river, open_notebook
):
    notebook = open_notebook(river)
    notebook.take_note_tool()
    notebook.tap((0, -1))
    expect(notebook.root.get_by_role("dialog")).to_contain_text("become public in the game’s replay")
    notebook.root.get_by_label("Text").fill("here")
    river.order(river.token, "s, e")
    expect(notebook.root).to_have_attribute("data-seq", "9")
    notebook.press("Write it down")
    wait_until(lambda: notes_of(river), "the note")
    assert notes_of(river) == [(1, 0, -1, "here")]
    assert ok(river.get("/notebook", river.token))["here"]["scrap"] == 2


def test_notes_on_neighbouring_cells_do_not_touch(river, open_notebook):
    marks = [{"scrap": 1, "x": x, "y": -1, "note": "Широкая WWW заметка 🔥 " * 3} for x in (-2, -1, 1)]
    ok(river.edit_notebook(river.token, add={"marks": marks}))
    notebook = open_notebook(river)
    expect(notebook.notes).to_have_count(3)
    boxes = notebook.notes.evaluate_all("notes => notes.map((note) => note.getBoundingClientRect().toJSON())")
    assert all(west["right"] <= east["left"] for west, east in pairwise(boxes))
    notebook.tap((-1, -1))
    expect(notebook.status).to_contain_text(marks[0]["note"].strip())


def test_a_route_that_is_said_to_be_ready_is_what_send_plays(river, open_notebook):
    notebook = open_notebook(river)
    notebook.order.fill("west")
    notebook.tap((0, -1))
    expect(notebook.status).to_contain_text("2 moves. The order is ready to send.")
    notebook.order.press("Enter")
    expect(notebook.root).to_have_attribute("data-seq", "9")
    assert ok(river.get("/notebook", river.token))["here"] == {"scrap": 1, "x": 0, "y": -1}


def test_a_route_goes_on_from_the_waiting_program(client, open_notebook):
    game = queue_at_the_loops_start(client)
    notebook = open_notebook(game)
    notebook.tap((2, 0))
    expect(notebook.order).to_have_value("2e")
    notebook.order.press("Enter")
    expect(notebook.root.locator(".program .way-line")).to_have_attribute("d", "M0 0L1 0L2 0")
    expect(notebook.page.locator(".waiting-program")).to_contain_text("east ×2")
    notebook.tap((3, 0))
    expect(notebook.status).to_contain_text(
        "1 move. The order is ready, and will follow your waiting program."
    )
    expect(notebook.order).to_have_value("+ e")
    notebook.order.press("Enter")
    expect(notebook.page.locator(".waiting-program")).to_contain_text("east ×3")
    game.order(game.other, "3 wait")
    expect(notebook.root).to_have_attribute("data-seq", "9")
    assert game.view(game.token)["you"]["program"] == []
    assert ok(game.get("/notebook", game.token))["here"] == {"scrap": 0, "x": 3, "y": 0}


def test_a_route_is_taken_back_when_the_player_moves_or_the_game_ends(river, open_notebook):
    notebook = open_notebook(river)
    for order in ("w", "resign"):
        notebook.tap((0, 0))
        expect(notebook.status).to_contain_text("ready to send")
        river.order(river.token, order)
        expect(notebook.root.locator(".route")).to_have_count(0)
        expect(notebook.page.get_by_text("ready to send")).to_have_count(0)
        if order == "w":
            expect(notebook.order).to_have_value("")


def test_a_slow_route_is_planned_again_from_where_the_player_has_got_to(river, open_notebook):
    notebook = open_notebook(river)
    held = Held(notebook.page, "**/route?*", times=1)
    notebook.tap((0, 0))
    route = held.next()
    stale = route.fetch()
    river.order(river.token, "e")
    expect(notebook.status).to_contain_text("2 moves")
    with notebook.page.expect_response("**/route?*"):
        route.fulfill(response=stale)
    notebook.pixels()
    expect(notebook.order).to_have_value("e, s")


def test_a_route_into_the_river_is_red_and_says_why(river, open_notebook):
    ok(river.edit_notebook(river.token, add={"merges": [MERGE]}))
    notebook = open_notebook(river, touch=True)
    notebook.tap((-1, 0))
    expect(notebook.status).to_contain_text("2 moves. Beware: river.")
    expect(notebook.root.locator(".route.risky")).to_be_attached()


def test_two_cells_marked_as_one_on_a_merged_sheet_stay_so_on_their_own_scrap(client, open_notebook):
    game = play_ring(client, "no stop on death, e, e, throw, e, n", 5)
    # The first scrap lies apart, with its east to the south.
    ok(game.edit_notebook(game.token, add={"merges": [MERGE | {"compass": "ES", "x": 3, "y": -1}]}))
    notebook = open_notebook(game)
    notebook.press("More")
    notebook.press("Mark two cells as one")
    notebook.tap((3, -1))
    notebook.tap((3, 1))
    notebook.press("Mirror")
    notebook.press("Mark")
    expect(notebook.root.locator(".twin")).to_have_count(2)
    assert layer_of(game)["same"] == [{"scrap": 0, "x": 0, "y": 0, "to_x": 2, "to_y": 0, "compass": "SE"}]


def test_a_question_that_fails_is_said_to_have_failed_and_offers_nothing(river, open_notebook):
    notebook = open_notebook(river)
    notebook.tap((0, -1))
    expect(notebook.order).to_have_value("2e")
    for question in ("route", "hints"):
        intercept(notebook.page, f"**/{question}?*", fail_with(429, json={"detail": f"No {question} now."}))
    notebook.tap((0, 0))
    expect(notebook.page.get_by_text("No route now.")).to_be_visible()
    expect(notebook.order).to_have_value("")
    expect(notebook.root.locator(".route")).to_have_count(0)
    notebook.press("Hint")
    expect(notebook.root.get_by_role("alert")).to_have_text("No hints now.")
