import re

from playwright.sync_api import expect

from tests.support.network import Held
from tests.support.short_games import begin_band, win_band


def test_the_end_is_shown_before_the_history_has_come(new_page, server, client):
    game, ann, bob = begin_band(client)
    win_band(game, ann, bob)
    page = new_page()
    held = Held(page, re.compile(r"/labyrinths/0/replay(/frames|$|\?)"))
    page.goto(f"{server.url}/g/{game.id}/replay")
    history = held.next()
    bobs_place = game.state()["players"]["Bob"]["at"]
    expect(page.locator(".map-figure.seat-ink-1")).to_have_attribute("data-at", bobs_place)
    expect(page.get_by_text("Round 3 of 3")).to_be_visible()
    expect(page.get_by_text("Deaths:")).to_have_count(0)
    held.end()
    history.continue_()
    expect(page.get_by_text("Deaths:")).to_be_visible()
