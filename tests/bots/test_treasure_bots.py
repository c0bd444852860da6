from dataclasses import replace

import pytest

from labirint.board import Board, Sheet
from labirint.bots import STRENGTHS, bot_class, make_bot
from labirint.dice import Dice, seed_from
from labirint.errors import GameError
from labirint.games.steps import MOVES
from labirint.games.treasure.arena import play_treasure
from labirint.games.treasure.bots.survey import Survey
from labirint.games.treasure.events import Arrived, Blasted, Carried, Got, Healed, Hurt, Refused
from labirint.games.treasure.maps.generator import generate_treasure
from labirint.games.treasure.notebook import TreasureNotebook
from labirint.games.treasure.objects import Object
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.run import Outcome, Run
from labirint.games.treasure.steps import BOMBS
from labirint.maps import unfair_faults
from tests.support import random_games, walks
from tests.support.diagrams import treasure


def take_over(strength, game, seed=0):
    bot = make_bot("treasure", strength, game.run.map.options, Dice(seed_from(seed), "bot"))
    for report in game.reports:
        bot.observe(report)
    return bot


def finish(strength, game, seed=0):
    """The events of the rest of the run, once a bot has taken it over."""
    bot, told = take_over(strength, game, seed), []
    while not game.run.outcome:
        (step,) = bot.order()
        report = game.run.step(step)
        bot.observe(report)
        told += report.events
        assert game.run.round < 500
    return told


def test_an_unknown_strength_is_refused():
    with pytest.raises(GameError, match="preset-bot-unknown"):
        bot_class("treasure", "mighty")


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_bot_goes_round_a_hazard_that_it_has_met(strength):
    game = treasure("""
        | o   x   *   . |
          -   .   -   .
        | . | .   .   . |
    """)
    game.walk("no stop on hurt, e e s w w e n")
    assert Hurt(1) not in finish(strength, game)
    assert game.run.outcome is Outcome.ESCAPED


@pytest.mark.parametrize("strength", ["medium", "strong"])
def test_a_bot_bombs_a_hazard_with_no_way_round(strength):
    game = treasure("| o   x   m   . |")
    game.walk("no stop on hurt, e e")
    assert Blasted("monster") in finish(strength, game)
    assert game.run.lives == 3


@pytest.mark.parametrize("strength", ["medium", "strong"])
def test_a_hurt_bot_goes_back_for_aid(strength):
    game = treasure(
        """
        | a   x   .   m   .   o |
          -   .   -   .   -   -
        | . | .   .   . | .   . |
    """,
        lives=3,
    )
    game.walk("w e s e e n")
    assert Healed(2) in finish(strength, game)


@pytest.mark.parametrize("strength", ["medium", "strong"])
@pytest.mark.parametrize("item", ["thread", "compass"])
def test_a_bot_that_is_shown_the_way_takes_it(strength, item):
    for seed in range(4):
        game = treasure(
            """
            | .   .   .   .   . |
            | x   c   .   .   . |
            | .   .   .   .   . |
            | .   .   .   .   o |
            """,
            cells=[{"at": "B2", "holds": item}],
        )
        game.walk("e")
        finish(strength, game, seed)
        assert game.run.moves == 6


@pytest.mark.parametrize(
    ("diagram", "walk"),
    [
        ("| x . . . . o |\n . - . . . .\n| . | tr | . . . . |\n . - . . . .\n| . . . . . . |", "ssee nn w e"),
        (
            "| x . . . . . . . . o |\n . - . . . . . . . .\n| . | tr | . . . . . . . . |",
            "s n ee s 7e",
        ),
    ],
    ids=["walled in", "against the outer wall"],
)
def test_the_strong_bot_infers_the_room(diagram, walk):
    game = treasure(diagram)
    game.walk(walk)
    assert Got("thread", 1) in finish("strong", game)


def test_the_strong_bot_blasts_a_short_cut_and_the_medium_one_walks():
    diagram = f"| o x {'. ' * 20}|\n - - {'- ' * 19}.\n| {'. ' * 22}|"
    moves = {}
    for strength in ("medium", "strong"):
        game = treasure(diagram)
        game.walk("20e s 21w e")
        finish(strength, game)
        moves[strength] = game.run.moves - 43
    assert moves == {"medium": 42, "strong": 3}


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_bot_rides_a_river_only_until_it_knows_it(strength):
    for seed in range(8):
        game = treasure("""
            | x   >   >   ~   .   o |
              .   .   -   .   -   -
            | .   .   .   . | .   . |
        """)
        told = finish(strength, game, seed)
        assert game.run.outcome is Outcome.ESCAPED
        assert told.count(Carried()) <= 4


