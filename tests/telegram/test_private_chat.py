import re

import pytest
from limits import RateLimitItemPerDay

from labirint.games.catalogue import GAMES
from labirint.orders import read_order
from labirint.store import schema
from labirint.telegram.delivery import attachments
from labirint.telegram.handlers import joining, routing
from labirint.telegram.messages.rulebook import sections_of
from labirint.text import LANGUAGES
from labirint.web import limits
from tests.support.jobs import patched
from tests.support.short_games import BAND, CORRIDOR, RIVER
from tests.support.telegram_chats import (
    BotServer,
    Person,
    all_sent,
    count_rows,
    moves_of,
    seated,
    wait_until,
    words,
)

CLOSET = """format = 1
game = "ring"
grid = '''
+---+---+
|       |
+---+---+
'''
things = [ { at = "B1", axes = 1 } ]
starts = [ { at = "A1", compass = "NE" } ]
"""


def test_a_newcomer_is_greeted_in_their_language_and_can_change_it(server, telegram):
    olga = Person(telegram, "Оля", "ru")
    olga.says("привет")
    olga.hears(words("telegram-welcome", "ru"))
    olga.presses("English")
    olga.hears("I will write in English", words("telegram-welcome"))
    olga.presses(words("game-kind-ring-solo"))
    assert olga.button(words("preset-first"))[0] == olga.hears("Which labyrinth?").buttons[0]
    olga.presses(words("preset-first"))
    olga.hears("How to play", "/map")
    olga.taps(words("pad-wait"))
    olga.hears("Round 1.")
    olga.says("/language")
    olga.presses("Русский")
    olga.taps(words("pad-wait", "ru"))
    olga.hears("Раунд 2.")
    olga.says("/status")
    olga.hears(f"{words('game-kind-ring-solo', 'ru')} № 1")


def test_telegram_is_given_the_menus(server, telegram):
    wait_until(lambda: len(telegram.menus) == 4)
    assert telegram.menus["all_private_chats", "ru"]["rules"] == "Правила"
    assert "ring" in telegram.menus["all_group_chats", None]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_section_of_the_rules_can_be_read(server, telegram, language):
    reader = Person(telegram, "Ann", language)
    reader.says("/rules")
    for game in GAMES:
        reader.presses(f"📖 {words(f'name-game-{game}', language)}")
        _, how_to_play, *others = sections_of(language, game)
        reader.hears(how_to_play.title)
        for section in others:
            reader.presses(section.title)
            reader.hears(f"{section.title}\n")
    assert not re.search(r"\*\*|`|^#", reader.transcript, re.MULTILINE)


def test_the_examples_in_the_help_are_orders():
    for language in LANGUAGES:
        first_line = words("telegram-help", language).splitlines()[0]
        *walks, bomb, shot = re.findall("[“«](.*?)[”»]", first_line)
        assert all(read_order(example, GAMES["treasure"]).steps for example in (*walks, bomb))
        assert read_order(shot, GAMES["ring"]).steps


def test_a_long_program_is_confirmed_and_its_reports_come_as_one(server, ann):
    game = seated(server, ann, "treasure", CORRIDOR)
    ann.says("(e w) x6")
    ann.hears("I read this as 12 steps: (east, west) ×6")
    ann.presses("Cancel")
    ann.hears("never mind")
    ann.says("(e w) x7")
    ann.hears("14 steps")
    stale = ann.button("Play")[0]["callback_data"]
    ann.says("(e w) x8")
    question = ann.hears("16 steps")
    yes = question.buttons[0]["callback_data"]
    ann.presses_data(stale)
    ann.hears("out of date")
    assert moves_of(game, ann) == 0

    ann.presses("Play")
    assert ann.hears(words("desk-accepted"), "moves 16").text.count("You went") == 16
    assert question.buttons == []
    ann.presses_data(yes)
    ann.hears("out of date")
    assert moves_of(game, ann) == 16


def test_reports_too_long_for_a_message_are_split_between_steps(server, ann):
    seated(server, ann, "treasure", CORRIDOR)
    ann.says("(e w) x150")
    ann.presses("Play")
    ann.hears("moves 300")
    pages = [message.text for message in ann.messages if "You went" in message.text]
    assert len(pages) > 2
    assert all(page.endswith(".") and page.startswith(("You went", "Order", "Lives")) for page in pages)
    assert sum(page.count("You went") for page in pages) == 300


def test_a_ring_program_that_takes_many_commits_is_told_as_one(server, ann):
    seated(server, ann, "ring", CLOSET, start_players=1)
    ann.says("wait x1000")
    ann.presses("Play")
    ann.hears(words("report-rounds", first="1", last="1000"))


