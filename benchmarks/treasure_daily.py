"""Whether skill pays on Treasure's `daily` preset: python -m benchmarks.treasure_daily"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean, median
from typing import Any

from labirint.board import DIRECTIONS
from labirint.bots import STRENGTHS, BotClass, bot_class
from labirint.bots.arena.result import Result
from labirint.dice import Dice, seed_from
from labirint.games.steps import MOVES, Step
from labirint.games.treasure.arena import play_treasure
from labirint.games.treasure.bots.walker import Walker
from labirint.games.treasure.events import Here
from labirint.games.treasure.objects import Item
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.run import Run
from labirint.notebook import Place, beyond
from labirint.presets import make_map

_MOST_STEPS = 3000
_STRONG = bot_class("treasure", "strong")


class NearestUnseen(Walker):
    """Walks to the nearest cell that it has not entered, and leaves for last those that a sign warns of."""

    def plan(self, here: Here) -> Sequence[Step]:
        return self._nearest(is_careful=True) or self._nearest(is_careful=False)

    def _nearest(self, *, is_careful: bool) -> list[Step]:
        atlas, cells = self.atlas, self.atlas.scrap.cells
        ways: dict[Place, list[Step]] = {atlas.place: []}
        queue, directions = [atlas.place], self.dice.shuffled(DIRECTIONS)
        for place in queue:
            for way in directions:
                if not cells[place].sides[way].is_open or (there := beyond(place, way)) in ways:
                    continue
                if is_careful and (cells[there].threat or atlas.is_dangerous(cells[there])):
                    continue
                ways[there] = [*ways[place], MOVES[way]]
                if not cells[there].visits:
                    return ways[there]
                queue.append(there)
        return []


def runs(labyrinths: Sequence[TreasureMap], bot: BotClass, **options: Any) -> list[Result]:
    changed = (replace(one, options=replace(one.options, **options)) for one in labyrinths)
    return [play_treasure(one, bot, seed_from(n), _MOST_STEPS) for n, one in enumerate(changed)]


def without_loot(labyrinth: TreasureMap) -> TreasureMap:
    """A second compass is of no use."""
    return replace(labyrinth, holds=dict.fromkeys(labyrinth.items, Item.COMPASS))


def forks(labyrinth: TreasureMap) -> Iterator[tuple[bool, bool]]:
    """At each fork that the strong bot meets: whether the compass tells its ways apart, and the signs do."""
    run, bot = Run(labyrinth), _STRONG(labyrinth.options, Dice(b"", "bot"))
    assert isinstance(bot, Walker)
    bot.observe(run.first_report())
    while not run.outcome:
        atlas, cells = bot.atlas, bot.atlas.scrap.cells
        ahead = {way: cells[beyond(atlas.place, way)] for way in DIRECTIONS if atlas.cell.sides[way].is_open}
        new = {way: cell for way, cell in ahead.items() if not cell.visits}
        if atlas.cell.visits == 1 and len(new) > 1:
            bearings = {way.name in (atlas.cell.exit or "") for way in new}
            yield len(bearings) > 1, len({cell.threat for cell in new.values()}) > 1
        bot.observe(run.step(*bot.order()))


def mean_moves(results: Sequence[Result]) -> float:
    return fmean(run.length for run in results if run.won)


def share_beaten(own: Sequence[Result], others: Sequence[Result]) -> float:
    """As in a duel. A draw is not a win."""
    pairs = zip(own, others, strict=True)
    return fmean(one.won and (not other.won or one.length < other.length) for one, other in pairs)


def report(labyrinths: Sequence[TreasureMap]) -> bool:
    """Prints the figures, and says whether the targets are met."""
    rows = {strength: runs(labyrinths, bot_class("treasure", strength)) for strength in STRENGTHS} | {
        "nearest unseen cell": runs(labyrinths, NearestUnseen),
        "weak, no signs": runs(labyrinths, bot_class("treasure", "weak"), signs=False),
        "nearest, no signs, immortal": runs(labyrinths, NearestUnseen, signs=False, lives=1000),
        "strong, no signs": runs(labyrinths, _STRONG, signs=False),
        "strong, no loot": runs([*map(without_loot, labyrinths)], _STRONG),
        "strong, no bombs or loot": runs([*map(without_loot, labyrinths)], _STRONG, bombs=0),
    }
    strong = rows["strong"]
    for name, results in rows.items():
        print(
            f"{name:28} escapes {fmean(run.won for run in results):6.1%}  mean {mean_moves(results):5.1f}"
            f"  median {median(run.length for run in results if run.won):5.1f}"
            f"  beaten by strong {share_beaten(strong, results):4.0%}"
        )
    met = [fork for labyrinth in labyrinths for fork in forks(labyrinth)]
    by_compass, by_signs = map(fmean, zip(*met, strict=True))
    print(f"{len(met) / len(labyrinths):.1f} forks a run. Their ways differ at {fmean(map(any, met)):.0%}:")
    print(f"by the compass at {by_compass:.0%}, and by the signs at {by_signs:.0%}.")
    ratio = mean_moves(strong) / mean_moves(rows["nearest unseen cell"])
    print(f"The strong bot's mean moves are {ratio:.2f} of the nearest-cell walker's.")
    return (
        median(run.length for run in strong if run.won) <= 50
        and fmean(run.won for run in strong) >= 0.99
        and ratio <= 0.5
        and share_beaten(strong, rows["weak"]) >= 0.85
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    games = range(parser.parse_args().games)
    made = (make_map("treasure", "daily", seed_from(f"benchmark/{number}")) for number in games)
    sys.exit(0 if report([one for one in made if isinstance(one, TreasureMap)]) else 1)


if __name__ == "__main__":
    main()
