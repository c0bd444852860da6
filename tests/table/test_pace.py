import pytest

from labirint.errors import GameError, MapError, OrderError
from labirint.games.steps import MOVES, WAIT
from labirint.table import PACES, Organiser, Pace
from labirint.table.commands import (
    AddTime,
    End,
    HandOver,
    Join,
    Pause,
    PlayRounds,
    Remove,
    SetPace,
    Sleep,
    Start,
    Tick,
)
from labirint.table.setup import DAY
from tests.support.tables import CELLS, RANGE, WINNING, Seated


def started(*names, **setup):
    game = Seated(CELLS, "group", *names, **setup)
    game.do(Start())
    return game


def test_a_game_starts_when_four_players_have_given_a_first_order():
    game = Seated(CELLS, "group", "A", "B", "C", "D")
    for name in "ABC":
        game.order(name, "north")
    game.order("D", "stop on wall")
    assert (game.table.status, game.round) == ("waiting", 0)
    game.order("D", "north")
    assert (game.table.status, game.round) == ("playing", 1)


def test_a_game_starts_a_day_after_it_was_made():
    game = Seated(CELLS, "group", "A")
    game.order("A", "north", at=5)
    assert game.table.due_at() == DAY
    with pytest.raises(GameError, match="table-not-due"):
        game.do(Tick(), at=DAY - 1)
    game.do(Tick(), at=DAY)
    assert game.round == 1


def test_with_no_order_by_then_it_starts_at_the_first_one():
    game = Seated(CELLS, "group", "A")
    assert game.table.due_at() is None
    game.order("A", "north", at=3 * DAY)
    assert game.round == 1


def test_the_organiser_can_change_the_numbers():
    game = Seated(CELLS, "group", "A", "B")
    game.order("A", "north")
    game.order("B", "north")
    game.do(SetPace({"start_players": 2}))
    assert game.round == 1


def test_rounds_are_played_while_everyone_has_a_turn_waiting():
    game = started("A", "B")
    game.order("A", "5 north")
    assert (game.round, game.view["waiting_for"]) == (0, ["B"])
    game.order("B", "3 north")
    assert (game.round, game.view["waiting_for"], game.view["first"]) == (3, ["B"], "B")


def test_the_deadline_runs_from_the_first_waiting_turn_and_a_later_order_does_not_move_it():
    game = started("A", "B", "C")
    assert game.table.due_at() is None
    game.order("A", "north", at=100)
    game.order("B", "north", at=5000)
    assert game.table.due_at() == game.view["deadline_at"] == 100 + DAY
    assert game.table.deadline_for(game.table.seat_named("C")) == 100 + DAY


def test_a_deadline_is_dropped_when_nobody_has_a_turn_waiting():
    game = started("A", "B")
    game.order("A", "north")
    game.order("A", "cancel")
    assert game.table.due_at() is None


@pytest.mark.parametrize(("pace", "deadline", "burst"), [("post", DAY, 20), ("live", 30, 1)])
def test_a_deadline_plays_a_burst_and_two_missed_put_a_player_to_sleep(pace, deadline, burst):
    game = started("A", "B", pace=PACES[pace])
    game.order("A", "100 north")
    game.do(Tick(), at=deadline)
    assert (game.round, game.table.due_at()) == (burst, 2 * deadline)
    assert game.reports["B"] == [["idle"]] * burst
    game.do(Tick(), at=2 * deadline)
    assert game.round == 100
    assert game.notices[-3:] == ["deadline", "deadline", "asleep"]


def test_an_order_wakes_a_player_and_clears_their_missed_deadlines():
    game = started("A", "B", pace=PACES["live"])
    game.order("A", "100 north")
    game.do(Tick(), at=30)
    game.order("B", "wait", at=40)
    game.do(Tick(), at=70)
    assert "asleep" not in game.notices
    game.do(Sleep("B"))
    assert game.round == 100
    game.order("B", "wait")
    assert game.view["waiting_for"] == ["A"]


def test_a_burst_goes_on_when_those_on_time_have_turns_again():
    game = started("A", "B")
    game.order("A", "3 north")
    game.do(Tick(), at=DAY)
    assert (game.round, game.view["waiting_for"], game.table.due_at()) == (3, ["A"], None)
    game.order("A", "30 north", at=5 * DAY)
    assert (game.round, game.view["waiting_for"], game.table.due_at()) == (20, ["B"], 6 * DAY)


