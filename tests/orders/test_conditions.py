import pytest

from labirint.errors import OrderError
from labirint.games.conditions import Follow, If, Until, count_steps, depth_of
from labirint.games.program import Program
from labirint.games.steps import MOVES, Move
from labirint.games.treasure.steps import BOMBS
from labirint.orders import LastMove, is_appended, read_order, write_order
from labirint.text import LANGUAGES
from labirint.text.orders import describe_order

NORTH, EAST, SOUTH, WEST = MOVES


def code_of(text, game="ring", last=None):
    with pytest.raises(OrderError) as refusal:
        read_order(text, game, last)
    return refusal.value.code


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("n until wall", 100),
        ("follow e, s", 101),
        ("if wall, 3n, else 7s", 7),
        ("if wall, n until wall, e", 101),
    ],
)
def test_a_loop_counts_as_all_that_it_could_play(text, count):
    assert count_steps(read_order(text, "treasure").steps) == count


def test_the_limit_on_steps_counts_loops():
    full = read_order("(n until wall) x100", "ring")
    assert code_of("(n until wall) x100, e") == "order-too-many-steps"
    assert count_steps(read_order("if wall, 10000n, else 10000s", "ring").steps) == 10_000
    program = Program()
    program.follow(full)
    with pytest.raises(OrderError):
        program.follow(read_order("+ e", "ring"))
    assert program.waiting == full.steps


def test_loops_of_loops_cannot_make_a_program_too_big_to_store():
    assert code_of("((((9999n) until wall) x99) until find) x99") == "order-too-many-steps"


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: "if wall, shoot n, 2e, n, e, n, e, " * depth,
        lambda depth: "(" * (depth - 1) + "n until wall" + ", e, e) until find" * (depth - 1),
    ],
    ids=["if", "until"],
)
def test_conditions_nest_ten_deep_and_still_read_back(nested):
    order = read_order(nested(10), "ring")
    assert depth_of(order.steps) == 10
    for language in LANGUAGES:
        assert read_order(write_order(order.steps, language), "ring") == order
        assert read_order(describe_order(language, order), "ring") == order
    assert code_of(nested(11)) == code_of(nested(2000)) == "order-too-deep"


def test_references_use_the_last_move_only_until_the_order_has_its_own():
    last = LastMove(Move(EAST.direction, shoot=NORTH.direction))
    assert read_order("again", "ring", last).steps == (last.step,)
    assert read_order("same way, north, back", "ring", last).steps == (EAST, NORTH, SOUTH)
    assert read_order("follow it", "treasure", LastMove(WEST)).steps == (Follow(WEST.direction),)


@pytest.mark.parametrize("text", ["back", "туда же", "ещё раз", "follow it"])
@pytest.mark.parametrize(
    ("last", "code"),
    [
        (None, "order-nothing-before"),
        (LastMove(EAST, interrupted=True), "order-trail-lost"),
        (LastMove(Until("wall", (EAST,))), "order-trail-lost"),
        (LastMove(If("wall", (EAST,))), "order-trail-lost"),
    ],
)
def test_a_reference_needs_a_step_that_is_known(text, last, code):
    assert code_of(text, "treasure", last) == code


@pytest.mark.parametrize("last", [LastMove(EAST, bumped=True), LastMove(BOMBS[1])])
def test_there_is_no_way_back_from_a_step_that_went_nowhere(last):
    assert code_of("back", "treasure", last) == "order-no-way-back"
    assert read_order("the same way", "treasure", last).steps == (EAST,)


@pytest.mark.parametrize(
    ("text", "appended"), [("+ back", True), ("@gm hi, +n", True), ("n + e", False), ("+ ?", False)]
)
def test_an_appended_order_is_known_before_it_is_read(text, appended):
    assert is_appended(text) is appended
