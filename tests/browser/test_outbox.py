"""What a player wrote or sent outlasts cuts, reloads and other tabs, and the screen says how it stands."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import another_tab, assert_accessible
from tests.support.network import Held, cut, intercept, lose_answer
from tests.support.playing import (
    RING_MAP,
    button,
    confirm,
    corridor,
    give_order,
    latest,
    order_box,
    seat_link,
    steps_played,
)

EAST, WEST = {"move": "E"}, {"move": "W"}
ORDERS = "**/orders"


@pytest.fixture
def game(client):
    return client.make("treasure", mode="solo", name="Ann", map=corridor("x      o"))


@pytest.fixture
def page(server, game, new_page):
    page = new_page(seat_link(server, game))
    expect(order_box(page)).to_be_visible()
    return page


def second_tab(page):
    tab = another_tab(page)
    expect(order_box(tab)).to_be_visible()
    return tab


def unconfirmed(page):
    return page.locator(".unconfirmed p")


@pytest.mark.parametrize("fault", [cut, lose_answer])
def test_unconfirmed_orders_are_shown_kept_and_played_once_from_two_tabs(game, page, fault):
    intercept(page.context, ORDERS, fault)
    give_order(page, "3 east")
    expect(unconfirmed(page)).to_have_text("Sending: 3 east")
    tab = second_tab(page)
    button(tab, "West").click()
    page.reload()
    for each in (page, tab):
        expect(unconfirmed(each)).to_have_text("Sending: 3 east; west")
    assert_accessible(page)
    page.context.unroute(ORDERS)
    for each in (page, tab):
        expect(each.get_by_title("Moves: 4")).to_be_visible()
        expect(unconfirmed(each)).to_have_count(0)
    assert steps_played(game) == [EAST] * 3 + [WEST]


def test_another_tab_sends_what_a_closed_one_left(game, page):
    tab = second_tab(page)
    intercept(tab, ORDERS, cut)
    button(tab, "East").click()
    tab.close()
    expect(page.get_by_title("Moves: 1")).to_be_visible()
    assert steps_played(game) == [EAST]


def test_a_slow_order_is_withdrawn_with_a_warning_and_those_behind_it_never_play(game, page):
    slow = Held(page, ORDERS, times=1)
    give_order(page, "2 east")
    expect(order_box(page)).to_be_empty()
    button(page, "West").click()
    button(page, "Withdraw").click()
    expect(order_box(page)).to_have_value("2 east, west")
    expect(page.locator("#read-back")).to_contain_text("The first order may already have arrived")
    slow.next().continue_()
    expect(page.get_by_title("Moves: 2")).to_be_visible()
    page.reload()
    expect(page.locator("#read-back")).to_contain_text("may already have arrived")
    button(page, "East").click()
    expect(page.get_by_title("Moves: 3")).to_be_visible()
    assert steps_played(game) == [EAST] * 3


def test_a_setting_waits_through_a_reload_and_goes_back_when_withdrawn(page):
    intercept(page, ORDERS, cut)
    switch = page.get_by_role("switch", name="I find something")
    button(page, "Game").click()
    switch.click()
    page.reload()
    button(page, "Game").click()
    expect(unconfirmed(page)).to_have_text("Sending: stop when I find something")
    expect(switch).to_be_checked()
    button(page, "Withdraw").click()
    expect(switch).not_to_be_checked()
    expect(order_box(page)).to_be_empty()


def test_tabs_share_the_draft_that_the_first_release_stored(game, page):
    stored = json.dumps({"version": 1, "value": {"text": "2 east", "seen": 1}})
    page.evaluate(
        "([name, text]) => localStorage.setItem(name, text)", [f"labirint.order.{game.id}.0", stored]
    )
    tab = second_tab(page)
    expect(order_box(tab)).to_have_value("2 east")
    order_box(tab).fill("2 east, west")
    expect(order_box(page)).to_have_value("2 east, west")
    button(page, "Clear").click()
    button(page, "Bring back what was cleared").click()
    intercept(page, "**/orders/read", cut)
    order_box(page).press("Enter")
    expect(page.locator("#read-back")).to_contain_text("does not answer")
    page.unroute("**/orders/read")
    order_box(page).press("Enter")
    expect(tab.get_by_title("Moves: 3")).to_be_visible()
    expect(order_box(tab)).to_be_empty()


def test_a_slow_read_back_does_not_leave_the_old_one_under_a_new_order(page):
    order_box(page).fill("2 east")
    expect(page.locator("#read-back")).to_have_text("Read as: east ×2")
    slow = Held(page, "**/orders/read")
    order_box(page).fill("west")
    expect(page.locator("#read-back")).to_have_text("")
    slow.next().continue_()
    expect(page.locator("#read-back")).to_have_text("Read as: west")


def test_the_bin_asks_before_it_wipes_a_program(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP)
    game.order(game.token, "598 north")
    page = new_page(seat_link(server, game))
    button(page, "Cancel the program").click()
    expect(page.get_by_role("dialog")).to_contain_text("598")
    confirm(page, "Cancel")
    assert game.view(game.token)["you"]["program_length"] == 598
    button(page, "Cancel the program").click()
    confirm(page, "Cancel the program")
    expect(page.locator(".waiting-program")).to_have_count(0)


@pytest.mark.parametrize("quiet_rounds", [3, 250])
def test_a_death_while_away_is_told_beside_the_map_until_the_next_order(
    server, client, new_page, quiet_rounds
):
    game = client.make("ring", name="Ann", map=RING_MAP.replace('"A1"', '"B2"'), start_players=2)
    bob = game.join("Bob")
    game.order(game.token, f"no stop on death, wait x{quiet_rounds + 1}")
    game.order(bob, f"shoot east, south, wait x{quiet_rounds}")
    page = new_page(seat_link(server, game))
    expect(page.locator(".status")).to_contain_text(f"Round {quiet_rounds + 2}")
    page.reload()
    expect(latest(page)).to_contain_text("You died in round 1,")
    give_order(page, "wait")
    expect(latest(page)).not_to_contain_text("died")
