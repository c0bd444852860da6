"""Nothing is lost or played twice, whatever Telegram, the network or the database does."""

import asyncio
import sqlite3
from contextlib import closing
from io import BytesIO
from unittest.mock import Mock

import pytest
from PIL import Image

from labirint.store import database, pages, schema, telegram_chats
from labirint.store.database import UnavailableError
from labirint.telegram.api import Api
from labirint.telegram.api_errors import ApiError
from labirint.telegram.delivery import catch_up
from labirint.telegram.messages.message import MAX_MESSAGE, Html, Message, Upload, pages_of
from labirint.telegram.timing import MESSAGES_A_WINDOW, Timing
from labirint.web.metrics import Metrics
from tests.support.server import ok
from tests.support.short_games import BAND, CORRIDOR, RIVER
from tests.support.telegram_chats import (
    BotServer,
    Person,
    all_sent,
    confirmed,
    count_rows,
    moves_of,
    seated,
    wait_until,
    words,
)
from tests.support.telegram_stand_in import TOKEN, plain_text


def polls_again(telegram, times=2):
    polls = telegram.requests.count(("getUpdates", None))
    wait_until(lambda: telegram.requests.count(("getUpdates", None)) >= polls + times)


def test_a_repeated_update_plays_once_and_is_answered_once(telegram, location, generate, ann):
    generate(CORRIDOR)
    with BotServer(location, telegram) as server:
        updates = [ann.says("/new treasure kids"), ann.says("east")]
        all_sent(server)
    transcript = ann.transcript
    with BotServer(location, telegram) as server:
        for update in updates:
            telegram.repeat(update)
            confirmed(telegram, update)
        all_sent(server)
        assert (ann.transcript, count_rows(server, schema.games)) == (transcript, 1)
        ann.says("west")
        ann.hears("moves 2")


@pytest.mark.parametrize("text", ["east", "/new treasure kids", "/start g_{race}"])
def test_an_update_whose_answer_was_not_stored_is_taken_again_and_done_once(
    server, telegram, monkeypatch, generate, ann, text
):
    generate(CORRIDOR)
    game, race = seated(server, ann, "treasure", CORRIDOR), server.client.make("treasure", map=CORRIDOR)
    race.join("Ann")
    all_sent(server)
    save, failures = telegram_chats.save_chat, []

    def fail(*_):
        failures.append(1)
        raise UnavailableError("store-unavailable")

    monkeypatch.setattr(telegram_chats, "save_chat", fail)
    update = ann.says(text.format(race=race.id), wait=False)
    wait_until(lambda: len(failures) > 2)
    polls_again(telegram)
    assert update in telegram.unconfirmed
    monkeypatch.setattr(telegram_chats, "save_chat", save)
    confirmed(telegram, update)
    done = (moves_of(game, ann), count_rows(server, schema.games) - 2, race.view()["player_count"] - 1)
    assert sorted(done) == [0, 0, 1]


def test_an_update_is_not_confirmed_while_the_database_refuses_it(
    telegram, tmp_path, monkeypatch, ann, caplog
):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0.2)
    with BotServer(tmp_path / "games.db", telegram) as server:
        ann.says("/help")
        with closing(sqlite3.connect(server.db, timeout=60)) as other:
            other.execute("BEGIN IMMEDIATE")
            caplog.clear()
            updates = [ann.says(text, wait=False) for text in ("/name Anna", "/name")]
            wait_until(lambda: "database is locked" in caplog.text)
            polls_again(telegram)
            assert telegram.unconfirmed == updates
        ann.hears("you will be Anna", "you are Anna")


def test_a_lower_id_after_a_quiet_week_is_a_new_update(server, telegram, ann):
    game = seated(server, ann, "treasure", CORRIDOR)
    used = ann.says("east")["update_id"]
    telegram.longest_poll = 0.01
    idle = telegram.requests.count(("nothing new", None))
    wait_until(lambda: telegram.requests.count(("nothing new", None)) > idle + 1)
    telegram.next_update_id = used
    ann.says("east")
    assert moves_of(game, ann) == 2


def test_messages_arrive_in_order_through_every_kind_of_trouble(telegram, tmp_path, ann):
    with BotServer(tmp_path / "games.db", telegram) as server:
        seated(server, ann, "treasure", CORRIDOR)
        all_sent(server)
        telegram.troubles[ann.id].extend([500, 429, 502, 503])
        telegram.troubles["getUpdates"].extend([502, 500])
        for way in "ewew":
            ann.says(way)
        ann.hears(*(f"moves {count}" for count in range(1, 5)))
        all_sent(server)
        assert ann.transcript.count("You went") == 4
        telegram.troubles[ann.id].append("lost")
        ann.says("e")
        ann.hears("moves 5", "moves 5")


