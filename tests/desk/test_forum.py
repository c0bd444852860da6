"""What a forum's or a chat's host pastes in, and asks for."""

import re

import pytest

from labirint.cli.desk.notebooks import Notebooks
from labirint.cli.desk.session import Style, writer_of
from tests.support.desks import Referee, corridor
from tests.support.terminal import TERRA

RING = corridor("ring", " " * 13 + "   o", 'starts = [ { at = "A1", compass = "NE" } ]')
SOUTH = {"player": "Вера", "accepted": [{"move": "S"}]}


@pytest.fixture
def desk(tmp_path):
    return Referee(tmp_path, RING)


def paste(desk, text):
    return [answer for line in text.split("\n") for answer in desk.json(line)]


@pytest.mark.parametrize("is_seated", [False, True])
@pytest.mark.parametrize(
    "pasted",
    [
        "Вера (22:14): юг",
        "Вера (22:14:05 25/12/2026):\nюг",
        "Вера (25.12.2026 22:14): юг",
        "Вера [22:14]: юг",
        "Вера 22:14: юг",
        "[22:14] Вера: юг",
        "22:14 Вера: юг",
        "[25.12.2026, 22:14:05] Вера: юг",
        "25.12.2026, 22:14 - Вера: юг",
        "12/25/26, 10:14\u202fPM - Вера: юг",
        "[22:14] <Вера> юг",
        "<@Вера> юг",
        "Вера, [25.12.2026 22:14]\nюг",
        "Вера, [25 дек. 2026 в 22:14]\nюг",
        "Вера — Today at 10:14 PM\nюг",
        "Вера, сегодня в 22:14\nюг",
        "Вера 22:14\nГоша писал(а):\n> север\nюг",
    ],
)
def test_a_line_from_a_chat_is_its_authors_order(desk, pasted, is_seated):
    if is_seated:
        desk.play("/join Вера")
    assert [answer for answer in paste(desk, pasted) if "player" in answer] == [SOUTH]
    assert [*desk.state["players"]] == ["Вера"]


def test_a_pasted_message_gives_one_order_after_its_greeting(desk):
    answers = paste(desk, "Вера, [25.12.2026 22:14]\nПривет!\nХод 5: юг\nсевер")
    assert [answer["accepted"] for answer in answers if "accepted" in answer] == [[{"move": "S"}]]
    assert "Whose order" in answers[-1]["error"]
    assert [*desk.state["players"]] == ["Вера"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Гоша писал(а):",
        "Гоша писал(а): север",
        "Вера написала: юг",
        "25.12.2026 в 22:14 Гоша писал(а): север",
        "On Dec 25, 2026, at 10:14 PM, Bob wrote: north",
        "Цитата: север",
        "> Гоша: север",
        "[quote=Гоша]\nГоша: север\n[quote]Вера: юг[/quote]\nГоша: юг[/quote]",
        "Вера 22:14 юг",
    ],
)
def test_a_quotation_or_an_unclear_name_seats_nobody_and_plays_nothing(desk, pasted):
    assert [[*answer] for answer in paste(desk, pasted)] == [["error"]] * len(pasted.split("\n"))
    assert not desk.desk.record.entries
    assert desk.json("Вера: юг") == [SOUTH]


def test_a_name_that_ends_in_a_number_still_takes_a_count(desk):
    desk.play("/join Agent 7")
    assert desk.json("Agent 7:12 north")[0]["accepted"] == [{"move": "N"}] * 12
    assert desk.json("P1:12 north")[0]["player"] == "P1"


def test_a_command_ends_a_quotation_that_was_left_open(desk):
    paste(desk, "[quote=Гоша]\n/who")
    assert desk.json("Вера: юг") == [SOUTH]


def test_programs_lists_each_queue_as_it_stands_and_the_stops(desk):
    desk.play("Ann: east until wall, 2 west, stop on find", "Bob: no stop on death", "/round")
    assert desk.text("/programs").splitlines() == [
        "# Ann: east until a wall, west ×2; stop on a find; stop on death.",
        "# Bob: no steps waiting; no stops.",
    ]
    ann = desk.json("/программы")[0]["programs"]["Ann"]
    assert ann["steps"] == [{"until": "wall", "do": [{"move": "E"}]}, {"move": "W"}, {"move": "W"}]
    assert [stop for stop, is_set in ann["stops"].items() if is_set] == ["find", "death"]


def test_every_read_back_names_the_stops_that_differ(desk):
    desk.play("Ann: stop on wall")
    assert "still in force: stop on a wall" in desk.text("Ann: east")
    assert desk.json("Ann: east")[0]["stops"] == {"wall": True}


def test_a_refusal_quotes_its_place_and_its_mending(desk):
    assert desk.text("Ann: " + "east, " * 20 + "nroth, west").splitlines()[2:] == [
        "  Here: …east, east, east, east, east, ►nroth◄, west",
        "  Perhaps you meant: " + "east, " * 20 + "north, west",
    ]


def illustrated(desk, folder=None, style=Style.BBCODE):
    notebooks = Notebooks(desk.desk.record, "en", folder)
    write = writer_of("en", desk.desk.record.table.kind, style)
    return lambda line: write([*notebooks.added_to(desk.desk.answer(line))])


def test_a_notebook_is_drawn_inside_its_players_spoiler_and_follows_an_undo(desk):
    type_in = illustrated(desk)
    type_in("Ann: east, north")
    first, second = type_in("/round"), type_in("/round")
    assert re.fullmatch(r"\[spoiler=Ann\].*\[code\].*@.*\[/code\]\n\[/spoiler\]", first, re.S)
    assert "-?-" in second
    type_in("/undo")
    assert type_in("/log Ann") == first


def test_a_picture_is_written_for_each_player_whatever_their_name(desk, tmp_path):
    type_in = illustrated(desk, tmp_path / "pictures")
    type_in("../Аня: east")
    assert "1-Аня.png" in type_in("/round")
    assert (tmp_path / "pictures/1-Аня.png").read_bytes().startswith(b"\x89PNG")
    unwritten = illustrated(desk, tmp_path / "map.toml")("/round")
    assert "could not be written" in unwritten
    assert "Round 2" in unwritten


def test_public_turns_are_posted_once_and_each_notebook_goes_to_its_player(tmp_path):
    desk = Referee(tmp_path, TERRA)
    desk.play("Ann: start A1", "Bob: start A2", "/start")
    posted = illustrated(desk)(f"{desk.state['to_move']}: east")
    assert posted.count("goes east") == 1
    assert re.findall(r"\[spoiler=(\w+)\]\n\[code\]", posted) == ["Ann", "Bob"]
    assert "2-Bob.png" in illustrated(desk, tmp_path / "pictures")(f"{desk.state['to_move']}: east")
