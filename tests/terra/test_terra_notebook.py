"""The notebook against the truth, in seeded random games."""

from dataclasses import replace

import pytest

from labirint.board import NOWHERE
from labirint.dice import Dice, seed_from
from labirint.games.steps import MOVES
from labirint.games.terra.arena import turns_of
from labirint.games.terra.rules.game import TerraGame
from labirint.games.terra.rules.telling import copy_for
from labirint.games.terra.steps import GRENADES, ONWARD, SHOTS, Start
from labirint.hosting.seat_notebook import SeatNotebook
from labirint.maps import read_map
from labirint.notebook import Placement, Side, fit, new_notebook
from labirint.presets import make_map


class Rowdy:
    """It sees the game, so that it can name new cells and step back in."""

    def __init__(self, game, dice):
        self.game, self.dice = game, dice

    def order(self):
        game, dice, sheet = self.game, self.dice, self.game.map.board.sheet
        if game.may_name_new_cell and dice.chance(60):
            return [Start(sheet.name_of(dice.below(sheet.size)))]
        before, after = ([dice.choice(SHOTS + GRENADES)] * dice.chance(8) for _ in range(2))
        movement = game.idle_turn() if game.mover.outside is not None else [dice.choice((*MOVES, ONWARD))]
        return [*before, *movement, *after]


def check_sheet(notebook, game):
    labyrinth, sheet = game.map, game.map.board.sheet
    fallen = {*game.blasted, *map(sheet.facing_side, game.blasted)}
    for place, drawn in notebook.sheet.cells.items():
        cell = sheet.cell_at(*place)
        assert drawn.on in (None, labyrinth.grounds[cell].replace("land", "empty"))
        assert not drawn.flow or drawn.flow == labyrinth.flows[cell].name
        assert not drawn.leads_to or drawn.leads_to == sheet.name_of(labyrinth.next_pits[cell])
        for way, side in enumerate(drawn.sides):
            stands = labyrinth.board.has_wall(cell, way) and 4 * cell + way not in fallen
            assert side is Side.UNKNOWN or side.is_wall == stands
            assert not (stands and "NESW"[way] in drawn.exits)


@pytest.mark.parametrize("seed", range(24))
def test_the_truth_is_always_allowed(seed):
    labyrinth = make_map("terra", ("small", "standard", "large")[seed % 3], seed_from(seed))
    options = {"river_pull": (1, 1, 2, 20)[seed % 4], "outer_wall_told": seed % 5 == 0}
    game = TerraGame(replace(labyrinth, options=labyrinth.options.changed(options)))
    sheet, notebook, origins = labyrinth.board.sheet, new_notebook("terra"), {}
    bots = dict.fromkeys("ABCDEF"[: 2 + seed % 5], Rowdy(game, Dice(seed_from(seed), "test")))
    for _, (report, start) in zip(range(150), turns_of(game, bots, seed_from(seed)), strict=False):
        notebook.read(copy_for("B", report, start))
        survey = notebook.survey()
        for told, player in zip(survey["players"], game.players, strict=False):
            if player.cell != NOWHERE:
                assert int(told["may_be"], 16) >> player.cell & 1
                (x, y), (east, south) = sheet.place_of(player.cell), told["place"]
                assert origins.setdefault(told["scrap"], (x - east, y - south)) == (x - east, y - south)
        for scrap, origin in origins.items():
            assert notebook.origins_of(scrap) >> sheet.cell_at(*origin) & 1
        check_sheet(notebook, game)
    for scrap, (x, y) in origins.items():
        laid = fit(notebook.sheet, notebook.scraps[scrap], Placement(x=x, y=y), notebook.blasts_between(()))
        assert not laid.clash


def test_a_rival_is_placed_by_the_sheets_size_and_my_own_trail():
    game = TerraGame(
        read_map("""format = 1
game = "terra"
grid = '''
+---+---+---+---+
      h         |
+---+---+---+---+
'''
things = [ { at = "A1", treasures = ["true"] } ]
starts = [ { at = "B1" }, { at = "D1" } ]""")
    )

    class Westward:
        def order(self):
            return MOVES[3:] if game.mover.name == "Bob" else MOVES[:1]

    notebook, places = new_notebook("terra"), []
    turns = turns_of(game, dict.fromkeys(("Ann", "Bob"), Westward()), seed_from(1))
    for _, (report, start) in zip(range(4), turns, strict=False):
        notebook.read(copy_for("Ann", report, start))
        if report.mover == "Bob":
            places.append(notebook.cell_names(notebook.proved.trails["Bob"].place))
    assert places == [["A1", "C1", "D1"], ["C1"]]
    assert notebook.cell_names(notebook.own.place) == ["B1"]


def test_the_common_notebook_is_the_same_for_every_seat():
    game = TerraGame(make_map("terra", "standard", seed_from(1)))
    notebooks = {name: new_notebook("terra") for name in "AB"}
    bots = dict.fromkeys(notebooks, Rowdy(game, Dice(seed_from(1), "test")))
    for _, (report, start) in zip(range(40), turns_of(game, bots, seed_from(1)), strict=False):
        for name, notebook in notebooks.items():
            notebook.read(copy_for(name, report, start))
        one, other = (notebook.common() for notebook in notebooks.values())
        assert one.seq == notebooks["A"].seq
        assert (one.survey(), one.sheet.cells) == (other.survey(), other.sheet.cells)
    assert notebooks["A"].survey() != notebooks["B"].survey()


def test_paper_only_deduces_nothing():
    assert "survey" in SeatNotebook("terra").news()
    assert "survey" not in SeatNotebook("terra", paper_only=True).news()
