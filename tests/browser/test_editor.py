import re

import pytest
from playwright.sync_api import expect

from labirint.maps import read_map, strict_faults
from tests.support.browser import assert_accessible, assert_fits, run_module
from tests.support.map_page import Hand, kept_draft, press
from tests.support.playing import as_file, game_id
from tests.support.server import Game, ok, wait_until
from tests.support.short_games import CORRIDOR, RIVER

BY_MOUSE_AND_TOUCH = pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])


def open_editor(new_page, server, query="", *, touch=False):
    page = new_page(f"{server.url}/editor{query}", phone=touch)
    return page, Hand(page, touch=touch)


def download(page, name):
    with page.expect_download() as saved:
        press(page, name)
    return saved.value.path().read_bytes()


@BY_MOUSE_AND_TOUCH
def test_a_standard_labyrinth_is_drawn_and_duelled_on(new_page, server, client, touch):
    page, hand = open_editor(new_page, server, touch=touch)
    hand.drag((0, 1), (3, 1), (3, 3))
    # The palette moves on by itself as each count runs out, and the river stops at its length.
    hand.pick("Entrance")
    hand.tap("A1", "D2")
    hand.drag("B10", "H10", "H19")
    hand.tap("P3", "P8", "K2", "K4", "K6", "M12", "M14", "R12", "R14", "C15", "C17", "C19")
    hand.tap("K18", "M18", "R17", "R19")
    expect(page.get_by_text("Ready to play")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)

    press(page, "Challenge a friend")
    page.get_by_label("Your name").fill("Ann")
    page.locator("dialog [type=submit]").click()
    page.wait_for_url("**/g/*")
    game = Game(client, game_id(page))
    assert game.view()["terms"]["name"] == "standard"
    bob = game.join("Bob")
    ok(game.post("/labyrinth", bob))
    game.order(bob, "south")
    game.order(bob, "east x3, south")
    assert game.reports(bob)[1]["events"][0] == {"type": "refused", "why": "wall"}
    assert game.view()["results"][0].items() >= {"name": "Bob", "outcome": "escaped", "moves": 4}.items()
    assert strict_faults(read_map(ok(game.get("/labyrinths/0"))["map"])) == []


@BY_MOUSE_AND_TOUCH
def test_strokes_are_undone_and_the_draft_survives_a_reload(new_page, server, touch):
    page, hand = open_editor(new_page, server, touch=touch)
    hand.drag((5.2, 5.1), (8, 4.7), (7.1, 5.2))
    assert [kept_draft(page)["walls"].get(cell) for cell in ("F6", "G6", "H6")] == ["N", "N", None]
    hand.pick("Monster")
    hand.tap("C3")
    page.get_by_label("Name, if it has one").fill("<b>Grue</b>")
    hand.drag("C3", "E3")
    hand.pick("Eraser")
    hand.drag("F5", "F6")
    assert kept_draft(page)["walls"]["F6"] == ""
    press(page, "Undo")
    press(page, "Undo")
    press(page, "Redo")

    page.reload()
    hand = Hand(page, touch=touch)
    hand.pick("Pick and move")
    hand.tap("E3")
    expect(page.get_by_label("Name, if it has one")).to_have_value("<b>Grue</b>")
    assert "M5 5h1" in page.locator(".map-walls").get_attribute("d")


def test_two_fingers_zoom_and_draw_nothing(new_page, server):
    page, hand = open_editor(new_page, server, touch=True)
    before = page.locator(".map-paper").bounding_box()["width"]
    hand.pinch([(8, 10), (12, 10)], [(6, 10), (14, 10)])
    page.wait_for_function(
        "least => document.querySelector('.map-paper').getBoundingClientRect().width > least",
        arg=1.8 * before,
    )
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_the_check_points_at_a_cell_and_finishing_says_why_not_and_then_finishes(new_page, server):
    page, hand = open_editor(new_page, server, touch=True)
    hand.pick("River")
    hand.drag("B2", "E2")
    hand.pick("Walls")
    hand.tap((3, 1.5))
    expect(page.get_by_role("button", name="Cell C2: the river flows into a wall")).to_be_visible()
    expect(page.locator(".editor-faulty circle")).to_have_attribute("cx", "2.5")
    press(page, "Finish it for me")
    expect(page.get_by_role("alert")).to_contain_text("Cell C2")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)

    press(page, "Undo")
    press(page, "Finish it for me")
    expect(page.get_by_text("Ready to play")).to_be_visible()
    first = kept_draft(page)
    press(page, "Try another way")
    wait_until(lambda: kept_draft(page)["walls"] != first["walls"], "another maze")
    for draft in (first, kept_draft(page)):
        assert draft["flows"].items() >= {"B2": "E", "C2": "E", "D2": "E"}.items()


