"""The form that makes a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.playing import button, game_id, status


def test_presets_say_what_they_change_and_how_long_they_take_at_the_chosen_pace(server, new_page):
    page = new_page(f"{server.url}/new/ring")
    presets = page.get_by_role("group", name="Labyrinth").locator(".choice")
    expect(presets.first).to_contain_text("An evening")
    expect(presets.first.get_by_role("radio")).to_be_checked()
    expect(presets.first).to_contain_text(re.compile(r"About \d+ rounds, \d+\s(min|h)"))
    expect(page.locator(".preset-changes")).to_contain_text(re.compile(r"\d+ instead of \d+"))
    page.get_by_role("group", name="Pace").get_by_label("By post").check()
    expect(presets.first).to_contain_text(re.compile(r"About \d+ rounds, \d+ days"))
    page.get_by_label("Classic").check()
    expect(page.locator(".preset-changes")).to_have_count(0)


def test_a_bot_makes_a_labyrinth_as_hard_as_was_asked(server, client, new_page):
    page = new_page(f"{server.url}/new/duel?bot")
    page.get_by_label("The labyrinth that the bot makes for you").select_option("Easy")
    button(page, "Make the game").click()
    expect(status(page)).to_have_text("Make your labyrinth")
    game = client.get(f"/api/games/{game_id(page)}").json()
    assert (game["preset"], game["terms"]["name"], game["players"][0]["name"]) == (
        "easy",
        "standard",
        "Player",
    )


@pytest.mark.parametrize(("kind", "needed"), [("ring", True), ("duel", True), ("solo", False)])
def test_a_name_is_needed_only_where_people_will_read_it(server, new_page, kind, needed):
    page = new_page(f"{server.url}/new/{kind}")
    expect(page.get_by_label("Your name")).to_have_js_property("required", needed)
