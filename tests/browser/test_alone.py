"""One person, from the home page to the end of a game."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.support.browser import assert_fits
from tests.support.playing import (
    button,
    confirm,
    corridor,
    game_id,
    give_order,
    latest,
    order_box,
    seat_link,
    status,
)


def at_lesson(page, name):
    expect(page.locator(".coach")).to_have_attribute("data-lesson", re.compile(f"-{name}$"))


def tab_to(page, name):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.innerText?.trim()") == name:
            return
    raise AssertionError(f"Tab never reaches {name}")


def test_the_treasure_guide_by_touch_survives_a_reload_and_a_restart(server, new_page):
    page = new_page(server.url, phone=True)
    page.get_by_role("region", name="Treasure", exact=True).get_by_text("Teach me").tap()

    def tap(names, lesson):
        for name in names.split():
            button(page, name).tap()
        at_lesson(page, lesson)
        expect(button(page, "South")).to_be_in_viewport(ratio=1)
        expect(page.locator(".stage")).to_be_in_viewport(ratio=0.99)

    at_lesson(page, "start")
    tap("East", "walk")
    tap("East", "stakes")
    tap("Bomb South", "cleared")
    page.reload()
    at_lesson(page, "cleared")
    expect(page.get_by_title("Bombs: 3")).to_be_visible()
    tap("South West West", "river")
    expect(page.locator(".notebook .tip")).to_be_hidden()
    server.restart()
    tap("East", "bomb")
    tap("Bomb North", "breach")
    tap("North", "thread")
    assert_fits(page)
    give_order(page, "south, east, 2 north")
    expect(status(page)).to_have_text("You escaped in 13 moves!")
    expect(button(page, "True map")).to_have_attribute("aria-pressed", "true")
    button(page, "Play a real one").tap()
    expect(status(page)).to_have_text("Find the exit")


def test_the_ring_guide_by_keyboard_alone_ends_in_a_record_that_verifies(server, new_page, tmp_path):
    page = new_page(f"{server.url}/rules/ring")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    tab_to(page, "Learn by playing")
    page.keyboard.press("Enter")
    at_lesson(page, "start")
    for keys, lesson in [
        ("Right", "passed"),
        ("Right", "wall"),
        ("Down", "shoot"),
        ("f Right Right", "program"),
    ]:
        for key in keys.split():
            page.keyboard.press(key if len(key) == 1 else f"Arrow{key}")
        at_lesson(page, lesson)
    server.restart()
    page.reload()
    at_lesson(page, "program")
    page.keyboard.press("/")
    page.keyboard.type("2 east")
    expect(page.locator("#read-back")).to_have_text("Read as: east ×2")
    page.keyboard.press("Enter")
    at_lesson(page, "ring")
    page.keyboard.press("ArrowDown")
    at_lesson(page, "throw")
    page.keyboard.press("Escape")
    page.keyboard.press("t")
    expect(status(page)).to_have_text("You won!")

    tab_to(page, "Record")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    download.value.save_as(tmp_path / "record.jsonl")
    button(page, "Game").press("Enter")
    commitment = page.locator(".commitment").inner_text()
    command = [sys.executable, "-m", "labirint", "verify", tmp_path / "record.jsonl", "--hash", commitment]
    subprocess.run(command, check=True)


def test_one_click_starts_a_generated_game_whose_end_shows_the_par(server, new_page):
    page = new_page(server.url)
    page.get_by_role("region", name="Treasure", exact=True).get_by_text("Play").click()
    expect(latest(page)).to_contain_text("You are at the entrance")
    give_order(page, "resign")
    confirm(page, "Resign")
    expect(status(page)).to_have_text("You are out of the game")
    expect(page.locator(".figures dd")).to_have_text(["0", "0", re.compile(r"^\d+$"), re.compile(r"^\d+$")])


def test_a_bot_explores_for_the_player(server, new_page):
    page = new_page(f"{server.url}/new/solo")
    page.get_by_label("Classic").check()
    button(page, "Weak").click()
    button(page, "Make the game").click()
    button(page, "Game").click()
    page.get_by_label("Turns").fill("5")
    button(page, "Let a bot explore").click()
    expect(page.locator(".status")).to_contain_text("Round 6")
    expect(order_box(page)).to_be_empty()
    button(page, "Players").click()
    expect(page.get_by_role("list", name="Players")).to_contain_text("Weak bot")


def test_the_coach_points_at_a_button_and_offers_another_try_after_a_death(server, new_page):
    page = new_page(f"{server.url}/rules/treasure")
    button(page, "Learn by playing").click()
    ringed = re.compile("0px 0px 0px 4px")
    expect(button(page, "East")).to_have_css("box-shadow", ringed)
    expect(button(page, "West")).not_to_have_css("box-shadow", ringed)
    give_order(page, "3 east")
    expect(button(page, "West")).to_have_css("box-shadow", ringed)
    expect(button(page, "East")).not_to_have_css("box-shadow", ringed)
    give_order(page, "west, (south north) x5, no stop on hurt")
    expect(latest(page)).to_contain_text("perished")
    button(page, "Try again").click()
    at_lesson(page, "start")


def test_another_game_has_the_same_bots_and_settings(server, client, new_page):
    game = client.make(
        "treasure", mode="solo", name="Ann", preset="kids", bots=["weak"], options={"lives": 9}
    )
    page = new_page(seat_link(server, game))
    give_order(page, "resign")
    confirm(page, "Resign")
    button(page, "Play another").click()
    page.wait_for_url(lambda url: game.id not in url)
    expect(page.get_by_title("Lives: 9")).to_be_visible()
    another = client.get(f"/api/games/{game_id(page)}").json()
    assert another["id"] != game.id
    assert (another["preset"], [player["bot"] for player in another["players"]]) == ("kids", [None, "weak"])


def test_a_walker_whose_race_closes_has_not_resigned_and_sees_the_shortest_way(server, client, new_page):
    game = client.make("treasure", mode="race", organiser="referee", map=corridor("xp o"))
    page = new_page(seat_link(server, game, game.join("Ann")))
    button(page, "East").click()
    expect(page.get_by_title("Moves: 1")).to_be_visible()
    game.command("end")
    expect(page.locator(".figures div").last).to_have_text("shortest way3")
    expect(page.locator(".figures-key")).to_contain_text("uses no bombs")
    button(page, "Reports").click()
    expect(page.locator(".play")).not_to_contain_text("resigned", ignore_case=True)


def test_a_shield_is_in_the_kit_from_its_finding_until_it_breaks(server, client, new_page):
    labyrinth = corridor("xb m o", 'cells = [{ at = "B1", holds = "shield" }]')
    page = new_page(seat_link(server, client.make("treasure", name="Ann", map=labyrinth)), phone=True)
    give_order(page, "east")
    expect(page.get_by_title("Shields: 1")).to_be_visible()
    assert_fits(page)
    give_order(page, "2 east")
    expect(page.get_by_title("Moves: 3")).to_be_visible()
    expect(page.locator(".kit-shields")).to_have_count(0)
