"""Treasure labyrinths: made from nothing, or finished from a draft. Each is checked before it leaves."""

from collections.abc import Iterator
from dataclasses import replace

from labirint.board import MAX_SIDE, Board, Sheet, side_of
from labirint.dice import Dice
from labirint.errors import Fault, MapError
from labirint.games.treasure.maps.challenge import blasted_way, needs_a_guess
from labirint.games.treasure.maps.furnishing import furnish
from labirint.games.treasure.maps.layout import MUST_BE_REACHED, lay_out, walkable_cells
from labirint.games.treasure.maps.playable import cell_faults, river_faults, unplayable_faults
from labirint.games.treasure.maps.recipe import TreasureRecipe
from labirint.games.treasure.maps.standard import count_faults, fork_faults, term_faults, unstandard_faults
from labirint.games.treasure.objects import Object
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.terrain import Terrain
from labirint.maps.draft import Draft
from labirint.maps.limits import raise_any

_ATTEMPTS = 1000
# Tries at finishing a draft: first with all its walls kept, then as many with the fewest of them opened.
_DRAFT_ATTEMPTS = 40
_STANDARD = TreasureRecipe()


def generate_treasure(seed: bytes, recipe: TreasureRecipe = _STANDARD) -> TreasureMap:
    """Raises MapError if the recipe cannot be met, as when its objects do not fit on its sheet."""
    dice = Dice(seed, "treasure map")
    sides = (recipe.width, recipe.height)
    if (
        min(sides) > 0
        and max(sides) <= MAX_SIDE
        and sum(recipe.counts.values()) <= recipe.width * recipe.height
    ):
        blank = TreasureMap(Board(Sheet(*sides)), {})
        for _ in range(_ATTEMPTS):
            labyrinth = _attempt(blank, recipe, dice, may_break=False)
            if labyrinth and _shortfall(labyrinth, recipe) == 0 and not unstandard_faults(labyrinth, recipe):
                return labyrinth
    raise MapError([Fault("map-recipe")])


def complete_draft(draft: Draft, seed: bytes, recipe: TreasureRecipe = _STANDARD) -> TreasureMap:
    """Adds what a draft lacks to be standard, or to meet the recipe; or raises MapError to say why it cannot.

    Nothing drawn is moved. A drawn wall is opened only when no try with all of them standing succeeds.
    """
    drawn = draft.labyrinth
    if not isinstance(drawn, TreasureMap):
        raise MapError([Fault("map-finish-ring")])
    drawn = replace(drawn, options=recipe.options)
    if not unplayable_faults(drawn) and not unstandard_faults(drawn, recipe) and not _is_bare(drawn):
        return drawn
    raise_any(list(_obstacles(drawn, recipe)))
    dice = Dice(seed, "finished draft")
    failures: list[list[Fault]] = []
    for may_break in (False, True):
        finished = []
        for _ in range(_DRAFT_ATTEMPTS):
            if not (labyrinth := _attempt(drawn, recipe, dice, may_break=may_break)):
                continue
            if faults := unstandard_faults(labyrinth, recipe):
                failures.append(faults)
                continue
            opened = len(set(drawn.board.walls).difference(labyrinth.board.walls))
            finished.append(((opened, _shortfall(labyrinth, recipe)), labyrinth))
            if finished[-1][0] == (0, 0):
                break
        if finished:
            return min(finished, key=lambda scored: scored[0])[1]
    raise MapError(
        [Fault("map-finish-failed"), *min(failures, key=len, default=[Fault("map-finish-no-room")])]
    )


def _attempt(
    drawn: TreasureMap, recipe: TreasureRecipe, dice: Dice, *, may_break: bool
) -> TreasureMap | None:
    plan = lay_out(drawn, recipe, dice, may_break=may_break)
    return plan and furnish(plan, recipe, dice)


def _shortfall(labyrinth: TreasureMap, recipe: TreasureRecipe) -> int:
    """By how much the map misses the generator's aims: the recipe's ways, and all but the room in reach."""
    terrain = Terrain(labyrinth)
    way = terrain.best_way(labyrinth.entrance)
    out_of_reach = labyrinth.board.sheet.size - recipe.rooms - len(terrain.reachable())
    too_short = max(0, recipe.least_best_way - (way.moves if way else 0))
    if recipe.least_blasted_way:
        too_short += max(0, recipe.least_blasted_way - blasted_way(labyrinth))
    return out_of_reach + too_short + (recipe.needs_no_guess and needs_a_guess(labyrinth))


def _is_bare(drawn: TreasureMap) -> bool:
    """Objects on an open field can be standard, but whoever asks to finish them wants a labyrinth."""
    return len(drawn.board.walls) < drawn.board.sheet.size


def _obstacles(drawn: TreasureMap, recipe: TreasureRecipe) -> Iterator[Fault]:
    """The faults that adding cannot mend."""
    yield from term_faults(drawn, recipe)
    yield from (fault for fault in count_faults(drawn, recipe) if fault.code == "map-strict-too-many")
    yield from cell_faults(drawn)
    yield from (fault for fault in river_faults(drawn) if fault.code != "map-river-dry")
    yield from fork_faults(drawn)
    for cell, flow in sorted(drawn.flows.items()):
        below = drawn.board.exits[side_of(cell, flow)]
        if drawn.objects.get(below, Object.RIVER) not in (Object.RIVER, Object.MOUTH):
            yield drawn.fault_at(cell, "map-finish-river-blocked", next=drawn.board.sheet.name_of(below))
    walkable = walkable_cells(drawn)
    for kind in MUST_BE_REACHED:
        for cell in drawn.cells_of(kind):
            if cell not in walkable:
                yield drawn.fault_at(cell, "map-finish-walled-off")
