"""The program runner, at the table: what the shared cases leave out, and its properties."""

import json
from contextlib import closing

import pytest

from labirint import Game, OrderError
from labirint.dice import Dice, seed_from
from labirint.games.conditions import Follow, If, Until
from labirint.games.program import Order
from labirint.games.registry import game_named
from labirint.games.steps import MOVES, Move
from labirint.orders import write_order
from labirint.record import Record
from labirint.record.verify import verify
from labirint.table import Labyrinth, Mode, Setup, commands, open_table, restore_table
from tests.support.any_game import small_map
from tests.support.desks import corridor

HALL = corridor("ring", "             ") + 'starts = [{ at = "A1", compass = "NE" }]\n'
FORKED = """format = 1
game = "treasure"
grid = '''
+---+---+---+---+
| x           * |
+   +---+   +---+
|   | o |   |   |
+---+---+---+---+
'''
"""


def table_of(text, seed=1):
    labyrinth = Labyrinth.of(text, seed_from(seed))
    table = open_table(Setup(labyrinth.map.game, Mode.DESK, labyrinth))
    table.apply(commands.Join("Ann"))
    return table


def give(table, text):
    return table.apply(commands.GiveOrder("Ann", table.read_order(table.seats[0], text))).reports


def play(table, rounds):
    return [
        [event.type for event in told.report.events]
        for told in table.apply(commands.PlayRounds(rounds)).reports
    ]


def queue(table):
    return write_order(table.waiting_steps(table.seats[0]), "en")


def test_the_queue_shows_a_loop_as_it_stands_and_takes_more_after_it():
    table = table_of(HALL)
    give(table, "(east, wait) until wall, west")
    assert queue(table) == "(e, wait) until wall, w"
    play(table, 1)
    give(table, "+ west")
    assert queue(table) == "wait, (e, wait) until wall, 2w"
    assert play(table, 9)[-4:] == [["wall"], ["passed"], ["passed"], ["idle"]]


def test_an_if_that_leaves_no_step_leaves_no_turn_waiting():
    table = table_of(HALL)
    give(table, "if wall, east")
    assert table.is_turn_of(table.seats[0])
    give(table, "north")
    play(table, 1)
    give(table, "if wall, east")
    assert queue(table) == "e"


@pytest.mark.parametrize(
    "loop", ["(throw ring) until wall", "(drop axe, throw) until find", "(if wall: north) until find"]
)
def test_a_loop_that_plays_no_turn_ends(loop):
    table = table_of(HALL)
    give(table, f"{loop}, east")
    assert play(table, 2) == [["passed"], ["idle"]]


def test_inner_loops_count_towards_the_hundred_turns():
    table = table_of(HALL)
    give(table, "(east until wall, west until wall) until find")
    rounds = play(table, 101)
    assert ["idle"] not in rounds[:100]
    assert rounds[100] == ["idle"]


def test_appended_loops_count_as_all_that_they_could_play():
    table = table_of(HALL)
    give(table, "(east until wall) x100")
    with pytest.raises(OrderError, match="table-program-too-long"):
        give(table, "+ east")


@pytest.mark.parametrize(
    ("orders", "at"),
    [
        (["follow the corridor east"], "C1"),
        (["east until fork. If fork, south"], "C2"),
        (["east until fork", "if fork, south"], "C2"),
        (["south until wall", "if wall, north, east"], "B1"),
        (["east until hurt, west"], "C1"),
        (["east until wall, west"], "D1"),
        (["east", "bomb north", "back"], "A1"),
        (["east", "again"], "C1"),
    ],
)
def test_a_walker_ends_at(orders, at):
    game = Game(FORKED)
    game.join("Ann")
    for order in orders:
        game.order("Ann", order)
    assert game.state()["players"]["Ann"]["at"] == at


def test_back_is_of_the_last_queued_move_when_appended_and_never_after_a_bump_or_a_condition():
    table = table_of(HALL)
    give(table, "east, north")
    give(table, "+ back")
    assert queue(table) == "e, n, s"
    play(table, 2)
    with pytest.raises(OrderError, match="order-no-way-back"):
        give(table, "back")
    give(table, "east until wall")
    with pytest.raises(OrderError, match="order-trail-lost"):
        give(table, "+ back")


def random_steps(game, dice, depth=3):
    def step():
        kind, condition = dice.below(10 if depth else 1), dice.choice(game.conditions)
        if kind < 5:
            return dice.choice(MOVES)
        if kind < 7:
            return Until(condition, random_steps(game, dice, depth - 1))
        if kind == 7 and game.corridors:
            return Follow(dice.choice(MOVES).direction)
        return If(condition, random_steps(game, dice, depth - 1), random_steps(game, dice, depth - 1))

    return tuple(step() for _ in range(dice.between(1, 3)))


def without_stops(told):
    return [event for event in told.report.events if event.type != "stopped"]


@pytest.mark.parametrize("name", ["ring", "treasure"])
@pytest.mark.parametrize("seed", range(12))
def test_a_program_gives_the_reports_of_its_plain_steps_across_restarts_and_verifies(name, seed, tmp_path):
    game, dice = game_named(name), Dice(seed_from(seed), "test")
    plain = table_of(small_map(game, seed), seed)
    with closing(Record.kept_in(tmp_path / "game", plain.setup)) as record:
        record.play(commands.Join("Ann"))
        steps = 0
        for _ in range(80):
            table = record.table = restore_table(plain.setup, json.loads(json.dumps(record.table.parts())))
            if table.over or table.has_finished(table.seats[0]):
                break
            is_idle = table.is_turn_of(table.seats[0])
            order = commands.GiveOrder("Ann", Order(random_steps(game, dice)))
            for told in record.play(order if is_idle else commands.PlayRounds()).reports:
                assert isinstance(told.report.step, Move)
                again = plain.apply(commands.GiveOrder("Ann", Order((MOVES[told.report.step.direction],))))
                if not game.walks_alone:
                    again = plain.apply(commands.PlayRounds())
                assert list(again.reports[0].report.events) == without_stops(told)
                steps += 1
    assert steps > 5
    assert verify((tmp_path / "game").read_bytes().splitlines()).reports >= steps
