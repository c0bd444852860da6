import re

import pytest

from labirint.store import schema
from labirint.text import LANGUAGES
from tests.support.server import Game
from tests.support.short_games import BAND, CORRIDOR
from tests.support.telegram_chats import (
    Group,
    Person,
    all_sent,
    confirmed,
    count_rows,
    game_id_in,
    link_in,
    seated,
    wait_until,
    words,
)
from tests.support.telegram_stand_in import BOT

HOUR = 60 * 60


@pytest.fixture
def group(telegram):
    return Group(telegram)


@pytest.fixture
def game(server, group, generate, ann, bob):
    """Ann has opened it in the group, and both have joined."""
    generate(BAND)
    ann.says("/ring", group)
    for player in (ann, bob):
        player.presses(words("game-join"), group)
    return Game(server.client, game_id_in(link_in(group.hears(words("telegram-invite-web")))))


def test_ordinary_talk_is_ignored_and_not_stored(server, telegram, group, ann):
    for text in ("north", "who is for a game?", "/ring@another_bot", "/weather", "/"):
        ann.says(text, group)
    ann.sends(group, document={"file_id": "a", "file_unique_id": "a"})
    confirmed(telegram, telegram.push(poll_answer={"not": "what aiogram expects"}))
    assert count_rows(server, schema.telegram_chats) == 0
    ann.says(f"/weather@{BOT['username']}", group)
    assert [group.hears("/ring")] == group.messages


def test_a_busy_group_is_answered_within_its_limit(server, group, ann):
    for _ in range(25):
        ann.says("/language", group, wait=False)
    group.hears(*["Which language?"] * 25)


def test_a_group_is_greeted_when_the_bot_is_added(server, telegram, group):
    olga = Person(telegram, "Оля", "ru")
    members = {"old_chat_member": {"status": "left", "user": BOT}}
    members["new_chat_member"] = {"status": "member", "user": BOT}
    telegram.push(my_chat_member={"chat": group.chat, "from": olga.user, "date": 1, **members})
    group.hears("Я веду игры", "/ring")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_in_the_help_open_games(server, group, generate, ann, language):
    ring, race = re.findall("[“«](/.*?)[”»]", words("telegram-group-help", language))
    generate(BAND)
    ann.says(ring, group)
    group.hears(words("preset-classic"), "30 seconds", words("game-fact-open-log"))
    generate(CORRIDOR)
    ann.says(race, group)
    group.hears(words("preset-easy"), "24 hours")
    ann.says("/race classic", group)
    group.hears("I do not know “classic”", "kids")


def test_only_the_organiser_has_powers(game, telegram, group, ann, bob):
    press = bob.presses("Start now", group)["callback_query"]["id"]
    assert telegram.presses[press] == words("hosting-needs-host")
    bob.says("/end", group)
    group.hears(words("hosting-needs-host"))
    assert game.view()["status"] == "waiting"

    ann.says("/bot", group)
    ann.presses(words("setup-bot-weak"), group)
    ann.says("/begin")
    group.hears(words("notice-started"))
    assert [player["bot"] for player in game.view()["players"]] == [None, None, "weak"]
    ann.says("/end", group)
    bob.presses("End it", group)
    ann.presses("Play on", group)
    assert game.view()["status"] == "playing"


def test_the_waiting_list_is_one_message_that_is_kept_up(game, server, group, ann, bob):
    ann.says("/begin", group)
    status = group.hears(words("notice-started"), "Round 1.")
    for number in (1, 2):
        ann.says("wait")
        assert group.hears(f"Round {number}. {words('game-awaits', names='Bob')}") is status
        bob.says("wait")
    all_sent(server)
    assert group.messages[-1] is status
    assert status.is_silent

    group.messages.remove(status)
    ann.says("wait")
    wait_until(lambda: words("game-awaits", names="Bob") in group.messages[-1].text)


def test_latecomers_are_named_before_and_after_a_deadline(game, server, group, ann, bob):
    ann.says("/begin", group)
    ann.says("wait x3")
    all_sent(server)
    server.pass_time(17 * HOUR)
    assert not group.hears(f"⏰ Round 1. {words('game-awaits', names='Bob')}", "7 hours").is_silent
    bob.hears("⏰", "7 hours")
    server.pass_time(8 * HOUR)
    group.hears(words("notice-deadline", names="Bob"))
    bob.hears(words("notice-deadline", names="Bob"), words("report-rounds", first="1", last="3"))
    all_sent(server)
    assert [screen.transcript.count("⏰") for screen in (group, ann, bob)] == [1, 0, 1]


