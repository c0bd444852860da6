"""How Ring's bots behave at the table."""

import pickle
from dataclasses import replace

import pytest

from labirint.board import Board, Sheet, Surface
from labirint.bots import STRENGTHS, bot_class
from labirint.bots.arena.match import play_bots
from labirint.dice import seed_from
from labirint.games.catalogue import RING
from labirint.games.program import Order
from labirint.games.ring.bots import life, memory
from labirint.games.ring.events import Died, Killed, RingDestroyed, Wall
from labirint.games.ring.maps.generator import generate_ring
from labirint.games.ring.maps.recipe import RingRecipe
from labirint.games.ring.rules.game import RingGame
from labirint.games.ring.rules.map import Ring, RingMap, Things
from labirint.games.ring.steps import THROW
from labirint.games.steps import Move
from labirint.orders import read_order
from tests.support.diagrams import ring
from tests.support.random_games import dice_for, random_ring_map, random_ring_step
from tests.support.ring_bots import Seat, new_bot

WARY = ("medium", "strong")
SEEDS = range(8)
PEACEFUL = RingRecipe(least_cells=30, most_cells=36, bears=0, nazguls=0, gollums=0, cows=0)


def seat_after(order, strength, game, seed):
    """A bot that takes over from a person who gave this order."""
    seat = Seat(strength, game.game, seed=seed)
    for step in read_order(order, RING).steps:
        seat.play([step])
    return seat


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("surface", Surface)
def test_a_bot_alone_wins_on_every_surface(strength, surface):
    """A bot that forgets its deaths can feed a wrong volcano for ever, so only the strong one gets three."""
    recipe = PEACEFUL if strength == "strong" else replace(PEACEFUL, volcanoes=1)
    labyrinth = generate_ring(seed_from(surface), recipe, surface)
    (result,) = play_bots(labyrinth, [bot_class("ring", strength)], seed_from(1), 1500)
    assert result.won


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_wall_is_tried_again_with_a_ring_and_turns_out_a_volcano(strength):
    seat = seat_after("west, north, south, east", strength, ring("| o  A  true |"), 0)
    seat.play_until_over(8)
    assert seat.game.world.winner == "A"


@pytest.mark.parametrize("strength", WARY)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_wary_bot_steps_back_from_a_beast_that_it_senses(strength, seed):
    game = ring("| .  A  .  .  gollum |", arrows=0)
    seat = seat_after("east", strength, game, seed)
    seat.play()
    assert (game.at("A"), seat.count(Died)) == ("B1", 0)


def test_the_weak_bot_dies_there():
    seats = [seat_after("east", "weak", ring("| .  A  .  .  gollum |", arrows=0), seed) for seed in SEEDS]
    assert all(seat.play().displaces for seat in seats)


@pytest.mark.parametrize("strength", WARY)
def test_a_chased_bot_does_not_run_round_a_loop_for_ever(strength):
    loop = """
        | .   gollum   A |
          .   -        .
        | . | #      | . |
          .   -        .
        | .   .        . |
    """
    game = ring(loop, arrows=0)
    seat = seat_after("south, south, west, west, north, north, east, east", strength, game, 0)
    assert seat.count(Died) == 0
    seat.play_until_over(60)
    assert seat.count(Wall) > 0


@pytest.mark.parametrize("strength", WARY)
@pytest.mark.parametrize("weapon", [{"axe": True}, {"ring": "false"}])
def test_a_chased_bot_strikes_behind_it(strength, weapon):
    game = ring("| .  .  A  .  .  gollum |", arrows=0 if "axe" in weapon else 1).give("A", **weapon)
    seat = seat_after("east, west", strength, game, 0)
    assert Killed("gollum") in seat.play().events


@pytest.mark.parametrize("strength", WARY)
def test_the_last_arrow_is_kept_for_a_ring(strength):
    seat = seat_after("east, west", strength, ring("| .  .  A  .  .  gollum |", arrows=1), 0)
    assert seat.play().step.shoot is None


@pytest.mark.parametrize("strength", WARY)
def test_a_bot_does_not_swing_its_axe_at_other_players(strength):
    seat = Seat(strength, ring("| A  B  . |").give("A", axe=True).game)
    seat.play_until_over(20)
    assert seat.count(Killed) == 0


TWO_VOLCANOES = """
    | v   .   .    | .   .   . |
      -   .   -      .   -   .
    | .   A   true   . | .   . |
      .   -   .      -   .   -
    | . | .   .      .   .   o |
"""
TO_THE_WRONG_VOLCANO = "w, n, w, e, s, e, n, w, n, n, e, n, e, s, w, w, throw"


def throws_in_the_wrong_volcano(strength, seed):
    seat = seat_after(TO_THE_WRONG_VOLCANO, strength, ring(TWO_VOLCANOES, seed=seed), seed)
    assert seat.count(Died) == 1
    seat.play_until_over(1000)
    assert seat.game.world.winner == "A"
    return seat.count(Died)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_strong_bot_does_not_throw_twice_in_the_volcano_that_killed_it(seed):
    assert throws_in_the_wrong_volcano("strong", seed) == 1


def test_the_medium_bot_forgets_that_volcano():
    assert max(throws_in_the_wrong_volcano("medium", seed) for seed in SEEDS) > 1


