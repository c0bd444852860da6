"""A run's end is told as it was, and the clock harms nobody who was on time."""

import time

from labirint.games.treasure.table import runs
from labirint.store.telegram_chats import load_chat
from labirint.table.setup import DAY
from tests.support.server import Game, ok
from tests.support.short_games import BAND, CORRIDOR
from tests.support.telegram_chats import BotServer, Group, all_sent, game_id_in, link_in, seated, wait_until


def test_a_closed_race_does_not_say_that_a_walker_resigned(server, ann):
    game = seated(server, ann, "treasure", CORRIDOR, closes_after_s=DAY)
    game.order(game.join("Bob"), "3 east")
    server.pass_time(DAY + 1)
    ann.hears("1. Bob: 3 moves\n— Ann: did not finish")
    ann.says("/games")
    ann.hears("The game closed before you got out")
    assert "resign" not in ann.transcript


def test_a_duellist_who_ran_out_of_time_did_not_resign(server, ann):
    game = seated(server, ann, "treasure", mode="duel", terms="any")
    ann.says(CORRIDOR)
    bob = game.join("Bob")
    ok(game.post("/labyrinth", bob, map=CORRIDOR))
    game.order(bob, "3 east")
    server.pass_time(8 * DAY)
    ann.hears("— Ann: out of time")
    ann.says("/games")
    ann.hears("Your time ran out")
    assert "resign" not in ann.transcript


def test_a_finisher_far_down_the_list_gets_their_place(server, monkeypatch, ann):
    monkeypatch.setattr(runs, "_PLAYERS_IN_A_VIEW", 2)
    game = server.client.make("treasure", map=CORRIDOR)
    for name in ("Bob", "Eve"):
        game.order(game.join(name), "3 east")
    ann.joins(game.id)
    ann.says("/status")
    ann.hears("Bob, Eve, Ann", "Players in this race: 3.")
    ann.says("e w 3e")
    ann.hears("1. Eve: 3 moves", "3. Ann: 5 moves")


def test_the_daily_counts_an_order_sent_in_time_to_a_server_that_was_off(
    telegram, tmp_path, generate, ann, bob
):
    generate(CORRIDOR)
    with BotServer(tmp_path / "games.db", telegram) as server:
        for player in (ann, bob):
            player.says("/daily")
        all_sent(server)
        (follow,) = load_chat(server.database, ann.id).follows
        closes_at = Game(server.client, follow.game_id).view()["closes_at"]
    ann.says("3 east", wait=False, date=int(closes_at) - 1)
    bob.says("3 east", wait=False, date=int(closes_at) + 1)
    telegram.stalled.add("getUpdates")
    later = BotServer(server.db, telegram)
    later.pass_time(closes_at - time.time() + 60)
    with later:
        later.says("The Telegram bot is at")
        assert later.hosting.holds_deadlines
        telegram.stalled.clear()
        wait_until(lambda: not later.hosting.holds_deadlines and not telegram.unconfirmed)
        bob.hears("1. Ann: 3 moves\n— Bob: did not finish")


def test_a_bot_that_gives_up_holds_no_deadline(telegram, tmp_path):
    with BotServer(tmp_path / "games.db", telegram, token="off") as server:
        server.says("does not accept the token")
        wait_until(lambda: server.hosting._held_until == 0)


def test_the_player_who_takes_over_from_the_organiser_can_start(server, telegram, generate, ann, bob):
    generate(BAND)
    ann.says("/new group first post")
    game = Game(server.client, game_id_in(link_in(ann.hears("Send this link"))))
    bob.joins(game.id)
    game.join("Web")
    ann.says("/resign")
    ann.presses("Resign")
    assert not bob.hears("Bob is the organiser now").is_silent
    group = Group(telegram)
    bob.says(f"/start g_{game.id}", group)
    assert bob.button("Start now")
    bob.presses("Start now", group)
    assert game.view()["status"] == "playing"


def test_a_revoked_link_is_never_sent_again(server, ann):
    game = seated(server, ann, "treasure", CORRIDOR)

    def token():
        ann.says("/web")
        return link_in(ann.hears("your private link")).partition("#seat=")[2]

    old = token()
    kept = ok(game.post("/links", game.host, name="Ann"))["token"]
    ok(game.keep_only(kept))
    assert game.get("", old).status_code == 401
    ann.opens(ok(game.post("/telegram", kept))["url"])
    assert game.view(token())["you"]["name"] == "Ann"
