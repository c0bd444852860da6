"""All that a turn needs stays in reach on a small screen."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import (
    RING_MAP,
    button,
    confirm,
    corridor,
    give_order,
    latest,
    order_box,
    seat_link,
    status,
)


@pytest.fixture
def seated(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP, start_players=1, autopilot=True)
    bob = game.join("Bob")
    game.order(game.token, "east")
    game.order(bob, "wait")
    page = new_page(f"{seat_link(server, game)}&host={game.host}", phone=True)
    expect(latest(page)).to_contain_text("You went east")
    return page


def test_the_report_and_the_buttons_share_the_first_screen(seated):
    for size in ((360, 700), (320, 520), (740, 340)):
        seated.set_viewport_size({"width": size[0], "height": size[1]})
        for part in (status(seated), latest(seated), seated.locator(".kit"), seated.locator(".pad")):
            expect(part).to_be_in_viewport(ratio=0.99)
        north, west, south, east = (
            button(seated, way).bounding_box() for way in ("North", "West", "South", "East")
        )
        assert west["x"] < north["x"] == south["x"] < east["x"]
        assert north["y"] < west["y"] == south["y"] == east["y"]
        assert min(north["width"], north["height"]) >= 44


def test_a_long_report_takes_its_room_from_the_map_on_a_phone_held_sideways(server, client, new_page):
    drawn = corridor("xm o", f'cells = [ {{ at = "B1", name = "{"very " * 6}hungry troll" }} ]')
    game = client.make("treasure", mode="solo", name="Ann", map=drawn)
    page = new_page(seat_link(server, game), phone=True)
    page.set_viewport_size({"width": 640, "height": 360})
    button(page, "East").tap()
    expect(latest(page)).to_contain_text("troll")
    expect(page.locator(".kit")).to_be_in_viewport(ratio=0.99)


def test_the_panel_opens_at_its_top_under_the_status_and_leads_back(seated):
    button(seated, "Reports, players and settings").tap()
    expect(button(seated, "Back to the map")).to_be_visible()
    button(seated, "Game").tap()
    expect(button(seated, "Let a bot explore")).to_be_in_viewport()
    expect(status(seated)).to_be_in_viewport()
    button(seated, "Back to the map").tap()
    expect(seated.locator(".stage")).to_be_in_viewport(ratio=0.99)


def test_the_rules_can_be_closed_from_their_end(seated):
    button(seated, "Rules").tap()
    seated.locator("div.rules:last-child > :last-child").scroll_into_view_if_needed()
    expect(button(seated, "Close")).to_be_in_viewport()


def test_the_true_map_has_one_row_of_tabs(server, client, new_page):
    game = client.make("treasure", mode="solo", name="Ann", map=corridor("x o"))
    page = new_page(seat_link(server, game), phone=True)
    give_order(page, "resign")
    confirm(page, "Resign")
    expect(page.locator(".replay-map")).to_be_visible()
    expect(button(page, "Notebook")).to_have_count(1)


def test_both_alphabets_are_set_in_the_pages_own_fonts(server, new_page):
    page = new_page(server.url, phone=True, language="ru")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    faces = page.evaluate("Promise.all([...document.fonts].map(face => face.load().then(() => face.family)))")
    assert set(faces) == {"Golos Text", "PT Serif"}


def test_a_long_program_can_be_read_to_its_end(seated):
    give_order(seated, ", ".join(f"{count} north, east" for count in range(2, 20)))
    program = seated.locator(".waiting-program p")
    expect(program).to_contain_text("north ×19")
    program.press("End")
    seated.wait_for_function(
        "box => box.scrollTop > 0 && box.scrollTop + box.clientHeight >= box.scrollHeight - 1",
        arg=program.element_handle(),
    )


def test_a_queue_with_a_draft_leaves_room_for_the_map(seated):
    seated.set_viewport_size({"width": 360, "height": 640})
    program = ", ".join(f"{count} north, east" for count in range(2, 20))
    give_order(seated, program)
    expect(seated.locator(".waiting-program")).to_be_visible()
    order_box(seated).fill(program)
    expect(button(seated, "Replace")).to_be_visible()
    assert seated.locator(".stage").bounding_box()["height"] >= 200
    for part in (seated.locator(".notebook"), latest(seated), seated.locator(".pad")):
        expect(part).to_be_in_viewport(ratio=0.99)
