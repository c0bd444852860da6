"""The referee's screen, and what the players see of it."""

from playwright.sync_api import expect

from tests.support.browser import run_module
from tests.support.network import Held
from tests.support.playing import (
    RING_MAP,
    as_file,
    button,
    confirm,
    expect_toast,
    game_id,
    give_order,
    join,
    latest,
    seat_link,
    status,
)
from tests.support.server import Game

WITH_A_COW = RING_MAP + 'beasts = [ { at = "D3", kind = "cow" } ]\n'


def test_every_power_of_the_referee(server, client, new_page):
    referee = new_page(f"{server.url}/new/ring")
    referee.get_by_label("I referee").check()
    referee.get_by_label("My own map").check()
    referee.locator("input[type=file]").set_input_files(as_file(WITH_A_COW))
    referee.get_by_text("More settings").click()
    referee.get_by_label("Open log").check()
    referee.get_by_role("spinbutton", name="Wait for latecomers").fill("999")
    button(referee, "Make the game").click()
    expect(status(referee)).to_have_text("Waiting for the start")
    host = run_module(referee, "storage/seats.js", "({myGames}) => myGames()[0].hostToken")
    game = Game(client, game_id(referee), host)
    assert game.view()["pace"]["round_deadline_s"] == 999
    ann = new_page(referee.url, phone=True)
    join(ann, "Ann")
    game.join("Bob")
    button(referee, "Start now").click()
    expect(status(ann)).to_have_text("Your turn")

    button(referee, "Referee").click()
    referee.get_by_label("The cow's route").fill("north")
    button(referee, "Send the cow").click()
    expect_toast(referee, "The cow has its route")
    button(referee, "Play without waiting").click()
    expect(ann.locator(".status")).to_contain_text("Round 2")
    assert game.state()["beasts"] == [{"kind": "cow", "at": "D2"}]
    held = Held(referee, "**/commands", times=1)
    button(referee, "Pause").click()
    pausing = held.next()
    answer = pausing.fetch()
    expect(status(ann)).to_have_text("Paused by the referee")
    expect(button(referee, "Resume")).to_be_disabled()
    pausing.fulfill(response=answer)
    button(referee, "Resume").click()
    expect(status(ann)).to_have_text("Your turn")
    referee.get_by_label("Announcement").fill("Tea at five")
    button(referee, "Tell everyone").click()
    expect_toast(referee, "The players are told.")
    expect_toast(ann, "Tea at five")
    referee.get_by_text("Options", exact=True).click()
    referee.get_by_label("Rounds to Gollum's move").fill("4")
    button(referee, "Change the options").click()
    expect_toast(ann, "once in 4 rounds")

    button(referee, "Players").click()
    button(referee, "Reports and powers: Bob").click()
    confirm(referee, "Stop waiting")
    confirm(referee, "Close")
    button(referee, "Reports and powers: Ann").click()
    referee.get_by_label("An order for this player").fill("east")
    confirm(referee, "Send the order")
    expect(latest(ann)).to_contain_text("You went east")
    expect(referee.get_by_role("dialog")).to_contain_text("You went east")
    confirm(referee, "New link")
    confirm(referee, "Make the link")
    found_again = new_page(referee.get_by_role("textbox", name="New link").input_value())
    expect(latest(found_again)).to_contain_text("You went east")
    confirm(referee, "Close")
    button(referee, "Reports and powers: Bob").click()
    confirm(referee, "Remove")
    confirm(referee, "Remove")
    button(ann, "Players").click()
    news = ann.get_by_role("list", name="News")
    for words in ("Ann orders: east", "Bob is asleep", "a new link", "taken Bob out"):
        expect(news).to_contain_text(words)
    confirm(referee, "Close")

    button(referee, "Referee").click()
    button(referee, "End the game").click()
    confirm(referee, "End the game")
    expect(status(ann)).to_have_text("The game is over")


def test_an_organiser_who_plays_has_no_map_and_can_leave_the_seat_to_a_bot(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP, autopilot=True)
    page = new_page(f"{seat_link(server, game)}&host={game.host}")
    button(page, "Players").click()
    button(page, "Add the bot").click()
    expect(page.get_by_text("Here: Ann, Bot 1")).to_be_visible()
    expect(page.get_by_role("list", name="Players").get_by_text("Medium bot")).to_be_in_viewport()
    button(page, "Game").click()
    expect(button(page, "Pause")).to_have_count(0)
    expect(button(page, "True map")).to_have_count(0)
    button(page, "Leave my seat to a bot").click()
    expect(status(page)).to_have_text("A bot has your seat")
    button(page, "Play myself").first.click()
    expect(status(page)).to_have_text("Make your first move")


def test_a_race_with_a_bot_is_secret_until_its_organiser_closes_it(server, new_page):
    page = new_page(f"{server.url}/new/race")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("For children").check()
    button(page, "Weak").click()
    button(page, "Make the game").click()
    give_order(page, "resign")
    confirm(page, "Resign")
    expect(page.locator(".results")).to_contain_text("Bot 1")
    expect(button(page, "True map")).to_have_count(0)
    button(page, "Game").click()
    button(page, "Close the race").click()
    confirm(page, "Close the race")
    expect(button(page, "True map")).to_be_visible()
    expect(button(page, "Record")).to_be_visible()