def paused_burst():
    game = started("A", "B", "C")
    game.order("A", "30 north")
    game.order("B", "2 north")
    game.do(Tick(), at=DAY)
    assert (game.round, game.view["waiting_for"], game.view["deadline_at"]) == (2, ["B"], 2 * DAY)
    return game


def test_a_burst_pauses_for_one_who_was_on_time():
    game = paused_burst()
    game.order("B", "30 north", at=DAY + 5)
    assert (game.round, game.notices.count("deadline")) == (20, 1)


def test_a_paused_burst_goes_on_without_one_who_misses_its_deadline():
    game = paused_burst()
    game.do(Tick(), at=2 * DAY)
    assert (game.round, [seat.missed for seat in game.table.seats]) == (20, [0, 1, 1])


def test_a_latecomer_who_orders_is_on_time_again():
    game = paused_burst()
    game.order("C", "north")
    game.order("B", "30 north")
    assert (game.round, game.view["waiting_for"], game.view["burst_left"]) == (3, ["C"], 0)


def joined_late():
    game = started("A", "B")
    game.order("A", "30 north")
    game.do(Join("C"), at=DAY - 1)
    game.order("C", "stop on wall")
    game.do(Tick(), at=DAY)
    assert (game.round, "C" in game.reports, "C" in game.table.referee_view()["players"]) == (
        20,
        False,
        False,
    )
    return game


def test_a_late_joiner_comes_onto_the_board_with_their_first_move():
    game = joined_late()
    game.order("C", "5 north")
    game.order("B", "north")
    assert game.table.own_view(game.table.seat_named("C"))["stops"]["wall"]
    assert (game.round, len(game.reports["C"])) == (21, 1)


def test_a_late_joiner_comes_onto_the_board_after_a_whole_deadline():
    game = joined_late()
    assert game.table.due_at() == game.table.deadline_for(game.table.seat_named("C")) == 2 * DAY - 1
    game.do(Tick(), at=2 * DAY - 1)
    assert (game.round, "C" in game.table.referee_view()["players"]) == (20, True)


def test_cancelling_never_restarts_a_deadline():
    game = started("A", "B", "C")
    game.order("A", "north")
    game.order("B", "north", at=100)
    game.order("B", "cancel", at=200)
    game.order("A", "cancel", at=300)
    game.order("A", "north", at=310)
    assert [game.table.deadline_for(seat) for seat in game.table.seats] == [None, DAY + 10, DAY + 10]


def test_a_pause_and_time_off_are_added_to_the_deadline_and_the_start():
    game, lobby = started("A", "B"), Seated(CELLS, "group", "A")
    for table in (game, lobby):
        table.order("A", "north")
        table.do(Pause(), at=10)
        table.do(Pause(paused=False), at=110)
        table.do(AddTime(DAY), at=DAY + 200)
        assert (table.round, table.table.due_at()) == (0, 2 * DAY + 100)


def test_only_a_new_length_restarts_the_deadline():
    game = started("A", "B")
    game.order("A", "north")
    assert not game.do(SetPace({"round_deadline_s": DAY}), at=100).notices
    game.do(SetPace({"sleep_after": 5}))
    assert game.table.due_at() == DAY
    game.do(SetPace({"round_deadline_s": 30}))
    assert game.table.due_at() == 130


def test_a_change_of_stops_leaves_a_sleeper_asleep():
    game = started("A", "B")
    game.do(Sleep("B"))
    game.order("B", "stop on wall")
    game.order("A", "3 north")
    assert game.round == 3


def test_bots_do_not_count_towards_the_start():
    game = Seated(CELLS, "group", "A", pace=Pace(start_players=2))
    game.do(Join("Bot", "weak"))
    game.bots_play(WAIT)
    game.order("A", "north")
    assert game.table.status == "waiting"


def test_forced_rounds_wait_for_the_bots_and_are_refused_in_a_pause():
    game = started("A")
    game.do(Join("Bot", "weak"))
    game.do(PlayRounds(5))
    game.bots_play(MOVES[0])
    assert (game.round, game.reports["Bot"]) == (5, [["wall"]] * 5)
    game.do(Pause())
    with pytest.raises(GameError, match="table-paused"):
        game.do(PlayRounds())


@pytest.mark.parametrize(("organiser", "heirs"), [("player", ["B", "C"]), ("referee", [None, None])])
def test_the_role_of_an_organiser_who_resigns_is_handed_on(organiser, heirs):
    game = Seated(CELLS, "group", "A", "B", "C", organiser=Organiser(organiser))
    assert game.view["heir"] is None
    for name, heir in zip("AB", heirs, strict=True):
        game.order(name, "resign")
        assert (game.view["heir"], game.notices[-1] == "organiser") == (heir, bool(heir))


