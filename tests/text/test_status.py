"""The status line, the mood and the facts, from views written by hand."""

import pytest

from labirint.text.status import facts_of, mood_of, situation_of

SEAT = {"name": "Ann", "my_turn": False, "left": False, "reason": None}
VIEW = {"game": "ring", "mode": "group", "status": "playing", "winner": None, "players": []}
VIEW |= {"options": {"points_to_win": 0}}
RACE = {"game": "treasure", "mode": "race"}
ESCAPED = {"outcome": "escaped", "result": {"outcome": "escaped", "reason": None, "moves": 21}}


@pytest.mark.parametrize(
    ("game", "you", "line", "mood"),
    [
        ({}, None, "The game is on", ""),
        ({}, {"my_turn": True}, "Your turn", "mine"),
        ({"mode": "solo"}, {"my_turn": True}, "Destroy the ring", ""),
        ({"options": {"points_to_win": 8}}, {}, "Throw rings into volcanoes", ""),
        (RACE, {"my_turn": True}, "Find the exit", ""),
        ({"status": "paused"}, {"my_turn": True}, "Paused by the referee", ""),
        ({"waiting_for": [*"BCDEF"]}, {}, "Waiting for B, C, D and 2 more", ""),
        ({"players": [{"name": "Ann", "late": True}]}, {}, "You were late: move to rejoin", ""),
        (RACE | {"mode": "duel", "status": "waiting"}, {"my_turn": True}, "Make your labyrinth", "mine"),
        ({}, {"left": True, "reason": "removed"}, "The referee took you out", ""),
        ({"status": "over", "winner": "Ann"}, {}, "You won!", "won"),
        (RACE, ESCAPED, "You escaped in 21 moves!", "won"),
        (RACE | {"status": "over", "winner": "Bob"}, ESCAPED, "Bob wins", ""),
        (
            RACE | {"status": "over", "winner": "Bot", "mode": "solo"},
            ESCAPED,
            "You escaped in 21 moves!",
            "won",
        ),
        (RACE | {"status": "over", "mode": "duel"}, ESCAPED, "A draw", "won"),
    ],
)
def test_the_status_line(game, you, line, mood):
    view = VIEW | game | {"you": None if you is None else SEAT | you}
    assert (situation_of("en", view), mood_of(view)) == (line, mood)


def test_the_facts_of_a_duel_whose_guest_has_not_come():
    view = RACE | {
        "mode": "duel",
        "organiser": "player",
        "preset": None,
        "open_log": False,
        "paper": False,
        "players": [{"name": "Ann"}],
        "labyrinths": [{"author": "Ann", "commitment": "ab", "uploaded": True}, {"commitment": None}],
        "terms": {"name": "kids", "largest": [8, 6], "extra_lives": [0, 2], "run_deadline_s": 86_400},
    }
    assert [text for _, text in facts_of("en", view)] == [
        "The organiser plays too, and is not shown the map.",
        "Ann brought their own labyrinth.",
        "A labyrinth is fair, and at most 8 by 6.",
        "Extra lives for the guest: 2.",
        "Whoever takes more than 24 hours over a labyrinth or a move is out.",
        "Other players do not get your reports.",
    ]
