import json

from playwright.sync_api import expect

from tests.support.browser import another_tab, assert_accessible, assert_fits
from tests.support.map_page import Hand, press
from tests.support.network import Held
from tests.support.playing import give_order

# Headless Chromium never hides a page by itself.
_PUT_DOWN = """() => {
    Object.defineProperty(document, "hidden", {value: true, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""


def lift_cover(page, name, task):
    expect(page.get_by_role("heading", name=f"{name} {task}")).to_be_visible()
    expect(page.locator(".map")).to_have_count(0)
    press(page, f"I am {name}")


def draw(page, entrance, way_out):
    hand = Hand(page, touch=True)
    expect(page.locator(".map .ink-entrance")).to_have_count(0)
    expect(page.get_by_role("button", name="Download")).to_have_count(0)
    hand.pick("Entrance")
    hand.tap(entrance, way_out)


def hand_in(page):
    press(page, "Hand it in")
    press(page, "Lock it")


def walk(page, order):
    page.locator("#order").wait_for()
    # The rival is looking on, and has yet to walk this player's labyrinth.
    expect(page.locator(".stage .tabs")).to_have_count(0)
    give_order(page, order)


def go_back_and_forth(page):
    page.go_back()
    expect(page.locator(".map, .tablet-cover")).to_have_count(0)
    page.go_forward()


def test_a_whole_duel_on_one_device_gives_no_map_away(new_page, server):
    page = new_page(server.url, phone=True)
    page.locator('a[href="/tablet"]').click()
    expect(page.get_by_role("radio", name="For children")).to_be_checked()
    assert_accessible(page)
    press(page, "Begin the duel")
    page.locator(".tablet-cover").wait_for()
    assert_fits(page)
    assert_accessible(page)
    duel = json.loads(page.evaluate("localStorage.getItem('labirint.tablet')"))["value"]["duel"]["id"]

    lift_cover(page, "Parent", "draws")
    draw(page, "A1", "C1")
    page.evaluate(_PUT_DOWN)
    lift_cover(page, "Parent", "draws")
    go_back_and_forth(page)
    lift_cover(page, "Parent", "draws")
    hand_in(page)
    page.locator(".tablet-cover").wait_for()
    assert [name for name in page.evaluate("Object.keys(localStorage)") if name != "labirint.tablet"] == []
    go_back_and_forth(page)
    lift_cover(page, "Child", "draws")
    draw(page, "B2", "B5")
    hand_in(page)
    page.locator(".tablet-cover").wait_for()

    for path, refusal in ((f"/g/{duel}/replay", "still a secret"), (f"/editor?duel={duel}", "has no seat")):
        page.goto(server.url + path)
        expect(page.get_by_text(refusal)).to_be_visible()
        page.go_back()
    lift_cover(page, "Child", "walks")
    expect(page.locator(".kit")).to_contain_text("7")
    walk(page, "east x2")
    press(page, "Pass the tablet")
    lift_cover(page, "Parent", "walks")
    walk(page, "south x3")
    press(page, "See who won")
    expect(page.get_by_role("heading", name="Child wins")).to_be_visible()
    page.get_by_role("link", name="Watch the replay").click()
    press(page, "Drawn by Child")
    expect(page.get_by_text("Step 3 of 3")).to_be_visible()


def begin_drawing(page):
    press(page, "Begin the duel")
    lift_cover(page, "Parent", "draws")
    draw(page, "A1", "C1")


def test_the_map_goes_at_once_when_it_is_locked_and_a_failure_leaves_it_covered(new_page, server):
    page = new_page(f"{server.url}/tablet", phone=True)
    begin_drawing(page)
    held = Held(page, "**/labyrinth")
    hand_in(page)
    slow = held.next()
    expect(page.get_by_text("Handing it in")).to_be_visible()
    expect(page.locator(".map")).to_have_count(0)
    slow.abort()
    lift_cover(page, "Parent", "draws")
    expect(page.get_by_role("button", name="Hand it in")).to_be_enabled()


def test_a_test_walk_shows_no_map_and_can_be_covered(new_page, server):
    page = new_page(f"{server.url}/tablet", phone=True)
    begin_drawing(page)
    press(page, "Test walk")
    walk(page, "east x2")
    expect(page.locator(".ending")).to_be_visible()
    expect(page.locator(".stage .tabs")).to_have_count(0)
    expect(page.get_by_text("On the map")).to_have_count(0)
    assert_fits(page)
    press(page, "Hide")
    lift_cover(page, "Parent", "draws")


def test_a_second_tab_follows_the_duel_and_drops_a_labyrinth_that_is_handed_in(new_page, server):
    page = new_page(f"{server.url}/tablet", phone=True)
    tab = another_tab(page)
    expect(tab.get_by_role("button", name="Begin the duel")).to_be_visible()
    begin_drawing(page)
    lift_cover(tab, "Parent", "draws")
    expect(tab.get_by_role("button", name="Hand it in")).to_be_enabled()
    hand_in(page)
    lift_cover(tab, "Child", "draws")