def test_a_refused_order_quotes_the_word_as_text(server, ann):
    game = seated(server, ann, "treasure", CORRIDOR)
    ann.says("east, nroth")
    ann.hears(words("desk-refused"), "nroth", "north")
    ann.says("<i>east</i> &")
    ann.hears(words("desk-refused"), "<")
    ann.sends(location={"latitude": 0, "longitude": 0})
    ann.hears("only text")
    assert moves_of(game, ann) == 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_keys_put_turns_together(server, telegram, language):
    player = Person(telegram, "Ann", language)
    game = server.client.make("ring", map=CLOSET, start_players=1, name="Ann")
    player.opens(game.post("/telegram", game.token).json()["url"])
    for key in ("east", "shoot", "north", "axe", "south", "west", "shoot"):
        player.taps(words(f"pad-{key}", language))
    player.presses(words("telegram-button-no", language))
    player.taps(words("pad-wait", language))
    player.taps(words("pad-shoot", language))
    player.says("юг")
    player.taps(words("pad-east", language))
    player.taps(words("pad-drop", language))
    player.presses(words("pad-drop-arrows", language, count=1))
    player.taps(words("pad-throw", language))
    steps = [report["step"] for report in game.reports(game.token)]
    assert steps[:4] == [
        {"move": "E"},
        {"shoot": "N", "axe": "S", "move": "W"},
        {"wait": True},
        {"shoot": "S", "axe": "E", "move": "E"},
    ]
    assert game.reports(game.token)[-1]["kit"]["arrows"] == 2


def test_keys_pressed_while_a_round_waits_add_up(server, ann):
    game = seated(server, ann, "ring", BAND)
    game.join("Bob")
    ann.taps(words("pad-west"))
    ann.hears(f"{words('desk-accepted')} west.", "No first order yet from: Bob")
    ann.taps(words("pad-north"))
    ann.says("/status")
    ann.hears("Your program (2): west, north.")


def test_a_sleeping_player_gets_reports_without_a_sound(server, ann):
    game = seated(server, ann, "ring", BAND, start_players=1)
    game.command("round")
    assert not ann.hears("Round 1.").is_silent
    game.command("sleep", name="Ann")
    game.command("round")
    assert ann.hears("Round 2.").is_silent


def test_the_bomb_key_asks_which_way(server, ann):
    game = seated(server, ann, "treasure", CORRIDOR)
    ann.taps(words("pad-bomb"))
    ann.hears(words("pad-aim-bomb"))
    ann.taps(words("pad-east"))
    assert {"at": "A1", "bombs": 2}.items() <= game.state()["players"]["Ann"].items()


def test_an_order_that_may_be_for_either_of_two_games_is_asked_about(server, ann):
    ring = seated(server, ann, "ring", CLOSET, start_players=1)
    race = seated(server, ann, "treasure", CORRIDOR)
    ann.says("east")
    ring.command("round")
    ann.hears("#1", "Round 1.")
    ann.says("west")
    ann.hears("Which game")
    assert (moves_of(race, ann), ring.view()["round"]) == (1, 1)
    ann.presses("#1")
    ann.hears("Round 2.")
    assert any(words("pad-shoot") in key for key in ann.pad)

    ann.says("/games")
    assert len(ann.hears("#2", "▶️", "#1").buttons) == 2
    ann.presses("#2")
    ann.hears("#2", "moves 1")
    ann.taps(words("pad-bomb"))
    ann.says("2 east")
    assert (moves_of(race, ann), ring.view()["round"]) == (3, 2)


def test_an_order_written_before_an_unsent_report_of_being_moved_is_refused(server, telegram, ann):
    game = seated(server, ann, "treasure", RIVER)
    all_sent(server)
    telegram.stalled.add(ann.id)
    sent = telegram.requests.count(("sendMessage", ann.id))
    ann.says("/status")
    wait_until(lambda: telegram.requests.count(("sendMessage", ann.id)) > sent)
    ann.says("2 east")
    ann.says("west")
    telegram.stalled.clear()
    ann.hears("river", words("table-moved-since"))
    ann.says("east")
    assert game.state()["players"]["Ann"]["at"] == "D2"


def test_the_notebook_comes_as_a_picture_with_buttons_for_other_scraps(server, ann):
    seated(server, ann, "treasure", RIVER)
    ann.says("/map")
    at_first = ann.hears("#1").file
    ann.says("2 east")
    ann.taps(words("game-view-notebook"))
    after_the_river = ann.hears("a new scrap begins")
    assert [button["text"] for button in after_the_river.buttons] == ["1"]
    ann.presses("1")
    earlier = ann.hears("a new scrap begins")
    assert len({at_first, after_the_river.file, earlier.file}) == 3