def test_a_player_can_bring_a_game_to_a_group(server, group, ann, bob):
    game = seated(server, ann, "treasure", CORRIDOR)
    ann.says("/invite")
    link = ann.button("Announce in a group")[0]["url"]
    bob.opens(link, group)
    group.hears(words("telegram-players-only"))
    ann.opens(link, group)
    bob.presses(words("game-join"), group)
    group.hears(words("notice-joined", name="Bob"))
    assert game.view()["player_count"] == 2


@pytest.mark.parametrize("is_announced", [True, False])
def test_a_game_goes_with_its_group_to_a_supergroup(game, server, telegram, group, ann, is_announced):
    all_sent(server)
    supergroup = Group(telegram)
    telegram.moved[group.id] = supergroup.id
    if is_announced:
        ann.sends(group, migrate_to_chat_id=supergroup.id)
    game.join("Web")
    supergroup.hears(words("notice-joined", name="Web"))
    ann.says("/begin", supergroup)
    supergroup.hears(words("notice-started"))


def test_a_game_stays_in_the_topic_that_it_was_opened_in(server, group, generate, ann):
    generate(CORRIDOR)
    ann.says("/race", group, is_topic_message=True, message_thread_id=7)
    ann.says("/help", group)
    ann.presses(words("game-join"), group)
    assert [group.hears(phrase).topic for phrase in ("closes in", "/ring", "Ann has joined")] == [7, None, 7]


def test_a_group_that_forbids_pictures_still_hears_the_end(game, telegram, group, ann):
    telegram.troubles["sendPhoto"].extend([400] * 3)
    ann.says("/end", group)
    ann.presses("End it", group)
    assert group.hears(words("notice-ended"), "true map").file is None


def open_anonymously(server, group, generate, ann):
    generate(BAND)
    ann.says_anonymously("/ring", group)
    ann.presses("Join", group)
    return Game(server.client, game_id_in(link_in(group.hears("Or in the browser"))))


def test_an_anonymous_admin_runs_their_game_by_its_buttons(server, telegram, group, generate, ann, bob):
    telegram.bot_is_admin_of.add(group.id)
    game = open_anonymously(server, group, generate, ann)
    press = bob.presses("Start now", group)["callback_query"]["id"]
    assert telegram.presses[press].startswith("An anonymous admin runs this game")
    assert game.view()["status"] == "waiting"
    ann.presses("Start now", group)
    assert game.view()["status"] == "playing"
    ann.says_anonymously("/end", group)
    ann.presses("End it", group)
    assert game.view()["status"] == "over"


def test_an_admin_who_is_hidden_from_the_bot_is_told_commands_that_work(
    server, telegram, group, generate, ann, bob
):
    game = open_anonymously(server, group, generate, ann)
    alert = telegram.presses[ann.presses("Start now", group)["callback_query"]["id"]]
    assert "/begin, /bot medium or /end yes" in alert
    bob.says("/end yes", group)
    for command in ("/bot medium", "/begin"):
        ann.says_anonymously(command, group)
    assert (game.view()["status"], game.view()["players"][1]["bot"]) == ("playing", "medium")
    ann.says_anonymously("/end yes", group)
    assert game.view()["status"] == "over"


def test_an_organiser_who_writes_anonymously_is_known_by_a_press(server, group, generate, ann, bob):
    generate(BAND)
    ann.says("/new group first post")
    game = Game(server.client, game_id_in(link_in(ann.hears("Send this link"))))
    ann.says_anonymously(f"/start g_{game.id}", group)
    ann.presses("Announce the game", group)
    bob.says_anonymously("/end yes", group)
    bob.says_anonymously("/begin", group)
    group.hears("You write anonymously", "You write anonymously")
    bob.presses("Start now", group)
    assert game.view()["status"] == "waiting"
    ann.presses("Start now", group)
    assert game.view()["status"] == "playing"


def test_an_old_button_does_not_say_that_an_ended_game_goes_on(game, group, ann):
    ann.says("/end", group)
    ann.says("/end yes", group)
    ann.presses("Play on", group)
    group.hears("true map", "The game is over.")
    assert "goes on" not in group.transcript