def test_what_the_strong_bot_joins_is_true():
    joins = 0
    for number in range(25):
        run = Run(generate_treasure(seed_from(f"joins {number}")))
        bot = make_bot("treasure", "strong", run.map.options, Dice(seed_from(number), "bot"))
        bot.observe(run.first_report())
        while not run.outcome:
            bot.observe(run.step(*bot.order()))
        atlas, sheet = bot.atlas, run.map.board.sheet
        joins += len(atlas.scraps) > 1 and any(c.on == "entrance" for c in atlas.scrap.cells.values())
        x, y = sheet.place_of(run.cell)
        for (east, south), cell in atlas.scrap.cells.items():
            there = sheet.cell_at(x + east - atlas.place[0], y + south - atlas.place[1])
            assert cell.on in (None, run.terrain.objects.get(there, "empty"))
    assert joins >= 3


def test_a_join_that_is_belied_is_thrown_away():
    game = treasure("""
        | x   >   ~   .   >   ~   .   . |
          -   -   -   -   -   -   .   -
        | o   .   .   .   .   .   .   . |
    """)
    game.walk("e")
    game.walk("e e")
    # The second mouth looks just like the first, but the cell after it does not.
    assert take_over("strong", game).atlas.scrap.cells[2, 0].on == "river"
    game.walk("e")
    assert take_over("strong", game).atlas.scrap.cells[2, 0].on is None
    assert Refused("wall") not in finish("strong", game)


def test_the_compass_overrules_the_guess_that_the_sheet_is_standard():
    corridor = TreasureMap(Board(Sheet(40, 1)), {0: Object.ENTRANCE, 39: Object.EXIT})
    run, notebook, survey = Run(corridor), TreasureNotebook(), Survey()
    run.kit["compass"] = 1
    for _ in range(30):
        notebook.read(run.step(MOVES[1]))
        survey.note(notebook.place, notebook.cell)
    assert survey.guess_exit() == (31, 0)


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("make", [random_games.random_treasure_map, walks.random_treasure_map])
def test_on_any_map_a_bot_plays_lawfully_and_on_a_fair_one_it_ends_its_run(strength, make):
    fair = 0
    for number in range(150):
        dice = Dice(seed_from(number), "map")
        run = Run(replace(make(dice), options=TreasureOptions(lives=dice.between(1, 9), bombs=dice.below(4))))
        bot = make_bot("treasure", strength, run.map.options, dice)
        bot.observe(run.first_report())
        # A person may have done anything before the bot takes the seat.
        for _ in range(dice.below(30) if number % 2 else 0):
            if not run.outcome:
                bot.observe(run.step(random_games.random_treasure_step(dice)))
        is_fair = not unfair_faults(run.map) and not run.terrain.broken_walls
        while not run.outcome and run.round < (2000 if is_fair else 100):
            (step,) = bot.order()
            assert step in (*MOVES, *BOMBS)
            bot.observe(run.step(step))
        assert run.outcome or not is_fair, number
        fair += is_fair
    assert fair >= 30


def test_a_run_with_no_way_out_is_cut_short():
    walled_in = treasure("| x | o |", lives=1).run.map
    result = play_treasure(
        replace(walled_in, options=TreasureOptions(bombs=0)), bot_class("treasure", "strong"), b"", 50
    )
    assert (result.won, result.length, result.deaths) == (False, 0, 0)


@pytest.mark.parametrize("strength", STRENGTHS)
def test_a_bot_with_nothing_left_to_explore_bombs_its_way_out(strength):
    game = treasure("| x   . | o |", bombs=9)
    assert Arrived("exit") in finish(strength, game)


def test_the_better_bots_beat_the_depth_first_walker():
    labyrinths = [generate_treasure(seed_from(f"ladder {number}")) for number in range(40)]
    escapes, moves = {}, {}
    for strength in STRENGTHS:
        runs = [play_treasure(one, bot_class("treasure", strength), b"", 3000) for one in labyrinths]
        escapes[strength] = sum(run.won for run in runs)
        moves[strength] = sum(run.length for run in runs if run.won) / escapes[strength]
    assert escapes["strong"] >= 38
    assert escapes["weak"] < escapes["medium"]
    assert max(moves["strong"], moves["medium"]) < 0.75 * moves["weak"]


@pytest.mark.parametrize("strength", ["medium", "strong"])
def test_a_bot_blows_up_a_hazard_that_a_sign_warns_of_and_walks_on(strength):
    game = treasure("| x   .   m   .   o |", lives=2, bombs=1, signs=True)
    assert Blasted("monster") in finish(strength, game)
    assert (game.run.outcome, game.run.moves) == (Outcome.ESCAPED, 5)
