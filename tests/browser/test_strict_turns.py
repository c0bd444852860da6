from playwright.sync_api import expect

from tests.support.playing import button, latest


def test_one_tap_begins_a_game_of_strict_turns_with_a_rival_and_the_pad_plays_it(server, new_page):
    page = new_page(server.url, phone=True)
    button(page.get_by_role("region", name="Terra", exact=True), "Play").tap()
    button(page, "East").tap()
    expect(page.locator(".history li").nth(1)).to_be_attached()
    expect(latest(page)).not_to_be_empty()
    button(page, "Players").tap()
    expect(page.locator(".players li")).to_have_count(2)
    button(page, "Game").tap()
    expect(page.locator(".facts").first).to_contain_text("The server made the map")
