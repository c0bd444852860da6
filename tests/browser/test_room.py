"""A room: phones, its host and the projected screen."""

import re

from playwright.sync_api import expect

from tests.support.browser import another_tab, assert_accessible, assert_fits, run_module
from tests.support.network import fail_with, intercept
from tests.support.playing import as_file, button, confirm, give_order, latest, status
from tests.support.room import Room
from tests.support.server import Game, Server, ok, wait_until
from tests.support.tables import CELLS, CORRIDOR, WINNING

NAMES = ["Ann", "Боря", "<b>Cy</b>", "Даша", "Eve", "Федя"]
SIX_STARTS = CELLS.replace('"B2", compass = "NE" }', '"B2" }, { at = "C2" }, { at = "D2" }, { at = "D1" }')

# What passes too quickly to be asked about.
NOTE_PASSING = """() => {
    window.passed = {counts: new Set(), cells: new Set()};
    new MutationObserver(() => {
        passed.counts.add(document.querySelector(".room-count")?.textContent);
        passed.cells.add(document.querySelector(".map-figure")?.dataset.at);
    }).observe(document.body, {childList: true, subtree: true, characterData: true, attributes: true});
}"""


def key_of(page):
    return run_module(page, "storage/person.js", "person => person.myKey()")


def enter(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.locator(".room-mine bdi")).to_have_text(name)


def names_on(page):
    return page.locator(".room-line bdi")


def situation(page):
    return page.locator(".room-situation")


def choose_map(host, game, text):
    host.locator(".room-plan").click()
    host.get_by_role("radio", name=game, exact=True).check()
    host.get_by_label("My own map").check()
    host.locator("input[type=file]").set_input_files(as_file(text))
    expect(button(host, "Done")).to_be_enabled()


def escape(game, key, detours=0):
    """A step at a time, since the chest would stop a program."""
    for step in ["south", "north"] * detours + ["3 east"]:
        game.order(key, step)


def assert_projected(screen):
    """All of it is in sight at once."""
    assert screen.evaluate("document.documentElement.scrollHeight") == screen.viewport_size["height"]
    assert_fits(screen)
    assert_accessible(screen)