def send_directly(telegram, person, timing, upload=None):
    async def send():
        api = Api(TOKEN, telegram.url, timing)
        try:
            await api.send(person.id, Message("Hello"), upload)
        finally:
            await api.close()

    telegram.open_chats.add(person.id)
    asyncio.run(send())


@pytest.mark.parametrize(("height", "method"), [(9000, "sendPhoto"), (9001, "sendDocument")])
def test_a_picture_too_large_for_a_photo_goes_as_a_file(telegram, ann, height, method):
    Image.new("1", (1000, height)).save(picture := BytesIO(), "PNG")
    send_directly(telegram, ann, Timing(), Upload("notebook.png", picture.getvalue()))
    assert telegram.requests == [(method, ann.id)]


def test_a_request_that_hangs_fails_as_one_to_make_again(telegram, ann):
    telegram.stalled.add(ann.id)
    with pytest.raises(ApiError) as failure:
        send_directly(telegram, ann, Timing(request=0.01))
    assert failure.type is ApiError


def test_messages_that_pile_up_go_as_one_and_a_slow_chat_holds_up_nobody(server, telegram, ann, bob):
    game = seated(server, ann, "treasure", CORRIDOR)
    all_sent(server)
    telegram.stalled.add(ann.id)
    for way in "ewewew":
        ann.says(way)
    bob.joins(game.id)
    bob.says("east")
    bob.hears("moves 1")
    before = len(ann.messages)
    telegram.stalled.clear()
    ann.hears("moves 6")
    assert len([message for message in ann.messages[before:] if "You went" in message.text]) <= 2


def test_a_slow_download_holds_up_only_its_own_chat(server, telegram, ann, bob):
    seated(server, ann, "treasure", mode="duel", terms="any")
    all_sent(server)
    telegram.stalled.add("getFile")
    updates = [ann.sends_file(CORRIDOR.encode(), wait=False), ann.says("/status", wait=False)]
    polls_again(telegram, 5)
    updates.append(bob.says("/help", wait=False))
    bob.hears("/rules")
    polls_again(telegram)
    assert telegram.unconfirmed == updates
    telegram.stalled.clear()
    ann.hears(words("game-locked"), words("game-awaits-labyrinths"))
    confirmed(telegram, updates[-1])
    all_sent(server)
    assert len(bob.messages) == 1


