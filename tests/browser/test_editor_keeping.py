"""Nothing that was drawn is lost: to another tab, a slow server, or another edit."""

import json

import pytest
from playwright.sync_api import expect

from labirint.maps import draft_from_json, draft_to_json, read_draft
from tests.support.browser import another_tab, assert_fits
from tests.support.map_page import Hand, kept_draft, press
from tests.support.network import Held, fail_with, intercept
from tests.support.playing import as_file, confirm, expect_toast
from tests.support.server import ok
from tests.support.short_games import BAND, CORRIDOR, RIVER

# As a tab that the browser has frozen, it hears of no change.
_SLEEP = "addEventListener('storage', event => event.stopImmediatePropagation(), true)"


def open_editor(new_page, server, query="", **stored):
    """`stored` is what the browser has kept from before."""
    page = new_page()
    page.goto(server.url)
    for name, value in stored.items():
        kept = [f"labirint.{name}", json.dumps({"version": 1, "value": value})]
        page.evaluate("([name, text]) => localStorage.setItem(name, text)", kept)
    page.goto(f"{server.url}/editor{query}")
    return page, Hand(page, touch=False)


def items(page):
    """As the server deals them, in reading order."""
    return draft_to_json(draft_from_json(kept_draft(page)))["items"]


def walls(page, cell, slot="treasure"):
    return set(kept_draft(page, slot)["walls"].get(cell, ""))


def expect_wall(page, line):
    page.locator(f'.map-walls[d*="{line}"]').wait_for(state="attached")


def test_two_tabs_draw_on_one_sheet(new_page, server):
    page, hand = open_editor(new_page, server)
    tab = another_tab(page)
    other_hand = Hand(tab, touch=False)
    hand.tap((5.5, 5))
    page.get_by_label("Terms").select_option("any")
    expect(tab.get_by_label("Terms")).to_have_value("any")
    expect_wall(tab, "M5 5h1")
    other_hand.tap((8.5, 5))
    expect_wall(page, "M8 5h1")
    assert walls(page, "F6") == walls(page, "I6") == {"N"}


def test_a_tab_that_slept_catches_up_before_it_draws(new_page, server):
    page, hand = open_editor(new_page, server)
    page.context.add_init_script(_SLEEP)
    tab = another_tab(page)
    other_hand = Hand(tab, touch=False)
    expect(tab.locator(".editor-standing.stale")).to_have_count(0)
    hand.tap((5.5, 5))
    tab.wait_for_function("localStorage.getItem('labirint.draft.treasure')")
    other_hand.tap((8.5, 5))
    expect_wall(tab, "M5 5h1")
    assert walls(tab, "F6") == {"N"}


def test_a_draft_of_the_first_release_opens_with_its_items_and_terms(new_page, server):
    draft = draft_to_json(read_draft(CORRIDOR))
    draft["marks"]["C1"] = "chest"
    page, hand = open_editor(new_page, server, **{"draft.treasure": draft, "terms.treasure": "any"})
    expect(page.get_by_label("Terms")).to_have_value("any")
    hand.tap((1, 0.5))
    assert (kept_draft(page)["marks"], items(page)) == (draft["marks"], {"B1": "bomb", "C1": "ladder"})


@pytest.mark.parametrize(
    ("route", "buttons"),
    [("complete", ["Finish it for me"]), ("generate", ["New map", "Generated map", "Close"])],
)
def test_what_is_drawn_while_the_server_works_stays(new_page, server, route, buttons):
    page, hand = open_editor(new_page, server)
    held = Held(page, f"**/api/maps/{route}")
    for name in buttons:
        press(page, name)
    slow = held.next()
    hand.tap((5.5, 5))
    slow.continue_()
    expect_toast(page, "left as you drew it")
    assert (walls(page, "F6"), kept_draft(page)["marks"]) == ({"N"}, {})


def test_nothing_is_placed_on_something_else_and_a_depot_moves_alone(new_page, server):
    page, hand = open_editor(new_page, server, **{"terms.treasure": "any"})
    hand.pick("Exit")
    hand.tap("D4")
    for tool, cell in (("Depot", "C3"), ("Pit", "D4"), ("Entrance", "D4")):
        hand.pick(tool)
        hand.tap(cell)
    expect_toast(page, "in the way")
    assert kept_draft(page)["marks"] == {"D4": "exit"}
    hand.pick("Depot")
    hand.tap("F6", "H6")
    hand.drag("H6", "K6")
    assert {*kept_draft(page)["marks"]} == {"D4", "F6", "G6", "F7", "G7", "K6", "L6", "K7", "L7"}


def test_a_chest_keeps_its_item_whatever_happens_to_the_others(new_page, server):
    page, hand = open_editor(new_page, server)
    hand.pick("Chest")
    hand.tap("K6", "K8")
    hand.drag("K6", "K10")
    assert items(page) == {"K8": "ladder", "K10": "bomb"}
    press(page, "Finish it for me")
    expect(page.get_by_text("Ready to play")).to_be_visible()
    finished = items(page)
    assert (finished["K8"], finished["K10"]) == ("ladder", "bomb")
    assert sorted(finished.values()) == ["bomb", "compass", "ladder", "lantern", "shield", "thread"]


