"""A game with no folder on the page is played, replayed and drawn with the defaults."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.playing import button, give_order, join, latest, status
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), module="tests.support.null") as running:
        yield running
        assert "Traceback" not in running.output


def test_the_null_game_is_on_every_screen(server, new_page):
    page = new_page(server.url)
    card = page.get_by_role("region", name="Null")
    expect(card.get_by_role("button")).to_have_text(["Play"])
    button(card, "Play").click()
    expect(status(page)).to_have_text("Explore the labyrinth")
    button(page, "North").click()
    expect(latest(page)).to_contain_text(re.compile("wall", re.I))
    for tab in ("Game", "Reports"):
        button(page, tab).click()
    # The flag is somewhere in the last two rows.
    give_order(page, "2 south, 3 east, south, 3 west")
    expect(status(page)).to_have_text("You won!")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".map-figure")).to_have_count(1)
    expect(page.locator(".map-legend")).to_contain_text("Flag")

    page.goto(server.url)
    page.locator("a[href='/new/null-race']").click()
    page.get_by_label("I referee").check()
    button(page, "Make the game").click()
    expect(page.locator(".map-sheet")).to_be_visible()
    join(new_page(page.url), "Ann")
    expect(page.get_by_role("list", name="Players")).to_contain_text("Ann")

    page.goto(f"{server.url}/editor?game=null")
    expect(page.locator(".editor-tool-name")).to_have_text(["Pick and move", "Walls", "Eraser", "Flag"])
    page.goto(f"{server.url}/rules/null")
    expect(page.locator(".rules h1")).to_be_visible()
    for path in ("/rules/chess", "/new/chess"):
        page.goto(server.url + path)
        expect(page.get_by_role("alert")).to_contain_text("no such page")
