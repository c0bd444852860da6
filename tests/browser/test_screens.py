"""Every screen fits, is accessible, and keeps players' text as text."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.playing import (
    RING_MAP,
    as_file,
    button,
    corridor,
    expect_toast,
    give_order,
    join,
    latest,
    seat_link,
    status,
)

SCRIPT = "<script>alert(1)</script><img src=x>"
LONG_NAME = "Щ" * 40


def check(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    expect(page.locator(".loading")).to_have_count(0)
    page.locator("details").evaluate_all("all => all.forEach(details => details.open = true)")
    assert_fits(page)
    assert_accessible(page)


def check_tabs(page):
    tabs = page.locator(".panel .tabs button")
    expect(tabs.first).to_be_visible()
    for tab in tabs.all():
        tab.click()
        check(page, ".panel-body")


@pytest.mark.parametrize(
    "looks",
    [{"phone": True, "language": "ru", "dark": True}, {"phone": False, "language": "en", "dark": False}],
    ids=["phone-ru-dark", "desktop-en-light"],
)
def test_screens_fit_and_pass_axe(server, client, new_page, looks):
    ring = client.make("ring", map=RING_MAP, title="Ж" * 80, public=True, open_log=True, autopilot=True)
    token = ring.join(LONG_NAME)
    ring.join("Bob")
    ring.order(token, "2 east, 9 west")
    ring.command("round", count=2)
    duel = client.make("treasure", mode="duel", name=LONG_NAME)
    race = client.make("treasure", name=LONG_NAME, map=corridor("x*co"))
    page = new_page(**looks)

    for path, selector in [
        ("/", ".tile[href^='/g/']"),
        ("/new/ring", ".setup"),
        ("/new/duel", ".setup"),
        ("/rules/treasure", ".rules"),
        (f"/g/{ring.id}", ".commitment"),
    ]:
        page.goto(server.url + path)
        check(page, selector)
    # A referee's browser takes no seat by a link.
    check_tabs(new_page(f"{server.url}/g/{ring.id}#host={ring.host}", **looks))
    page.goto(seat_link(server, ring, token))
    page.locator("#order").fill("north")
    check(page, ".order-choice")
    check_tabs(page)
    page.goto(seat_link(server, duel))
    check(page, ".qr")
    page.goto(seat_link(server, race))
    check(page, ".pad")
    race.order(race.token, "east")
    race.order(race.token, "2 east")
    check(page, ".figures")
    page.goto(server.url)
    check(page, ".tile-waiting")
    page.locator(".game-card button").nth(1).click()
    check(page, ".coach")
    page.locator(".status button").first.click()
    check(page, "dialog .rules")


def test_a_script_as_a_name_a_title_and_a_monster_stays_text(server, client, new_page):
    drawn = corridor("xm o", f'cells = [ {{ at = "B1", name = "{SCRIPT}" }} ]')
    game = client.make("treasure", map=drawn, title=SCRIPT, public=True)
    page = new_page(server.url)

    def stays_text(where):
        expect(where).to_contain_text(SCRIPT)
        expect(page.locator("#app script, #app img")).to_have_count(0)

    stays_text(page.get_by_role("region", name="Open to anyone"))
    page.get_by_role("link", name=SCRIPT).click()
    stays_text(page.get_by_role("heading", level=1))
    join(page, SCRIPT)
    give_order(page, "east")
    stays_text(latest(page))
    game.command("announce", text=SCRIPT)
    expect_toast(page, SCRIPT)
    give_order(page, "2 east")
    stays_text(page.locator(".results"))
    stays_text(page.get_by_role("list", name="News"))


def test_the_language_follows_the_browser_and_can_be_switched_in_a_game(server, client, new_page):
    game = client.make("treasure", mode="solo", name="Аня", map=corridor("x o"))
    page = new_page(seat_link(server, game), language="ru-RU")
    expect(status(page)).to_have_text("Найдите выход")
    page.locator("#order").fill("восток")
    button(page, "English").click()
    expect(latest(page)).to_contain_text("You are at the entrance")
    expect(page.locator("#read-back")).to_have_text("Read as: east")
    page.reload()
    expect(status(page)).to_have_text("Find the exit")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_wrong_address_and_a_broken_map_say_what_is_wrong(server, new_page):
    page = new_page(f"{server.url}/g/nosuchgame")
    expect(page.get_by_role("alert")).to_contain_text("game")
    page.goto(f"{server.url}/new/race")
    page.get_by_label("My own map").check()
    page.locator("input[type=file]").set_input_files(as_file(corridor("x  ")))
    expect(page.get_by_role("alert")).to_contain_text("exit")
    expect(button(page, "Make the game")).to_be_disabled()