def test_a_pause_takes_orders_and_holds_rounds_and_the_clock():
    game = started("A", "B")
    game.order("A", "2 north")
    game.do(Pause(), at=10)
    game.order("B", "north")
    assert (game.round, game.table.due_at()) == (0, None)
    game.do(Pause(paused=False), at=9 * DAY)
    assert (game.round, game.table.due_at()) == (1, 10 * DAY)


def test_a_long_program_is_played_in_bounded_pieces():
    game = started("A")
    game.order("A", "1000 north")
    assert game.round == 400
    while game.table.due_at() is not None:
        game.do(Tick())
    assert game.round == 1000


def test_a_program_is_stored_once():
    game = started("A", "B")
    assert game.order("A", "100 north").changed == {"table", "program:0"}
    assert game.order("B", "5 north").changed == {"table", "program:1"}


def test_bots_alone_play_no_round():
    game = started("A")
    game.do(Join("Bot", "weak"))
    game.bots_play(WAIT)
    assert (game.round, game.table.due_at()) == (0, None)
    game.order("A", "4 north")
    game.bots_play(WAIT)
    assert game.round == 4


def test_exploring_counts_as_a_persons_turns_and_ends_by_itself():
    game = started("A", autopilot=True)
    game.order("A", "explore for 5 turns")
    game.bots_play(WAIT)
    assert (game.round, game.view["waiting_for"]) == (5, ["A"])


def test_a_seat_that_is_handed_over_keeps_the_game_moving_until_its_next_order():
    game = started("A", "B", autopilot=True)
    game.do(HandOver("B", "strong"))
    game.order("A", "3 north")
    game.bots_play(WAIT)
    assert game.round == 3
    game.order("B", "+ north")
    assert game.table.own_view(game.table.seat_named("B"))["program"] == [{"move": "N"}]
    assert game.notices[-2:] == ["handed_over", "taken_back"]


def test_bots_play_for_people_only_where_the_organiser_allows():
    game = started("A")
    with pytest.raises(OrderError, match="table-no-autopilot"):
        game.order("A", "explore for 5 turns")
    with pytest.raises(OrderError, match="table-no-autopilot"):
        game.do(HandOver("A", "weak"))


def test_an_order_written_before_an_unseen_death_is_handed_back():
    game = Seated(RANGE, "group", "A", "B", pace=Pace(start_players=1))
    game.order("A", "shoot east, west")
    game.do(PlayRounds())
    with pytest.raises(GameError, match="table-moved-since"):
        game.order("B", "north", after_seq=0)
    game.order("B", "north", after_seq=1)
    assert game.view["waiting_for"] == ["A"]


def test_a_round_does_not_wait_for_one_who_has_left_and_their_name_stays_taken():
    game = started("A", "Bob")
    game.order("A", "north")
    game.do(Remove("bob"))
    assert game.round == 1
    assert "Bob" not in game.reports
    with pytest.raises(GameError, match="table-name-taken"):
        game.do(Join("BOB"))
    with pytest.raises(GameError, match="table-has-left"):
        game.order("Bob", "north")


def test_a_win_ends_the_game_and_reveals_it():
    game = Seated(CELLS, "solo", "A")
    assert not game.table.is_revealed(0)
    game.order("A", WINNING)
    assert (game.table.winner, game.table.is_revealed(0), game.table.due_at()) == ("A", True, None)
    with pytest.raises(GameError, match="table-over"):
        game.do(Join("B"))


def test_ending_a_game_tells_every_player():
    game = started("A", "B")
    game.do(End())
    assert game.reports == {"A": [["game_over"]], "B": [["game_over"]]}


def test_a_solo_game_seats_one_person_and_ends_when_they_resign():
    game = Seated(CELLS, "solo", "A")
    game.do(Join("Bot", "weak"))
    with pytest.raises(GameError, match="table-solo"):
        game.do(Join("B"))
    game.order("A", "resign")
    assert game.table.over


def test_many_beasts_make_the_pieces_smaller_and_too_many_are_refused():
    def herd(size):
        return CELLS + "beasts = [" + '{ at = "D1", kind = "cow" },' * size + "]\n"

    game = Seated(herd(100), "solo", "A")
    game.order("A", "1000 north")
    assert game.round == 19
    with pytest.raises(MapError, match="table-too-many-beasts"):
        Seated(herd(101), "group")
    assert len(Seated(herd(101), "desk").table.referee_view()["beasts"]) == 101
