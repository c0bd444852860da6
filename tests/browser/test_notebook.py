import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.notebook_page import NotebookPage
from tests.support.notebooks import LOOP, RIVER
from tests.support.server import ok, wait_until

by_mouse_and_touch = pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])


@pytest.fixture
def open_notebook(server, new_page):
    def open_for(game, *, touch=False, **looks):
        page = new_page(f"{server.url}/g/{game.id}#{game.token}", phone=touch, **looks)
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


@pytest.mark.parametrize("width", [360, 640, 760])
def test_the_pencils_tools_fit_their_bar_in_russian(river, open_notebook, width):
    notebook = open_notebook(river, touch=True, language="ru")
    notebook.page.set_viewport_size({"width": width, "height": 1000})
    notebook.press("Карандаш")
    notebook.press("Заметка")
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
    notebook.page.route("**/notebook", lambda route: route.abort())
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
    hint = notebook.root.get_by_role("button", name="Scrap 1 4 cells agree")
    expect(hint).to_be_visible()
    assert_accessible(notebook.page)
    hint.click()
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