def test_the_outbox_is_measured(server, telegram, ann):
    def measured():
        registry = Metrics(server.site).registry
        return [
            registry.get_sample_value(f"labirint_telegram_outbox_{unit}") for unit in ("messages", "seconds")
        ]

    telegram.stalled.add(ann.id)
    ann.says("/name")
    server.pass_time(1000)
    ann.says("/name")
    count, seconds = measured()
    assert (count, seconds // 1000) == (2, 1)
    telegram.stalled.clear()
    all_sent(server)
    assert measured() == [0, 0]


def test_a_message_is_stored_under_the_released_keys():
    stored = {"html": "#1", "game_id": "g", "after_seq": None, "buttons": [], "pad": None, "topic": None}
    stored |= {"enclosure": ("map", "en", 0, 1), "is_status": False, "is_silent": False}
    assert Message.from_json(stored).attachment.kind == "map"
    assert Message.from_json(stored).to_json() == stored


def test_a_blocked_bot_stops_sending_and_keeps_the_seat(server, telegram, ann):
    game = seated(server, ann, "ring", BAND, start_players=1)
    all_sent(server)
    telegram.blocked.add(ann.id)
    game.command("round")
    all_sent(server)
    tries = telegram.requests.count(("sendMessage", ann.id))
    game.command("announce", text="<Hurry>")
    game.command("round")
    all_sent(server)
    assert telegram.requests.count(("sendMessage", ann.id)) == tries

    telegram.blocked.clear()
    ann.says("/start")
    ann.hears("Round 1.", "<Hurry>", "Round 2.")
    ann.says("west")
    ann.hears("Round 3.", "You found a ring")


def test_a_crowd_is_answered_within_the_limit_for_all_chats(telegram, tmp_path):
    crowd = [Person(telegram, f"Player {number}") for number in range(MESSAGES_A_WINDOW + 5)]
    for person in crowd:
        person.says("/name", wait=False)
    telegram.clock.is_stopped = True
    with BotServer(tmp_path / "games.db", telegram) as server:
        wait_until(lambda: count_rows(server, schema.telegram_outbox) == 5 and not telegram.unconfirmed)
        assert sum(len(person.messages) for person in crowd) == MESSAGES_A_WINDOW
        telegram.clock.is_stopped = False
        for person in crowd:
            person.hears(person.user["first_name"])


def test_more_hanging_chats_than_the_limit_hold_up_nobody(telegram, tmp_path, ann):
    with BotServer(tmp_path / "games.db", telegram, on_the_way=Timing().on_the_way):
        stuck = [Person(telegram, "Stuck") for _ in range(MESSAGES_A_WINDOW + 1)]
        telegram.stalled.update(person.id for person in stuck)
        for person in stuck:
            person.says("/name", wait=False)
        wait_until(lambda: all(("sendMessage", person.id) in telegram.requests for person in stuck))
        ann.says("/help")
        ann.hears("/rules")


def test_comings_and_goings_in_a_crowd_wake_nobody_else(server, ann, bob):
    game = server.client.make("treasure", map=CORRIDOR)
    tokens = [game.join(f"Player {number}") for number in range(25)]
    ann.joins(game.id)
    bob.opens(game.post("/telegram", tokens[0]).json()["url"])
    game.command("announce", text="Go")
    # News is taken in order, and so is all that is done to one chat: after these, nothing is left over.
    bob.says("/quiet")
    game.order(tokens[0], "east")
    bob.hears("moves 1")
    ann.says("/name")
    revision = telegram_chats.load_chat(server.database, ann.id).revision
    game.join("Latecomer")
    game.order(tokens[0], "2 east")
    bob.hears("You escaped")
    assert telegram_chats.load_chat(server.database, ann.id).revision == revision
    game.command("end")
    ann.hears(words("notice-over", winner="Player 0"))
    assert "Latecomer has joined" not in ann.transcript


def test_an_order_sent_while_the_bot_was_away_is_no_answer_to_what_happened_meanwhile(
    telegram, tmp_path, ann
):
    with BotServer(tmp_path / "games.db", telegram) as server:
        game = seated(server, ann, "treasure", RIVER)
        all_sent(server)
    with BotServer(server.db, telegram, token="off") as server:
        ok(game.through(server.client).post("/entered-orders", game.host, name="Ann", text="2 east"))
    for _ in range(2):
        ann.says("west", wait=False)
    with BotServer(server.db, telegram) as server:
        ann.hears(words("table-moved-since"), words("table-moved-since"))
        assert game.through(server.client).state()["players"]["Ann"]["at"] == "C2"


def test_notices_that_piled_up_are_read_a_page_at_a_time_and_each_told_once(
    telegram, tmp_path, monkeypatch, ann
):
    texts = [f"Announcement {number}." for number in range(7)]
    with BotServer(tmp_path / "games.db", telegram) as server:
        game = server.client.make("treasure", map=CORRIDOR)
        ann.joins(game.id)
        all_sent(server)
    with BotServer(server.db, telegram, token="off") as server:
        for text in texts:
            game.through(server.client).command("announce", text=text)
    monkeypatch.setattr(catch_up, "_NOTICES_A_PAGE", 3)
    monkeypatch.setattr(pages, "notices", read := Mock(wraps=pages.notices))
    with BotServer(server.db, telegram):
        ann.hears(*texts)
    assert [ann.transcript.count(text) for text in texts] == [1] * 7
    assert [call.args[3] for call in read.call_args_list] == [3, 3, 1]


def test_an_expired_press_is_still_acted_on(server, telegram, ann):
    game = seated(server, ann, "treasure", CORRIDOR)
    ann.says("(e w) x6")
    ann.presses("Play", expired=True)
    answered = ann.presses_data("help")["callback_query"]["id"]
    assert (moves_of(game, ann), list(telegram.presses)) == (12, [answered])


def test_the_web_game_goes_on_while_telegram_is_down_and_the_chat_catches_up(telegram, location, ann):
    with BotServer(location, telegram) as server:
        game = seated(server, ann, "ring", BAND, start_players=1)
    telegram.is_down = True
    with BotServer(location, telegram) as server:
        assert "SECRET" not in server.says("Telegram cannot be reached")[0]
        game.through(server.client).command("round")
        telegram.is_down = False
        server.says("The Telegram bot is at")
        ann.hears("Round 1.")


@pytest.mark.parametrize("line", ["&" * 5000, "🌋" * 3000, "<a>\n" * 2000, "я" * 4096])
def test_any_text_is_cut_into_messages_that_telegram_takes(line):
    pages = [plain_text(page) for page in pages_of([Html("<b>title</b>"), line])]
    assert max(len(page.encode("utf-16-le")) // 2 for page in pages) <= MAX_MESSAGE
    assert "".join("".join(pages).split()) == "title" + "".join(line.split())