def test_a_shunned_volcano_gets_the_ring_in_the_end_if_there_is_no_other():
    """The bot may have taken Orodruin for the volcano that killed it."""
    game = ring(TWO_VOLCANOES.replace("o |", ". |"))
    seat = seat_after(TO_THE_WRONG_VOLCANO, "strong", game, 0)
    seat.play_until_over(250)
    assert seat.count(Died) == 1
    seat.play_until_over(250)
    assert seat.count(Died) == 2


def explored(surface, seed, rounds=400):
    """A strong bot that has walked a labyrinth with no rings and no beasts."""
    labyrinth = generate_ring(seed_from(seed), replace(PEACEFUL, least_cells=48, most_cells=50), surface)
    game = RingGame.begin(replace(labyrinth, things={}), seed_from(seed))
    game.join("A")
    seat = Seat("strong", game, seed=seed)
    seat.play_until_over(rounds)
    return seat


def bumps_in_new_lives(seat):
    """In moves 16 to 45 of five lives; by then a bot with a map has had time to find its place."""
    bumps = 0
    for cell in seat.game.world.plain_cells[::10]:
        seat.die_and_land(cell)
        reports = [seat.play() for _ in range(45)]
        bumps += sum(Wall() in report.events for report in reports[15:])
    return bumps


@pytest.mark.parametrize("surface", Surface)
def test_the_strong_bot_knows_its_place_again_after_a_death(surface):
    seat = explored(surface, 1)
    with_the_atlas = bumps_in_new_lives(seat)
    seat.bot = new_bot("medium", seat.game)
    assert with_the_atlas * 4 < bumps_in_new_lives(seat)


def test_the_strong_bot_finds_its_place_with_a_new_compass_too():
    seat = explored(Surface.PLANE, 2, rounds=0)
    world = seat.game.world
    world.options = replace(world.options, compass_on_landing="random")
    seat.bot = new_bot("strong", seat.game)
    seat.play_until_over(400)
    assert bumps_in_new_lives(seat) < 10


def test_a_restarted_bot_gets_its_atlas_back_from_old_reports():
    seat = explored(Surface.KLEIN, 3)
    bumps_in_new_lives(seat)
    seat.bot = new_bot("strong", seat.game, reports=seat.reports)
    assert bumps_in_new_lives(seat) < 10


def test_the_strong_bot_gives_up_an_atlas_that_is_wrong():
    seat, elsewhere = explored(Surface.TORUS, 4), explored(Surface.MOEBIUS, 5, rounds=0)
    seat.die_and_land(seat.game.world.plain_cells[0])
    elsewhere.bot = seat.bot
    elsewhere.play_until_over(900)
    assert bumps_in_new_lives(elsewhere) < 10


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_same_dice_play_the_same_game(strength):
    labyrinth = generate_ring(seed_from(1), RingRecipe(), Surface.PROJECTIVE)

    def reports(seed):
        game = RingGame.begin(labyrinth, seed_from(0))
        game.join("A")
        seat = Seat(strength, game, seed=seed)
        seat.play_until_over(200)
        return seat.reports

    assert reports(0) == reports(0)
    assert len({tuple(reports(seed)) for seed in range(3)}) > 1


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("seed", range(25))
def test_a_bot_shares_a_seat_with_a_careless_person_on_a_crowded_board(strength, seed):
    dice = dice_for(seed)
    game = RingGame.begin(random_ring_map(dice), seed_from(seed))
    game.join("A")
    game.join("B")
    seat = Seat(strength, game, seed=seed)
    while not game.world.over and game.world.round < 120:
        game.order("B", Order((random_ring_step(dice),)))
        if dice.chance(40):
            seat.play([random_ring_step(dice)])
        else:
            (step,) = seat.bot.order()
            assert isinstance(step, RING.steps)
            assert step is not THROW or (seat.player.ring and seat.player.cell in game.world.map.volcanoes)
            seat.play([step])


def open_sheet(width, height, surface, things):
    game = RingGame.begin(RingMap(Board(Sheet(width, height, surface)), things=things), seed_from(0))
    game.join("A")
    return game


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize(
    "sheet",
    [(1, 1, Surface.TORUS), (1, 2, Surface.PILLOW), (2, 2, Surface.TRIANGLE), (100, 100, Surface.KLEIN)],
)
def test_a_bot_keeps_playing_on_any_sheet_with_no_walls_and_no_volcano(strength, sheet):
    seat = Seat(strength, open_sheet(*sheet, {0: Things(rings=(Ring.TRUE,))}))
    seat.play_until_over(250)
    assert sum(isinstance(report.step, Move) for report in seat.reports) >= min(250, 4 * sheet[0])
    assert seat.count(RingDestroyed) == seat.count(Died) == 0


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_bot_does_not_grow_with_the_game(strength, monkeypatch):
    monkeypatch.setattr(life, "LONGEST", 50)
    monkeypatch.setattr(memory, "MOST_PIECES", 4)
    seat = Seat(strength, open_sheet(30, 30, Surface.TORUS, {}))
    sizes = []
    for _ in range(2):
        seat.play_until_over(500)
        sizes.append(len(pickle.dumps(seat.bot)))
    assert sizes[1] < 1.2 * sizes[0]