@pytest.mark.parametrize(
    ("in_telegram", "at_the_table"),
    [("Ann", "Ann 2"), ("/a: b", "a b"), ("\u202e\u200b", "Player"), ("я" * 64, "я" * 40)],
)
def test_any_telegram_name_gets_a_seat_and_only_one(server, telegram, in_telegram, at_the_table):
    game, person = server.client.make("treasure", map=CORRIDOR), Person(telegram, in_telegram)
    game.join("ann")
    person.joins(game.id)
    person.joins(game.id)
    assert [player["name"] for player in game.view()["players"]] == ["ann", at_the_table]


def test_a_player_can_choose_a_name(server, ann):
    ann.says("/name a:b")
    ann.hears(words("table-name-marks"))
    ann.says("/name Lady  Ann")
    ann.presses_data("daily")
    ann.hears(words("game-kind-treasure-daily"), "You play as Lady Ann.")


def test_what_cannot_be_done_is_explained(server, telegram, ann, bob):
    ann.says("/map")
    ann.hears("You have no game yet")
    ann.says("/start g_nonsense")
    ann.hears(words("hosting-no-such-game"))
    ann.says("/new group " + "x" * 100)
    ann.hears("no preset")
    ann.sends_file(CORRIDOR.encode())
    ann.hears("only as your labyrinth in a duel")
    others = seated(server, bob, "treasure", CORRIDOR)
    for action in ("switch:{}", "record:{}", "scrap:{}:0", "generate:{}", "finish:{}", "rematch:{}"):
        ann.presses_data(action.format(others.id))
        ann.hears("no longer in this chat")
    for data in ("gone", "yes", "switch:a:b:c"):
        ann.presses_data(data)
        ann.hears("out of date")
    bob.presses_data(f"record:{others.id}")
    bob.hears(words("hosting-secret"))
    bob.says("/end")
    bob.hears(words("hosting-needs-host"))


def test_a_file_that_is_too_large_or_lost_costs_nothing(server, telegram, ann):
    game = seated(server, ann, "treasure", mode="duel", terms="any")
    ann.sends_file(b"x", size=5_000_000)
    ann.hears(words("map-too-big"))
    assert ("getFile", None) not in telegram.requests
    ann.sends(document={"file_id": "gone", "file_unique_id": "gone"})
    ann.hears("send it again")
    ann.sends_file(CORRIDOR.encode())
    ann.hears(words("game-locked"))
    assert game.view()["labyrinths"][0]["uploaded"]


def test_limits_hold_for_each_person(telegram, tmp_path, monkeypatch, generate, ann, bob):
    generate(CORRIDOR)
    monkeypatch.setattr(limits, "A_MINUTE", limits.A_MINUTE | {"games": 1, "orders": 1})
    monkeypatch.setattr(limits, "RateLimitItemPerMinute", RateLimitItemPerDay)
    with BotServer(tmp_path / "games.db", telegram, rate_limits=True) as server:
        for person in (ann, ann, bob):
            person.says("/new treasure kids")
        ann.hears("How to play", "the limit is 1 a minute")
        assert count_rows(server, schema.games) == 2
        for person in (bob, bob, ann):
            person.says("east")
        bob.hears("moves 1", "the limit is 1 a minute")
        ann.hears("moves 1")


def test_a_chat_forgets_only_games_that_nobody_waits_in(server, monkeypatch, generate, ann):
    generate(CORRIDOR)
    monkeypatch.setattr(joining, "MAX_GAMES_A_CHAT", 2)
    ann.says("/new treasure kids")
    for _ in range(2):
        seated(server, ann, "treasure", CORRIDOR)
    ann.says("/new treasure kids")
    ann.hears("already has 2 games")
    ann.says("/games")
    assert [button["text"][-2:] for button in ann.hears("Choose the game").buttons] == ["#3", "#2"]


def test_a_fault_in_one_update_is_owned_up_to_and_stops_nothing(server, monkeypatch, caplog, ann):
    async def broken(*_):
        raise ZeroDivisionError

    monkeypatch.setitem(routing._PRIVATE_COMMANDS, "games", broken)
    ann.says("/games")
    ann.says("/help")
    ann.hears("went wrong on my side", "/rules")
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


def test_a_notebook_too_long_to_draw_is_explained(server, monkeypatch, ann):
    draw = patched(attachments._draw_notebook, "labirint.render.notebook_svg._MOST_DOTS_DOWN", 1)
    monkeypatch.setattr(attachments, "_draw_notebook", draw)
    seated(server, ann, "treasure", CORRIDOR)
    ann.says("/map")
    assert ann.hears("notes").file is None
