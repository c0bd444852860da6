import re

from playwright.sync_api import expect

from tests.support.short_games import begin_band, win_band


def test_the_end_is_shown_before_the_history_has_come(new_page, server, client):
    game, ann, bob = begin_band(client)
    win_band(game, ann, bob)
    history, held = re.compile(r"/labyrinths/0/replay(/frames|$|\?)"), []
    page = new_page(server.url)
    page.route(history, lambda route: held.append(route))
    with page.expect_request(history):
        page.goto(f"{server.url}/g/{game.id}/replay")
    bobs_place = game.state()["players"]["Bob"]["at"]
    expect(page.locator(".map-figure.seat-ink-1")).to_have_attribute("data-at", bobs_place)
    expect(page.get_by_text("Round 3 of 3")).to_be_visible()
    expect(page.get_by_text("Deaths:")).to_have_count(0)
    held[0].continue_()
    page.unroute(history)
    expect(page.get_by_text("Deaths:")).to_be_visible()
