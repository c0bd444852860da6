"""How often the notebook's hints are right, by their score: python -m benchmarks.hints

A bot plays the presets in turn. Now and then the hints for its current scrap are listed, as the Hint
button lists them, and compared with the labyrinth. A hint that stays as it was is counted once.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import cycle

from labirint.bots import make_bot
from labirint.dice import Dice, seed_from
from labirint.games.program import Order
from labirint.games.ring.rules.game import RingGame
from labirint.games.ring.rules.map import RingMap
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.rules.run import Run
from labirint.notebook import new_notebook
from labirint.notebook.advice import Hint, advise
from labirint.notebook.collage import Binder
from labirint.notebook.layer import Layer
from labirint.presets import make_map
from tests.support.walks import Walk

TURNS = 300
ASKED_EVERY = 20
# Those with many scraps to join. In a party a player has only one.
PRESETS = {
    "ring": ("evening", "first", "classic"),
    "treasure": ("normal", "easy", "hard", "kids", "standard"),
}


def ring_walk(preset: str, strength: str, seed: bytes) -> Iterator[Walk]:
    """The same walk after each of its turns."""
    labyrinth = make_map("ring", preset, seed)
    assert isinstance(labyrinth, RingMap)
    walk, game = Walk(labyrinth, new_notebook("ring")), RingGame.begin(labyrinth, seed)
    player, bot = game.join("A"), make_bot("ring", strength, labyrinth.options, Dice(seed, "bot"))
    walk.anchors.append((player.cell, player.compass))
    while not game.world.over:
        game.order("A", Order(tuple(bot.order())))
        bot.observe(report := game.play_round()["A"])
        walk.read(report, player.cell, player.compass)
        yield walk


def treasure_walk(preset: str, strength: str, seed: bytes) -> Iterator[Walk]:
    labyrinth = make_map("treasure", preset, seed)
    assert isinstance(labyrinth, TreasureMap)
    walk, run = Walk(labyrinth, new_notebook("treasure")), Run(labyrinth)
    bot = make_bot("treasure", strength, labyrinth.options, Dice(seed, "bot"))
    report = run.first_report()
    while not run.outcome:
        bot.observe(report)
        walk.read(report, run.cell)
        yield walk
        report = run.step(next(iter(bot.order())))


def judged_hints(walks: Iterator[Walk]) -> Iterator[tuple[Hint, bool]]:
    seen = set()
    for turn, walk in zip(range(1, TURNS + 1), walks, strict=False):
        if turn % ASKED_EVERY:
            continue
        binder, base = Binder(walk.notebook), walk.notebook.scrap.number
        collages = binder.collages(Layer())
        for hint in advise(binder, collages[base], collages.values()).hints:
            if (said := (base, hint.laid, hint.fit.placement, hint.fit.score)) not in seen:
                seen.add(said)
                yield hint, hint.fit.placement in walk.true_placements(hint.laid, base)


def measure(game: str, play: Callable[[str, str, bytes], Iterator[Walk]], games: int, seed: str) -> None:
    """By the chance that the notebook states: how many hints it gave, and how many were right."""
    given: Counter[int] = Counter()
    right: Counter[int] = Counter()
    players = [(preset, strength) for strength in ("weak", "medium") for preset in PRESETS[game]]
    for number, (preset, strength) in zip(range(games), cycle(players)):
        for hint, is_right in judged_hints(play(preset, strength, seed_from(f"{seed}/{number}"))):
            given[hint.chance or 0] += 1
            right[hint.chance or 0] += is_right
    for chance, count in sorted(given.items()):
        print(f"{game}: stated {chance}%, right {right[chance]} of {count} ({right[chance] / count:.0%})")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", default="check", help='the chances were read off the games of "hints"')
    arguments = parser.parse_args()
    for game, play in (("ring", ring_walk), ("treasure", treasure_walk)):
        measure(game, play, arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