def test_a_generated_labyrinth_has_its_par_and_level_and_nothing_to_finish(new_page, server):
    page, hand = open_editor(new_page, server)
    press(page, "New map")
    page.get_by_label("Kind of labyrinth").select_option("easy")
    press(page, "Generated map")
    expect(page.locator(".editor-par")).to_contain_text(re.compile(r"Par: \d+ moves\s*Easy"))
    press(page, "Finish it for me")
    expect(page.get_by_text("nothing left to add")).to_be_visible()
    hand.pick("Pit")
    expect(page.locator(".editor-hint")).to_contain_text("Takes a ladder")


def test_keys_alone_draw_a_labyrinth_and_walk_it(new_page, server):
    page, _ = open_editor(new_page, server)
    page.locator('.editor-tool[title="Entrance"]').press("Enter")
    sheet = page.get_by_role("application")
    for key in (
        "Enter",
        "Shift+ArrowDown",
        "ArrowRight",
        "Enter",
        "ArrowRight",
        "Enter",
        "ArrowDown",
        "Enter",
    ):
        sheet.press(key)
    expect(page.get_by_role("status").filter(has_text="C2. River")).to_be_attached()
    assert kept_draft(page)["marks"] == {"A1": "entrance", "B1": "exit", "C1": "river", "C2": "mouth"}
    assert "S" in kept_draft(page)["walls"]["A1"]
    sheet.press("Control+z")
    assert "C2" not in kept_draft(page)["marks"]

    press(page, "Test walk")
    page.locator("#order").wait_for()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".ending")).to_be_visible()
    page.locator(".ending").get_by_role("button", name="Back to drawing").click()
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    assert run_module(page, "storage/seats.js", "({myGames}) => myGames()") == []


def test_a_ring_map_is_glued_furnished_and_downloaded(new_page, server):
    page, hand = open_editor(new_page, server, "?game=ring")
    expect(page.get_by_text("Nobody can win")).to_be_visible()
    expect(page.get_by_role("button", name="Host a game")).to_be_disabled()
    press(page, "Change the surface")
    page.get_by_role("radio", name="triangle").check()
    press(page, "Apply")
    expect(page.get_by_role("alert")).to_contain_text("square sheet")
    page.get_by_role("radio", name="Möbius").check()
    assert_accessible(page)
    press(page, "Apply")
    expect(page.locator(".map-seam")).to_have_count(1)
    hand.tap((0.05, 1.5))
    for tool, cell in (("Rock", "F6"), ("Arrow", "B2"), ("Arrow", "B2"), ("True ring", "B2"), ("Bear", "C3")):
        hand.pick(tool)
        hand.tap(cell)
    page.get_by_label("The bear’s compass").select_option("NW")
    hand.pick("Orodruin")
    hand.tap("H3")
    expect(page.get_by_role("button", name="Host a game")).to_be_enabled()

    press(page, "Download")
    drawn = read_map(download(page, "Map file").decode())
    cell = drawn.board.sheet.cell_named
    assert [drawn.board.has_wall(cell(name), 1) for name in ("L9", "L2")] == [True, False]
    assert (drawn.board.rocks, drawn.things[cell("B2")].arrows) == ({cell("F6")}, 2)
    assert drawn.beasts[0].compass.name == "NW"
    assert download(page, "Host’s sheet").startswith(b"%PDF")


def test_a_file_is_opened_and_handed_in_to_a_duel_on_its_terms(new_page, server, client):
    game = client.make("treasure", mode="duel", name="Ann", terms="kids", map=CORRIDOR)
    page = new_page(f"{server.url}/g/{game.id}#seat={game.join('Bob')}")
    page.locator('a[href^="/editor?duel"]').click()
    expect(page.get_by_role("button", name="Hand it in")).to_be_disabled()
    press(page, "New map")
    page.locator("dialog [type=file]").set_input_files(as_file(RIVER, encoding="utf-16"))
    press(page, "Hand it in")
    press(page, "Lock it")
    page.wait_for_url(f"**/g/{game.id}")
    game.order(game.token, "east x2")
    assert {"type": "carried"} in game.reports(game.token)[-1]["events"]
