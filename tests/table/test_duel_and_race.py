import pytest

from labirint import generate
from labirint.errors import GameError, MapError
from labirint.orders import read_order
from labirint.table import Organiser, Terms
from labirint.table.commands import (
    AddTime,
    End,
    GiveOrder,
    Join,
    LockLabyrinth,
    Pause,
    PlayRounds,
    Remove,
    SetOption,
    Tick,
)
from labirint.table.setup import DAY
from labirint.text.reports import describe_report
from tests.support.tables import CELLS, CORRIDOR, UNFAIR, Seated, labyrinth


def duel(*, locked="AB", organiser=Organiser.PLAYER, **terms):
    game = Seated(
        None, "duel", "A", "B", game="treasure", organiser=organiser, terms=Terms(**{"name": "any"} | terms)
    )
    for name in locked:
        game.do(LockLabyrinth(name, labyrinth(CORRIDOR, seed=name)))
    return game


def test_no_run_starts_until_both_labyrinths_are_locked():
    game = duel(locked="A")
    with pytest.raises(GameError, match="table-not-started"):
        game.order("B", "east")
    with pytest.raises(GameError, match="table-already-locked"):
        game.do(LockLabyrinth("A", labyrinth(CORRIDOR)))
    game.do(LockLabyrinth("B", labyrinth(CORRIDOR)))
    assert game.reports == {"A": [["here"]], "B": [["here"]]}


@pytest.mark.parametrize(
    ("terms", "text"),
    [
        ({}, UNFAIR),
        ({}, CELLS),
        ({"name": "standard"}, CORRIDOR),
        ({"name": "kids", "largest": (3, 3)}, CORRIDOR),
    ],
)
def test_a_labyrinth_must_meet_the_terms(terms, text):
    game = duel(locked="", **terms)
    with pytest.raises(MapError):
        game.do(LockLabyrinth("A", labyrinth(text)))
    assert game.table.labyrinths == [None, None]


def test_a_generated_labyrinth_meets_the_standard_terms():
    game = duel(locked="", name="standard")
    game.do(LockLabyrinth("A", labyrinth(generate("treasure", seed=1))))
    assert game.notices[-1] == "locked"


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [
        ("3e", "e w 3e", "A"),
        ("e w 3e", "s n 3e", "B"),
        ("3e", "3e", None),
        ("resign", "(e w) x9, 3e", "B"),
        ("resign", "resign", None),
    ],
)
def test_fewer_moves_win_and_then_more_treasures(first, second, winner):
    game = duel()
    game.order("A", first)
    assert not game.table.over
    game.order("B", second)
    assert (game.table.over, game.table.winner) == (True, winner)


def test_each_labyrinth_is_revealed_when_the_run_through_it_ends():
    game = duel()
    game.order("A", "3e")
    assert [game.table.is_revealed(number) for number in (0, 1)] == [False, True]


def test_a_duel_that_never_began_reveals_nothing():
    game = duel(locked="A")
    game.order("B", "resign")
    assert (game.table.over, game.table.is_revealed(0)) == (True, False)


def test_extra_lives_go_to_one_side():
    players = duel(extra_lives=(0, 2)).table.referee_view()["players"]
    assert (players["A"]["lives"], players["B"]["lives"]) == (5, 7)


def test_a_run_left_untouched_is_resigned():
    game = duel()
    game.order("A", "east", at=DAY)
    game.do(Tick(), at=7 * DAY)
    assert (game.reports["B"][-1], game.table.due_at()) == (["resigned"], 8 * DAY)


def test_a_pause_stops_a_duels_clock():
    game = duel(organiser=Organiser.REFEREE)
    game.do(Pause())
    game.do(Pause(paused=False), at=30 * DAY)
    assert game.table.due_at() == 37 * DAY


