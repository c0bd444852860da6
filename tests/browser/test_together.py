"""Several browsers at one table."""

import re

from playwright.sync_api import expect

from tests.support.browser import HOME_NETWORK_HOST
from tests.support.network import fail_with, intercept
from tests.support.playing import (
    RING_MAP,
    as_file,
    button,
    confirm,
    corridor,
    expect_toast,
    give_order,
    join,
    latest,
    seat_link,
    status,
)
from tests.support.tables import CELLS


def test_four_friends_and_a_latecomer_play_ring_over_plain_http(server, new_page):
    ann = new_page(f"http://{HOME_NETWORK_HOST}:{server.port}/new/ring")
    assert not ann.evaluate("isSecureContext")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("By post", exact=False).first.check()
    ann.get_by_label("My own map").check()
    ann.locator("input[type=file]").set_input_files(as_file(RING_MAP, encoding="utf-16"))
    button(ann, "Make the game").click()
    button(ann, "Invite").click()
    link = ann.get_by_role("textbox", name="Invitation").input_value()
    assert link == ann.url
    expect(ann.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    button(ann, "Copy the link").click()
    expect_toast(ann, "Copied.")
    confirm(ann, "Close")

    friends = {}
    for name in ("Bob", "Cat", "Dan"):
        page = friends[name] = new_page(link, phone=True)
        expect(page.get_by_text("The map was uploaded")).to_be_visible()
        expect(page.locator(".commitment")).to_have_text(re.compile("^[0-9a-f]{64}$"))
        join(page, name)
        give_order(page, "wait" if name == "Dan" else "wait x9")
        expect(status(page)).to_have_text("Waiting for the start")
    give_order(ann, "3 east, throw")
    expect(status(ann)).to_have_text("Waiting for Dan")
    expect(ann.get_by_role("timer")).to_be_visible()
    expect(friends["Dan"]).to_have_title(re.compile("^● Your turn"))
    expect(ann).not_to_have_title(re.compile("Your turn"))

    eve = new_page(link, phone=True)
    eve.get_by_label("Your name").fill("dan")
    button(eve, "Join").click()
    expect(eve.get_by_role("alert")).to_contain_text("is taken")
    join(eve, "Eve")
    button(ann, "Players").click()
    expect(ann.get_by_role("listitem").filter(has_text="not on the board yet")).to_contain_text("Eve")
    expect(status(ann)).to_have_text("Waiting for Dan")
    expect(ann.get_by_role("listitem").filter(has_text="acts first")).to_contain_text("Bob")
    give_order(eve, "wait x9")
    give_order(friends["Dan"], "wait x9")
    expect(status(ann)).to_have_text("You won!")
    for page in (*friends.values(), eve):
        expect(status(page)).to_have_text("Ann wins")


def test_a_whole_duel_and_its_rematch(server, new_page):
    ann = new_page(f"{server.url}/new/duel")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Any fair one").check()
    ann.get_by_text("More settings").click()
    ann.get_by_label("Extra lives for your rival").fill("2")
    button(ann, "Make the game").click()
    bob = new_page(ann.get_by_role("textbox", name="Invitation").input_value(), phone=True)
    join(bob, "Bob")

    def hand_in(page, marks):
        page.locator("input[type=file]").set_input_files(as_file(corridor(marks)))
        confirm(page, "Lock it")

    hand_in(ann, "xmmmo")
    expect(ann.get_by_role("alert")).to_contain_text("lives")
    hand_in(ann, "x c o")
    expect(ann.get_by_text("Your labyrinth is locked")).to_be_visible()
    hand_in(bob, "x o")
    expect(bob.get_by_title("Lives: 7")).to_be_visible()
    expect(button(bob, "True map")).to_have_count(0)

    give_order(ann, "2 east")
    expect(status(ann)).to_have_text("You escaped in 2 moves!")
    expect(button(ann, "Rival's run")).to_have_attribute("aria-pressed", "true")
    give_order(bob, "2 east")
    expect(ann.locator(".stage")).to_contain_text("chest")
    give_order(bob, "2 east")
    expect(status(ann)).to_have_text("You won!")
    expect(status(bob)).to_have_text("Ann wins")
    expect(bob.locator(".results td")).to_have_text(["1", "Ann", "2", "0", "2", "Bob", "4", "1"])

    button(bob, "Rematch").click()
    button(ann, "Go to the rematch").click()
    for page in (ann, bob):
        expect(status(page)).to_have_text("Make your labyrinth")
    assert ann.url == bob.url


def test_a_duel_with_a_bot(server, new_page):
    page = new_page(f"{server.url}/new/duel?bot", phone=True)
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("For children").check()
    button(page, "Make the game").click()
    button(page, "Make one for me").click()
    confirm(page, "Lock it")
    expect(latest(page)).to_contain_text("You are at the entrance")
    button(page, "Players").click()
    expect(page.locator(".results")).to_contain_text("Bot 1")


def test_reports_catch_up_after_a_break(server, client, new_page):
    game = client.make("treasure", mode="solo", name="Ann", map=corridor("x c  o"))
    page = new_page(seat_link(server, game))
    expect(latest(page)).to_contain_text("entrance")
    page.context.set_offline(True)
    server.restart()
    expect(status(page)).to_contain_text("No connection")
    game.order(game.token, "3 east")
    page.context.set_offline(False)
    expect(status(page)).to_have_text("Find the exit")
    expect(page.locator(".history-round")).to_have_text(["3", "2", "1", "0"])
    expect(latest(page)).to_contain_text("chest")


def test_a_private_link_opens_the_seat_elsewhere_and_leaves_the_address_bar(server, client, new_page):
    game = client.make("treasure", name="Ann", map=corridor("x  o"))
    laptop = new_page(seat_link(server, game))
    button(laptop, "Game").click()
    button(laptop, "Private link").click()
    phone = new_page(laptop.get_by_role("textbox", name="Private link").input_value(), phone=True)
    button(phone, "East").tap()
    expect(laptop.get_by_title("Moves: 1")).to_be_attached()
    assert phone.url == laptop.url == f"{server.url}/g/{game.id}"

    phone.goto(f"{phone.url}#seat=wrong")
    expect_toast(phone, game.get("", "wrong").json()["detail"])
    phone.goto(seat_link(server, game, game.join("Bob")))
    confirm(phone, "Cancel")
    expect(phone.get_by_title("Moves: 1")).to_be_visible()


def test_the_daily_labyrinth_keeps_its_map_and_lists_its_results(server, new_page):
    page = new_page(server.url, phone=True)
    page.get_by_role("button", name="Daily labyrinth").click()
    join(page, "Ann")
    give_order(page, "resign")
    confirm(page, "Resign")
    expect(page.get_by_text("The map and the replay open tomorrow")).to_be_visible()
    expect(page.locator(".results")).to_contain_text("Ann")
    expect(button(page, "True map")).to_have_count(0)


def test_the_home_page_lists_games_that_wait_for_me_first(server, client, new_page):
    waiting = client.make("ring", name="Ann", map=RING_MAP, title="Waiting")
    ordered = client.make("ring", name="Ann", map=RING_MAP, title="Ordered")
    ordered.order(ordered.token, "north")
    client.make("ring", map=RING_MAP, title="For anyone", public=True)
    page = new_page()
    for game in (waiting, ordered):
        page.goto(seat_link(server, game))
        expect(status(page)).to_be_visible()
    page.get_by_role("link", name="Labirint").click()
    mine = page.get_by_role("region", name="My games").get_by_role("link")
    expect(mine).to_contain_text(["Waiting", "Ordered"])
    page.get_by_role("link", name="For anyone").click()
    expect(page.get_by_text("The organiser is a referee")).to_be_visible()


def test_a_player_who_is_away_gets_one_notification_for_a_batch(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP, start_players=1)
    bob = game.join("Bob")
    page = new_page()
    page.add_init_script("""
        window.shown = [];
        window.Notification = class {
            static permission = "granted";
            static requestPermission = async () => "granted";
            constructor(title) { shown.push(title); }
        };
        document.hasFocus = () => false;
    """)
    page.goto(seat_link(server, game))
    button(page, "Game").click()
    page.get_by_label("Notify me of my turn").check()
    page.wait_for_function("() => localStorage.getItem('labirint.notify')")
    for _ in range(3):
        game.order(game.token, "wait")
        expect(status(page)).to_have_text("Waiting for Bob")
        game.order(bob, "wait")
        expect(status(page)).to_have_text("Your turn")
    assert page.evaluate("shown") == ["Your turn"]


def test_the_game_goes_on_behind_a_proxy_that_holds_streams_back(server, client, new_page):
    game = client.make("treasure", mode="solo", name="Ann", map=corridor("x o"))
    page = new_page()
    intercept(page, "**/stream?*", fail_with(504))
    page.goto(seat_link(server, game))
    give_order(page, "2 east")
    expect(status(page)).to_have_text("You escaped in 2 moves!")


def test_a_player_whose_bot_explores_still_sees_whom_the_round_waits_for(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP, autopilot=True, start_players=1)
    game.join("Bob")
    page = new_page(seat_link(server, game))
    give_order(page, "explore for 50 turns")
    expect(status(page)).to_have_text("Waiting for Bob")
    expect(page.locator(".waiting-program")).to_contain_text(re.compile(r"Exploring: \d+ turns left"))
    page.get_by_role("link", name="Labirint").click()
    expect(page.get_by_role("region", name="My games")).to_contain_text("Ring for a group · Bob")


def test_a_run_shows_its_goal_and_its_deadline_only_on_the_last_day(server, client, new_page):
    page = new_page()
    for seconds, timers in [(7 * 86_400, 0), (3600, 1)]:
        duel = client.make(
            "treasure", mode="duel", name="Ann", terms="any", map=corridor("x o"), run_deadline_s=seconds
        )
        duel.post("/labyrinth", duel.join("Bob"), map=corridor("x o"))
        page.goto(seat_link(server, duel))
        expect(status(page)).to_have_text("Find the exit")
        expect(page.get_by_role("timer")).to_have_count(timers)


def test_an_announcement_waits_for_a_player_who_is_in_another_tab(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP)
    page = new_page()
    page.clock.install()
    page.goto(seat_link(server, game))
    expect(status(page)).to_be_visible()
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    game.command("announce", text="Tea at five")
    expect_toast(page, "Tea at five")
    page.clock.fast_forward(20_000)
    expect(page.locator(".toast")).to_be_visible()
    page.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.fast_forward(20_000)
    expect(page.locator(".toast")).to_have_count(0)


def test_the_status_line_tells_the_late_and_the_newly_joined_what_to_do(server, client, new_page):
    game = client.make("ring", name="Ann", map=CELLS, start_players=1, round_deadline_s=1)
    bob = game.join("Bob")
    game.order(game.token, "2 times wait")
    page = new_page(seat_link(server, game, bob), phone=True)
    expect(status(page)).to_have_text("You were late: move to rejoin")
    game.command("pace", round_deadline_s=3600)
    game.order(bob, "wait")
    page = new_page(seat_link(server, game, game.join("Cat")), phone=True)
    expect(status(page)).to_have_text("Move to enter the labyrinth")
    expect(page.locator(".deadline")).to_be_visible()
    give_order(page, "north")
    expect(status(page)).to_have_text("Waiting for Ann")


def test_a_lobby_whose_organiser_resigns_is_started_by_the_next_person(server, client, new_page):
    game = client.make("ring", name="Ann", map=CELLS, bots=["weak"])
    page = new_page(seat_link(server, game, game.join("Bob")))
    expect(page.get_by_text("starts when 3 players")).to_be_visible()
    game.order(game.token, "resign")
    button(page, "Start now").first.click()
    expect(status(page)).to_have_text("Your turn")


def test_an_announcement_sent_again_after_a_lost_answer_is_made_once(server, client, new_page):
    game = client.make("ring", map=CELLS)
    page = new_page(f"{server.url}/g/{game.id}#host={game.host}")
    button(page, "Referee").click()
    intercept(page, "**/commands", fail_with(500, done=True))
    page.get_by_label("Announcement").fill("Hello")
    button(page, "Tell everyone").click()
    expect(page.get_by_role("alert").first).to_be_visible()
    page.unroute("**/commands")
    button(page, "Tell everyone").click()
    expect(page.get_by_label("Announcement")).to_have_value("")
    assert game.view()["notice_count"] == 1


def test_a_duellist_whose_time_ran_out_has_not_resigned(server, client, new_page):
    duel = client.make(
        "treasure", mode="duel", name="Ann", terms="any", map=corridor("x o"), bots=["weak"], run_deadline_s=1
    )
    page = new_page(seat_link(server, duel))
    expect(page.get_by_role("row").filter(has_text="Ann").first).to_contain_text("out of time")
    expect(latest(page)).to_contain_text("Your time ran out")
    expect(page.locator(".play")).not_to_contain_text("resigned", ignore_case=True)


def test_the_last_of_a_race_too_large_to_list_sees_their_own_place(server, client, new_page):
    race = client.make("treasure", map=corridor("xo"))
    for number in range(201):
        token = race.join(f"Walker {number}")
        race.order(token, "east")
    page = new_page(seat_link(server, race, token))
    expect(page.locator(".figures div").first).to_have_text("your moves1")
    expect(page.locator(".results-mine").first).to_contain_text("Walker 200")


def test_a_player_starts_the_game_when_its_organiser_has_resigned(server, client, new_page):
    game = client.make("ring", name="Ann", map=RING_MAP)
    page = new_page(seat_link(server, game, game.join("Bob")))
    game.join("Eve")
    expect(status(page)).to_be_visible()
    expect(button(page, "Start now")).to_have_count(0)
    game.order(game.token, "resign")
    button(page, "Start now").click()
    expect(status(page)).to_have_text("Your turn")
