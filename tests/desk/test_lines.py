"""What each line does, as a script sees it."""

from hashlib import sha256

import pytest

from tests.support.desks import Referee, corridor

OK = [{"ok": True}]
RING = corridor(
    "ring",
    " " * 17,
    """beasts = [ { at = "D1", kind = "nazgul", heading = "W" }, { at = "E1", kind = "cow" } ]
    starts = [ { at = "A1", compass = "NE" }, { at = "B1", compass = "NE" } ]""",
)
TREASURE = corridor("treasure", "x   m   o")


@pytest.fixture
def ring(tmp_path):
    return Referee(tmp_path, RING)


@pytest.fixture
def treasure(tmp_path):
    return Referee(tmp_path, TREASURE)


def test_the_answers_of_the_contract(ring):
    assert ring.json("Ann: north") == [{"player": "Ann", "accepted": [{"move": "N"}]}]
    assert ring.json("  ANN : stop on wall") == [{"player": "Ann", "accepted": []}]
    assert ring.json("/round") == [
        {
            "player": "Ann",
            "round": 1,
            "step": {"move": "N"},
            "kit": {"arrows": 5, "axe": False, "ring": False},
            "events": [{"type": "wall"}, {"type": "sees_someone"}],
        }
    ]
    for line in ("/join Bob", "/run", "/cow wait, w", "/sleep bob", "/remove Bob", "/undo"):
        assert ring.json(line) == OK


@pytest.mark.parametrize("line", ["", "  \r\n", "# Ann: north", "\ufeff# note", "  # \ufffd"])
def test_blank_lines_and_comments_get_no_answer(ring, line):
    assert ring.desk.answer(line) == []


def test_a_refused_order_names_its_player_and_seats_nobody(ring):
    assert ring.json("Ann: nroth") == [
        {"player": "Ann", "error": "I don't know “nroth”. Did you mean “north”?"}
        | {"start": 0, "end": 5, "suggestion": "north"}
    ]
    assert "Bots may not" in ring.json("Ann: explore 5")[0]["error"]
    assert ring.state["players"] == {}


def test_a_new_name_is_seated_only_if_the_referee_agrees(ring):
    asked = []
    ring.desk.may_seat = lambda name: asked.append(name) or name == "Ann"
    ring.play("Ann: n", "ann: e", "/join Bob")
    assert "Anm was not seated" in ring.json("Anm: n")[0]["error"]
    assert (asked, list(ring.state["players"])) == (["Ann", "Anm"], ["Ann", "Bob"])


def test_who_is_awaited(ring):
    ring.play("Ann: n", "/join Bob", "/join Cid", "/join Dan", "/join Eve", "/sleep Cid", "/remove Dan")
    assert ring.json("/who") == [{"waiting_for": ["Bob", "Eve"], "asleep": ["Cid"], "ready": ["Ann"]}]
    assert ring.json("/кто") == ring.json("/WHO")


def test_only_the_log_says_what_killed_a_player(ring):
    told = ring.play("/join Ann", "/round 3")
    log = ring.json("/log ann 3")
    assert log == [told[-1] | {"death": log[0]["death"]}]
    assert "death" not in told[-1]
    assert (log[0]["death"]["by"], log[0]["death"]["at"]) == ("nazgul", "A1")
    assert [report["round"] for report in ring.json("/log Ann")] == [1, 2, 3]
    assert ring.json("/log Ann 4") == OK


def test_a_name_may_end_in_a_number(ring):
    ring.play("/join Player", "/join Player 2", "/round 2")
    assert {report["player"] for report in ring.json("/log Player 2")} == {"Player 2"}
    assert [(report["player"], report["round"]) for report in ring.json("/log Player 2 2")] == [
        ("Player 2", 2)
    ]


def test_an_earlier_state_is_as_it_was(ring):
    ring.play("Ann: 2e", "/round")
    then = ring.state
    ring.play("/round 4")
    assert ring.json("/state 1") == [{"state": then}]
    assert ring.state != then


@pytest.mark.parametrize(
    ("setting", "change"),
    [
        ("arrows 9", {"arrows": 9}),
        ('Gollum-Hunts = "bearers"', {"gollum_hunts": "bearers"}),
        ("bear_can_end да", {"bear_can_end": True}),
    ],
)
def test_an_option_is_set(ring, setting, change):
    before = ring.json("/set")[0]["options"]
    assert ring.json(f"/set {setting}") == [{"ok": True, "options": change}]
    assert ring.json("/set") == [{"options": before | change}]


def test_the_commitment_is_opened_only_after_the_end(treasure):
    commitment = treasure.json("/hash")[0]["commitment"]
    treasure.play("Ann: e", "/set lives 9")
    assert "still secret" in treasure.json("/reveal")[0]["error"]
    treasure.play("/end")
    assert treasure.json("/reveal")[0]["revealed"]["map"] == TREASURE
    shown = treasure.text("/reveal").partition("\n\n")[2]
    assert sha256(f"{shown}\n".encode()).hexdigest() == commitment


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("north", "NAME: ORDER"),
        (": north", "name is needed"),
        ("A" * 41 + ": n", "40"),
        ("A\x1b[2J: n", "control"),
        ("Ann:", "no step"),
        ("/", "no command"),
        ("/rund", "Did you mean /round"),
        ("/round two", "whole number"),
        ("/round 0", "from 1"),
        ("/round " + "9" * 5000, "whole number"),
        ("/run 5", "nothing after it"),
        ("/undo 2", "nothing after it"),
        ("/state 9", "no such round"),
        ("/state -1", "whole number"),
        ("/join", "/join NAME"),
        ("/join ann", "taken"),
        ("/join #1", "start with"),
        ("/sleep Zed", "Zed"),
        ("/log Zed 1", "Zed"),
        ("/log Ann x", "whole number"),
        ("/set arrows", "OPTION VALUE"),
        ("/set speed 2", "nazgul_pace"),
        ("/set nazgul_pace 0", "from 1"),
        ("/cow shoot n, e", "only move and wait"),
        ("Ann: nor\ufffdth", "UTF-8"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_names_its_cause_and_changes_nothing(ring, line, cause):
    ring.play("Ann: 3e", "/round")
    before = ring.desk.record.table.parts()
    (answer,) = ring.json(line)
    assert cause in answer["error"]
    assert ring.text(line, "ru") != ring.text(line, "en")
    assert (ring.desk.record.table.parts(), len(ring.desk.record.entries)) == (before, 2)


@pytest.mark.parametrize("line", ["/round", "/run", "/cow wait", "/sleep Ann", "/раунд"])
def test_treasure_has_no_rounds(treasure, line):
    treasure.play("/join Ann")
    assert f"{line.split()[0]} is only for Ring" in treasure.json(line)[0]["error"]