def test_six_phones_and_a_screen_play_a_series_across_a_restart_and_join_once(new_page, tmp_path):
    with Server(tmp_path) as server, server.client() as client:
        host = new_page(server.url)
        host.get_by_role("link", name="A room").click()
        host.get_by_label("Title").fill("Friday")
        button(host, "Open a room").click()
        expect(button(host, "Start")).to_be_disabled()
        link, path = host.url, f"/api/rooms/{host.url.rpartition('/')[2]}"
        screen = new_page(f"{link}/screen")
        expect(screen.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
        expect(screen.locator(".way-door")).to_have_text(f"127.0.0.1:{server.port}/r")

        phones = [new_page(f"{server.url}/r", phone=True), *(new_page(link, phone=True) for _ in NAMES[1:])]
        ann, joins = phones[0], []
        ann.get_by_label("The room’s code").fill(screen.locator(".way-code").inner_text())
        for page, name in zip(phones, NAMES, strict=True):
            page.on(
                "request", lambda sent: sent.url.endswith(("/members", "/players")) and joins.append(sent)
            )
            enter(page, name)
        keys = [key_of(page) for page in phones]
        expect(names_on(screen)).to_have_text(NAMES)
        assert_projected(screen)
        assert_accessible(ann)

        def started():
            view = wait_until(lambda: (seen := ok(client.get(path)))["status"] == "playing" and seen)
            for page in phones:
                expect(page.locator("#order")).to_be_visible()
            return Game(client, view["game"]["id"])

        choose_map(host, "Treasure", CORRIDOR)
        host.get_by_role("switch", name="Come back after perishing").check()
        host.get_by_label("Time limit").select_option("1800")
        button(host, "Done").click()
        screen.evaluate(NOTE_PASSING)
        button(host, "Start").click()
        first = started()
        assert set(screen.evaluate("[...passed.counts]")) & set("12345")
        assert first.view()["options"]["comeback"] == 20
        expect(screen.get_by_role("timer")).to_have_text(re.compile(r"^2\d:\d\d$"))
        # The seat's token here is the person's key, which no link may give away.
        button(ann, "Game").click()
        expect(button(ann, "Resign")).to_be_visible()
        expect(ann.get_by_role("button", name=re.compile("link|Invite"))).to_have_count(0)
        give_order(ann, "3 east")
        expect(ann.get_by_text("The others are still playing")).to_be_visible()
        escape(first, keys[1], 1)
        first.order(keys[2], "south")
        expect(screen.locator(".room-line small")).to_have_text(
            ["escaped in 3 moves", "escaped in 5 moves", "1 step", *["at the start"] * 3]
        )
        expect(screen.locator(".screen-events")).to_contain_text("Боря")
        expect(screen.locator(".map")).to_have_count(0)
        assert_projected(screen)

        server.kill()
        expect(screen.get_by_role("status").first).to_contain_text("connect", ignore_case=True)
        phones[2].locator(".pad-north").click()
        server.start()
        expect(screen.locator(".room-line small").nth(2)).to_have_text("2 steps")
        phones[3].reload()
        expect(phones[3].locator("#order")).to_be_visible()
        escape(first, keys[2], 1)
        escape(first, keys[3], 3)
        escape(first, keys[4], 4)
        screen.emulate_media(reduced_motion="no-preference")
        first.order(keys[5], "resign")
        wait_until(lambda: screen.evaluate("passed.cells.has('D1')"), "the winner's pawn at the exit")
        assert screen.evaluate("[...passed.cells].filter(Boolean)") == ["A1", "B1", "C1", "D1"]
        screen.emulate_media(reduced_motion="reduce")
        expect(screen.locator(".map-trail:not([d=''])")).to_have_count(5)
        expect(screen.locator(".room-points")).to_have_text(["10", "8", "6", "5", "4", "0"])
        for page, earned in zip(phones, ["+10", "+8", "+6", "+5", "+4", "+0"], strict=True):
            expect(page.locator(".room-result b")).to_have_text(earned)
        assert_projected(screen)
        assert_fits(ann)

        choose_map(host, "Ring", SIX_STARTS)
        button(host, "Done").click()
        button(host, "Next labyrinth").click()
        second = started()
        for key in keys[1:]:
            second.order(key, "wait x3")
        give_order(ann, WINNING)
        expect(screen.locator("h1")).to_have_text("Labyrinth 2 is over.")

        ok(client.post(f"{path}/next", key_of(host), game="treasure", map=CORRIDOR, countdown_s=0))
        for page in phones:
            expect(page.locator(".status-detail")).to_have_text("Friday")
            expect(page.locator(".pad-few")).to_be_visible()
        third = started()
        give_order(phones[5], "3 east")
        expect(screen.locator(".room-home bdi")).to_have_text("Федя")
        escape(third, keys[1], 1)
        button(host, "End the game").click()
        confirm(host, "End the game")
        button(host, "To the podium").click()
        confirm(host, "To the podium")
        for page in [screen, *phones]:
            expect(page.locator(".podium bdi")).to_have_text(["Ann", "Боря", "Федя"])
        expect(screen.locator(".podium-step")).to_have_text(["120 points", "216 points", "310 points"])
        expect(screen.locator("h1")).to_have_text("Ann wins the series!")
        assert_projected(screen)
        assert len(joins) == len(NAMES)
        assert {page.url for page in phones} == {link}


def test_the_host_keeps_the_door_and_steers_from_the_screen(server, client, new_page):
    host = new_page(f"{server.url}/r", phone=True)
    host.get_by_label("The room’s code").fill("12")
    button(host, "Find the room").click()
    expect(host.get_by_role("alert")).to_have_text("A room’s code is 6 digits.")
    host.get_by_label("I play too").check()
    host.get_by_label("Your name").fill("Ann")
    button(host, "Open a room").click()
    button(host, "Lock").click()
    expect(button(host, "Unlock")).to_be_visible()

    guest = new_page(phone=True)
    intercept(guest, "**/api/**/stream*", fail_with(504))
    guest.goto(host.url)
    expect(guest.get_by_text("The room is locked.")).to_be_visible()
    button(host, "Unlock").click()
    guest.get_by_label("Your name").fill("ann")
    button(guest, "Join").click()
    expect(guest.get_by_role("alert")).to_contain_text("ann")
    enter(guest, "Bob")
    host.get_by_role("textbox", name="Message").fill("Hello")
    button(host, "Send the message").click()
    expect(guest.locator(".said p")).to_have_text("Hello")
    assert_fits(host)
    assert_accessible(host)

    screen = another_tab(host, f"{host.url}/screen")
    button(screen, "Start").click()
    expect(screen.get_by_text("Hello")).to_have_count(0)
    expect(status(guest)).to_be_visible()
    screen.close()
    button(guest, "Talk").click()
    button(guest, "Wow").click()
    expect(button(host, "Talk: 1 unread")).to_be_visible()
    button(host.locator(".status"), "Players").click()
    button(host, "Remove: Bob").click()
    confirm(host, "Remove")
    expect(guest.get_by_text("The host has taken you out of this room.")).to_be_visible()
    expect(latest(guest)).to_have_count(0)
    expect(names_on(host)).to_have_text(["Ann"])


def test_a_full_room_fits_on_the_screen(server, client, new_page):
    room = Room(client, *(f"Пётр Длиннофамильный {number}" for number in range(30)), title="5 «Б»")
    screen = new_page(f"{server.url}/r/{room.id}/screen", language="ru")

    def assert_all_in_sight():
        expect(names_on(screen)).to_have_count(30)
        expect(screen.locator(".room-line").last).to_be_in_viewport(ratio=1)
        assert_projected(screen)

    assert_all_in_sight()
    game = room.play(game="treasure", preset="kids")
    for number, key in enumerate(room.keys.values()):
        game.order(key, ["east, south, west", "south, east, north, east", "north, west"][number % 3])
    expect(screen.locator(".room-line").last).to_contain_text("шаг")
    assert_all_in_sight()
    ok(room.post("/end", room.host))
    expect(screen.locator(".map-figure")).to_have_count(30)
    assert_all_in_sight()

    game = room.play(game="treasure", map=CORRIDOR)
    for key in room.keys.values():
        escape(game, key)
    ok(room.post("/podium", room.host))
    expect(screen.locator(".podium-1 bdi")).to_have_count(30)
    cup, body = (screen.locator(part).bounding_box() for part in (".podium .icon", ".screen-body"))
    assert cup["y"] >= body["y"]
    assert_projected(screen)
