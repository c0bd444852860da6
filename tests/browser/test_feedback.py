"""The points, the score to beat, the chronicle and the sounds."""

from playwright.sync_api import expect

from tests.support.browser import another_tab, assert_accessible, assert_fits
from tests.support.playing import RING_MAP, button, corridor, latest, order_box, seat_link, status

FOR_POINTS = {"points_to_win": 8, "round_limit": 12, "landing": "home", "keen_sight": True, "chronicle": True}
NOTE_CUES = """() => {
    window.tones = [];
    window.buzzes = [];
    OscillatorNode.prototype.start = function () { tones.push(this.frequency.value); };
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = (pattern) => buzzes.push(pattern);
}"""
STEP, WALL, FIND, TURN = [330], [120], [660, 880, 1320], [587, 784]


def expect_tones(page, tones):
    page.wait_for_function("count => tones.length >= count", arg=len(tones))
    assert page.evaluate("tones.splice(0)") == tones


def test_a_game_for_points_shows_how_it_stands_and_what_rivals_do(server, client, new_page):
    game = client.make(
        "ring", name="Ann", map=RING_MAP, options=FOR_POINTS, start_players=2, round_deadline_s=600
    )
    bob = game.join("Bob")
    game.order(game.token, "wait")
    game.order(bob, "wait")
    page = new_page(seat_link(server, game, bob), phone=True)
    expect(page.locator(".standing")).to_contain_text("0 of 8")
    expect(page.locator(".standing")).to_contain_text("11 rounds left")
    expect(page.locator(".moving .home-mark")).to_be_attached()

    game.order(bob, "wait x4")
    game.order(game.token, "2 east")
    expect(page.locator(".chronicle")).to_have_text("Ann has found a ring.")
    game.order(game.token, "east, throw ring")
    expect(page.locator(".chronicle")).to_contain_text("Ann throws the true ring")
    points = game.view(game.token)["you"]["points"]
    expect(page.locator(".rivals .ahead")).to_have_text(f"Ann: {points}")
    expect(page.locator(".standing")).to_contain_text("7 rounds left")
    assert_fits(page)
    assert_accessible(page)
    expect(page.locator(".chronicle")).to_be_empty()

    button(page, "Players").tap()
    expect(page.locator(".players")).to_contain_text(f"{points} points")
    expect(page.get_by_role("list", name="News")).not_to_contain_text("ring")
    page.get_by_text("Chronicle", exact=True).tap()
    expect(page.get_by_role("list", name="Chronicle")).to_contain_text("Ann has found a ring.")

    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(NOTE_CUES)
    button(page, "Wait").tap()
    expect(status(page)).to_contain_text("Waiting for Ann")
    # Only somebody who has had to wait is called.
    page.wait_for_timeout(3200)
    game.order(game.token, "wait")
    expect_tones(page, TURN)


def test_a_race_shows_the_score_to_beat_and_is_heard_until_it_is_switched_off(server, client, new_page):
    game = client.make("treasure", mode="race", name="Ann", map=corridor("x   c  o"))
    page = new_page(seat_link(server, game))
    expect(order_box(page)).to_be_visible()
    expect(page.locator(".to-beat")).to_have_count(0)
    game.order(game.join("Bob"), "7 east")
    expect(page.locator(".to-beat")).to_have_text("To beat: 7 movesBob")

    page.evaluate(NOTE_CUES)
    button(page, "Game").click()
    switch = page.get_by_label("Sounds and vibration")
    expect(switch).not_to_be_checked()
    switch.check()
    expect_tones(page, FIND)
    page.keyboard.press("ArrowRight")
    expect_tones(page, STEP)
    assert page.evaluate("buzzes") == []

    page.emulate_media(reduced_motion="no-preference")
    game.order(game.token, "east, west")
    expect(page.get_by_title("Moves: 3")).to_be_visible()
    page.keyboard.press("ArrowUp")
    expect_tones(page, WALL)
    assert page.evaluate("buzzes") == [[30]]

    tab = another_tab(page)
    button(tab, "Game").click()
    tab.get_by_label("Sounds and vibration").uncheck()
    expect(switch).not_to_be_checked()
    game.order(game.token, "3 east")
    expect(latest(page)).to_contain_text("chest")
    assert page.evaluate("tones") == []
