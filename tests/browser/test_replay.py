import pytest
from playwright.sync_api import expect

from labirint.board import NOWHERE, PLAIN, Direction, Sheet, Surface
from labirint.maps import draft_from_json, draft_to_json
from tests.support.browser import assert_accessible, assert_fits, run_module
from tests.support.map_page import press
from tests.support.short_games import RIVER, begin_band, win_band

# For each walk over an edge: where it ends on each copy of the sheet, and which way it then goes.
_THROUGH_THE_COPIES = """async ({MapView}, [draft, walks], load) => {
    const {h, render} = await load("ui/html.js");
    const stage = document.body.appendChild(document.createElement("div"));
    render(h(MapView, {draft, ghosts: true}), stage);
    const copies = [...stage.querySelectorAll(".map-ghost")]
        .map((use) => new DOMMatrix(use.getAttribute("transform")).inverse());
    return walks.map(([x, y, east, south]) =>
        copies.map((copy) => {
            const end = copy.transformPoint({x: x + east, y: y + south});
            const way = copy.transformPoint({x: east, y: south, w: 0});
            return [Math.floor(end.x), Math.floor(end.y), way.x + 0, way.y + 0];
        }).filter(([x, y]) => x >= 0 && y >= 0 && x < draft.width && y < draft.height));
}"""


def expect_at(page, seat, cell):
    expect(page.locator(f".map-figure.seat-ink-{seat}")).to_have_attribute("data-at", cell)


@pytest.mark.parametrize("phone", [False, True], ids=["mouse", "touch"])
def test_a_stranger_steps_through_a_finished_game(new_page, server, client, phone):
    game, ann, bob = begin_band(client)
    page = new_page(f"{server.url}/g/{game.id}/replay", phone=phone, dark=phone)
    expect(page.get_by_text("still a secret")).to_be_visible()
    win_band(game, ann, bob)
    page.reload()

    def use(locator):
        locator.tap() if phone else locator.click()

    expect(page.get_by_text("Round 3 of 3")).to_be_visible()
    expect(page.get_by_text("Möbius strip.")).to_be_attached()
    use(page.get_by_role("button", name="Step back"))
    expect_at(page, 0, "C2")
    use(page.get_by_text("Deaths:"))
    use(page.locator(".replay-deaths").get_by_role("button", name="Bob died at C1: walked into Gollum"))
    expect_at(page, 0, "D2")
    expect(page.locator(".replay-death").first).to_have_attribute("cx", "2.5")
    # Ann's trail leaves by the west edge in the top row and comes in by the east one in the bottom row.
    expect(page.locator(".seat-ink-0 .map-trail")).to_have_attribute("d", "M0.5 0.5L0 0.5M4 1.5L3.5 1.5")
    assert_fits(page)
    assert_accessible(page)
    if phone:
        use(page.get_by_role("button", name="Notebook"))
    expect(page.get_by_role("region", name="Notebook: Bob").locator(".notebook")).to_be_in_viewport(
        ratio=0.99
    )
    page.get_by_label("Whose notebook").select_option("0")
    expect(page.get_by_role("region", name="Notebook: Ann").locator(".you")).to_be_in_viewport()

    page.get_by_role("slider").press("Home")
    expect_at(page, 0, "A1")
    use(page.get_by_role("button", name="Play", exact=True))
    expect(page.get_by_text("Round 3 of 3")).to_be_visible()


def test_the_map_turns_to_a_players_compass(new_page, server, client):
    game, ann, bob = begin_band(client)
    win_band(game, ann, bob)
    page = new_page(f"{server.url}/g/{game.id}/replay")
    expect(page.get_by_text("Ann’s north is down on the sheet, and east is to the right")).to_be_visible()
    expect(page.locator(".map-legend strong")).to_have_text(["Orodruin.", "True ring.", "Gollum."])
    page.get_by_role("switch", name="Turn the map").check()
    flips = "(({a, d}) => [Math.sign(a), Math.sign(d)])(document.querySelector('.map-sheet').getScreenCTM())"
    assert page.evaluate(flips) == [1, -1]


def test_the_referee_follows_a_run_live_and_may_look_back_meanwhile(new_page, server, client):
    game = client.make("treasure", map=RIVER)
    page = new_page(f"{server.url}/g/{game.id}#host={game.host}")
    page.locator(".map-sheet").wait_for()
    ann = game.join("Ann")
    expect_at(page, 0, "A1")
    game.order(ann, "east x2")
    expect_at(page, 0, "C2")
    press(page, "Step back")
    game.order(ann, "west")
    expect(page.get_by_text("Step 1 of 3")).to_be_visible()
    expect_at(page, 0, "B1")
    page.get_by_role("slider").press("End")
    expect_at(page, 0, "B2")
    expect(page.locator(".replay-cast")).to_contain_text("<b>Grue</b>")
    expect(page.get_by_role("img", name="Lives: 0")).to_be_visible()


def test_the_copies_of_the_sheet_lie_where_the_engine_takes_a_walker(new_page, server):
    page = new_page(f"{server.url}/editor")
    page.locator(".map-sheet").wait_for()
    sheets = [Sheet(4, 4 if surface is Surface.TRIANGLE else 6, surface) for surface in Surface]
    for sheet in (*sheets, Sheet(5, 3, Surface.TORUS, shift=2)):
        shape = {
            "width": sheet.width,
            "height": sheet.height,
            "surface": sheet.surface.value,
            "shift": sheet.shift,
        }
        walks, due = [], []
        for side, beyond in enumerate(sheet.gluing.beyond):
            (x, y), (east, south) = sheet.place_of(side // 4), Direction(side % 4).offset
            is_on_a_fold = beyond == NOWHERE and sheet.surface is Surface.TRIANGLE
            if not (is_on_a_fold or (0 <= x + east < sheet.width and 0 <= y + south < sheet.height)):
                way = sheet.gluing.twists.get(side, PLAIN)[side % 4].offset
                walks.append([x + 0.5, y + 0.5, east, south])
                due.append([] if beyond == NOWHERE else [[*sheet.place_of(beyond), *way]])
        draft = draft_to_json(draft_from_json(shape | {"game": "ring"}))
        assert run_module(page, "map/map.js", _THROUGH_THE_COPIES, [draft, walks]) == due, sheet