def test_a_room_takes_away_only_the_walls_that_it_brought(new_page, server):
    page, hand = open_editor(new_page, server)
    hand.drag((3, 5), (8, 5))
    hand.tap((5, 5.5))
    hand.pick("Treasure room")
    hand.tap("F6")
    hand.pick("Walls")
    hand.drag((5, 6), (6, 6))
    page.reload()
    hand = Hand(page, touch=False)
    hand.pick("Pick and move")
    hand.drag("F6", "K10")
    hand.drag("K10", "K12")
    assert [walls(page, cell) for cell in ("F6", "K10", "K12")] == [{*"NWS"}, set(), {*"NESW"}]


def test_a_room_from_a_file_leaves_whole_the_wall_that_it_stood_in(new_page, server):
    drawn = {"E6": "N", "F6": "NESW", "G6": "N"}
    draft = {"game": "treasure", "width": 20, "height": 20, "marks": {"F6": "room"}, "walls": drawn}
    page, hand = open_editor(new_page, server, **{"draft.treasure": draft})
    hand.pick("Pick and move")
    hand.drag("F6", "K10")
    assert walls(page, "F6") == {"N"}


def test_walls_on_glued_edges_move_with_the_edges(new_page, server):
    page, _ = open_editor(new_page, server, "?game=ring", **{"draft.ring": draft_to_json(read_draft(BAND))})
    press(page, "Sheet and options")
    page.get_by_label("Columns").fill("6")
    page.get_by_label("Rows", exact=True).fill("3")
    press(page, "Apply")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [row for row in "123" if "W" in walls(page, f"A{row}", "ring")] == ["2"]
    assert [row for row in "123" if "E" in walls(page, f"F{row}", "ring")] == ["2"]
    assert "E" not in walls(page, "D1", "ring")


def test_undo_brings_back_a_map_and_its_terms_after_a_look_at_the_other_game(new_page, server):
    page, hand = open_editor(new_page, server)
    hand.tap((5.5, 5))
    press(page, "New map")
    page.get_by_label("Kind of labyrinth").select_option("kids")
    press(page, "Blank sheet")
    expect(page.get_by_label("Terms")).to_have_value("kids")
    page.locator(".editor-head").get_by_text("Ring").click()
    expect(page.get_by_text("Nobody can win")).to_be_visible()
    page.locator(".editor-head").get_by_text("Treasure").click()
    expect(page.get_by_label("Terms")).to_have_value("kids")
    press(page, "Undo")
    expect(page.get_by_label("Terms")).to_have_value("standard")
    assert (kept_draft(page)["width"], walls(page, "F6")) == (20, {"N"})


def draw_for_duel(new_page, server, game, token):
    page = new_page(f"{server.url}/g/{game.id}#seat={token}", phone=True)
    page.locator('a[href^="/editor?duel"]').click()
    press(page, "New map")
    page.locator("dialog [type=file]").set_input_files(as_file(RIVER))
    expect(page.get_by_role("button", name="Hand it in")).to_be_enabled()
    return page


def hand_in(page):
    press(page, "Hand it in")
    confirm(page, "Lock it")


def test_a_drawing_that_came_too_late_is_not_called_locked_and_is_kept(new_page, server, client):
    game = client.make("treasure", mode="duel", name="Ann", terms="any")
    game.join("Bob")
    page = draw_for_duel(new_page, server, game, game.token)
    press(page, "Hand it in")
    ok(game.post("/labyrinth", game.token, map=CORRIDOR))
    confirm(page, "Lock it")
    expect_toast(page, "already locked another")
    page.reload()
    expect(page.get_by_text("Your drawing is still here")).to_be_visible()
    expect(page.get_by_role("button", name="Download")).to_be_enabled()
    expect(page.get_by_role("button", name="Hand it in")).to_have_count(0)
    assert kept_draft(page, f"duel.{game.id}")["marks"]["B2"] == "monster"
    assert_fits(page)


def test_a_labyrinth_whose_answer_was_lost_is_known_to_be_locked(new_page, server, client):
    game = client.make("treasure", mode="duel", name="Ann", terms="any")
    page = draw_for_duel(new_page, server, game, game.token)
    intercept(page, "**/labyrinth", fail_with(502, done=True), times=1)
    hand_in(page)
    expect(page.get_by_text("Your labyrinth is locked")).to_be_visible()
    assert page.evaluate(f"localStorage.getItem('labirint.draft.duel.{game.id}')") is None


def test_a_game_hosted_from_the_editor_shows_the_options_of_its_map(new_page, server):
    draft = draft_to_json(read_draft(BAND)) | {"rules": {"arrows": 7}}
    page, _ = open_editor(new_page, server, "?game=ring", **{"draft.ring": draft})
    press(page, "Host a game")
    page.get_by_text("More settings").click()
    expect(page.get_by_label("Arrows at the start")).to_have_value("7")


def test_the_time_to_draw_shows_once_the_rival_has_come(new_page, server, client):
    game = client.make("treasure", mode="duel", name="Ann", terms="any")
    page = draw_for_duel(new_page, server, game, game.token)
    expect(page.get_by_role("timer")).to_have_count(0)
    game.join("Bob")
    expect(page.get_by_role("timer")).to_have_text("7 days")
    assert_fits(page)