def test_a_pause_and_time_off_are_added_to_what_was_left():
    match, race = duel(organiser=Organiser.REFEREE), Seated(CORRIDOR, "race", "A", closes_at=7 * DAY)
    for game in (match, race, duel(locked="A")):
        game.do(Pause(), at=DAY)
        game.do(Pause(paused=False), at=3 * DAY)
        game.do(AddTime(10 * DAY), at=14 * DAY)
        assert game.table.due_at() == 19 * DAY


def test_the_daily_takes_no_added_time():
    with pytest.raises(GameError, match="table-not-due"):
        Seated(CORRIDOR, "daily", closes_at=DAY).do(AddTime(5))


def test_a_duel_ends_if_a_labyrinth_is_not_drawn_in_time():
    game = duel(locked="A")
    assert [game.table.deadline_for(seat) for seat in game.table.seats] == [None, 7 * DAY]
    game.do(Tick(), at=7 * DAY)
    assert [player["reason"] for player in game.view["players"]] == [None, "timed_out"]
    assert (game.table.over, game.table.winner, game.table.is_revealed(0)) == (True, None, False)


def test_a_walker_is_told_why_their_run_ended():
    race, match = Seated(CORRIDOR, "race", "A", "B", "C", closes_at=DAY), duel()
    match.order("A", "3e")
    endings = [
        race.order("A", "resign"),
        race.do(Remove("B")),
        race.do(Tick(), DAY),
        match.do(Tick(), 7 * DAY),
    ]
    assert [describe_report("en", ending.reports[0].report) for ending in endings] == [
        "You resigned.",
        "The referee took you out of the game.",
        "The game closed before you got out.",
        "Your time ran out.",
    ]
    assert [(row["outcome"], row["reason"]) for row in race.view["results"]] == [
        ("resigned", reason) for reason in (None, "removed", "closed")
    ]


def test_a_finisher_past_those_listed_has_their_result():
    table = Seated(CORRIDOR, "race").table
    for number in range(201):
        table.apply(Join(f"P{number}"))
        table.apply(GiveOrder(f"P{number}", read_order("3e" if number < 200 else "e w 3e", table.kind)))
    assert len(table.shared_view()["results"]) == 200
    assert [table.own_view(seat)["result"] for seat in table.seats] == table.results()
    assert table.own_view(table.seats[200])["result"]["place"] == 201


def test_a_duellist_cannot_cut_the_others_run_short():
    game = duel()
    game.order("A", "3e")
    with pytest.raises(GameError, match="table-duel-has-started"):
        game.do(End())


def test_a_duel_has_two_seats():
    with pytest.raises(GameError, match="table-full"):
        duel().do(Join("C"))


def test_a_race_needs_a_fair_labyrinth_and_a_lone_walk_does_not():
    with pytest.raises(MapError):
        Seated(UNFAIR, "race")
    assert Seated(UNFAIR, "solo", "A").reports == {"A": [["here"]]}


def test_a_race_ranks_its_runs_and_stays_secret_until_it_closes():
    game = Seated(CORRIDOR, "race", "A", "B", "C", "D", closes_at=DAY)
    game.order("A", "e w 3e")
    game.order("B", "3e")
    game.order("C", "3e")
    assert not game.table.is_revealed(0)
    game.do(Tick(), at=DAY)
    places = [(result["name"], result["place"]) for result in game.view["results"]]
    assert places == [("B", 1), ("C", 1), ("A", 3), ("D", None)]
    assert (game.table.is_revealed(0), game.table.winner) == (True, None)


def test_an_order_in_a_race_rewrites_only_that_seat():
    assert Seated(CORRIDOR, "race", "A", "B").order("B", "east").changed == {"seat:1"}


def test_a_new_kit_is_for_those_who_start_later():
    game = Seated(CORRIDOR, "race", "A")
    game.do(SetOption("lives", 9))
    game.do(Join("B"))
    assert [run["lives"] for run in game.table.referee_view()["players"].values()] == [5, 9]


def test_treasure_has_no_rounds():
    with pytest.raises(GameError, match="table-not-in-this-game"):
        Seated(CORRIDOR, "race").do(PlayRounds())
