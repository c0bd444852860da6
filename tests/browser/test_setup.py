"""The form that makes a game."""

import re

from playwright.sync_api import expect

from labirint.presets import presets_of
from labirint.text import say
from tests.support.browser import another_tab
from tests.support.network import Held
from tests.support.playing import as_file, button, confirm, game_id, status
from tests.support.short_games import BAND


def test_presets_say_what_they_change_and_how_long_they_take_at_the_chosen_pace(server, new_page):
    page = new_page(f"{server.url}/new/ring")
    presets = page.get_by_role("group", name="Labyrinth").locator(".choice")
    expect(presets.first).to_contain_text(say("en", f"preset-{next(iter(presets_of('ring')))}"))
    expect(presets.first.get_by_role("radio")).to_be_checked()
    expect(presets.first).to_contain_text(re.compile(r"About \d+ rounds, \d+ (minutes|hours)"))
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


def test_a_name_is_needed_only_where_people_will_read_it(server, new_page):
    page = new_page()
    for kind, needed in (("ring", True), ("duel", True), ("solo", False)):
        page.goto(f"{server.url}/new/{kind}")
        expect(page.get_by_label("Your name")).to_have_js_property("required", needed)


def test_a_wrong_number_in_the_closed_section_is_pointed_at(server, new_page):
    page = new_page(f"{server.url}/new/ring", phone=True)
    page.get_by_label("Your name").fill("Ann")
    page.get_by_text("More settings").click()
    players = "Players needed to start"
    for label, wrong in ((players, ""), (players, "101"), ("Or start after", "367")):
        field = page.get_by_role("spinbutton", name=label)
        field.fill(wrong)
        page.get_by_text("More settings").click()
        button(page, "Make the game").click()
        expect(field).to_be_focused()
        expect(field).to_be_in_viewport()
        field.fill("2")


def test_the_people_needed_outlast_a_change_of_pace_and_bots_take_places(server, client, new_page):
    page = new_page(f"{server.url}/new/ring")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_text("More settings").click()
    page.get_by_label("Players needed to start").fill("3")
    page.get_by_role("group", name="Pace").get_by_label("By post").check()
    expect(page.get_by_text("starts when 3 people have moved")).to_be_visible()
    for people in ("2 people", "1 person", "1 person"):
        button(page, "Weak").click()
        expect(page.get_by_text(f"starts when {people}")).to_be_visible()
    with page.expect_request("**/api/games") as made:
        button(page, "Make the game").click()
    assert made.value.post_data_json.items() >= {"start_players": 3, "round_deadline_s": 86_400}.items()


def test_an_uploaded_map_shows_its_own_options(server, new_page):
    page = new_page(f"{server.url}/new/ring")
    page.get_by_label("My own map").check()
    page.locator("[type=file]").set_input_files(as_file(BAND.replace("gollum_pace = 1000", "arrows = 7")))
    expect(page.get_by_label("Arrows at the start")).to_have_value("7")


def test_a_generated_labyrinth_is_locked_only_after_a_question(server, client, new_page):
    game = client.make("treasure", mode="duel", name="Ann", terms="kids")
    page = new_page(f"{server.url}/g/{game.id}#seat={game.token}")
    button(page, "Make one for me").click()
    confirm(page, "Cancel")
    assert not game.view()["labyrinths"][0]["commitment"]
    button(page, "Make one for me").click()
    confirm(page, "Lock it")
    expect(page.get_by_text("Your labyrinth is locked")).to_be_visible()


def test_a_game_that_the_first_release_left_unanswered_is_found_again(server, new_page):
    page = new_page(f"{server.url}/new/duel?bot")
    held = Held(page, "**/api/games")
    button(page, "Make the game").click()
    made = held.next().fetch().json()
    page.evaluate("""() => {
        const attempt = Object.keys(localStorage).find(name => name.startsWith("labirint.unanswered/"));
        localStorage.setItem("labirint.unanswered", localStorage.getItem(attempt));
        localStorage.removeItem(attempt);
    }""")
    page.reload()
    held.end()
    button(page, "Make the game").click()
    page.wait_for_url(f"**/g/{made['id']}")


def test_a_game_whose_answer_was_lost_is_found_again_after_another_tab_made_one(server, new_page):
    page = new_page(f"{server.url}/new/duel?bot")
    held = Held(page, "**/api/games")
    button(page, "Make the game").click()
    made = held.next().fetch().json()
    page.reload()
    held.end()
    tab = another_tab(page)
    tab.get_by_label("For children").check()
    button(tab, "Make the game").click()
    tab.wait_for_url("**/g/*")
    button(page, "Make the game").click()
    page.wait_for_url(f"**/g/{made['id']}")
