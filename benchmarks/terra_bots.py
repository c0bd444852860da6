"""The strength of Terra's bots on a series of new maps: python -m benchmarks.terra_bots [SERIES]"""

import sys
from itertools import cycle
from statistics import median

from labirint.bots import bot_class
from labirint.dice import seed_from
from labirint.games.terra.arena import play
from labirint.presets import make_map

MAPS = 300


def strength(series: str) -> bool:
    """Head to head, the strong bot moves first on every other map."""
    seeds = [seed_from(f"{series}/{number}") for number in range(MAPS)]
    maps = [(make_map("terra", "standard", seed), seed) for seed in seeds]
    strong, is_met = bot_class("terra", "strong"), True
    for rival, least in (("weak", 80), ("medium", 60)):
        seatings = cycle([(0, [strong, bot_class("terra", rival)]), (1, [bot_class("terra", rival), strong])])
        games = zip(maps, seatings, strict=False)
        won = 100 * sum(play(one, bots, seed, 3000)[seat].won for (one, seed), (seat, bots) in games) / MAPS
        print(f"strong against {rival}: wins {won:.1f}% (at least {least})", flush=True)
        is_met &= won >= least
    games_of_three = [play(one, [strong] * 3, seed, 3000) for one, seed in maps]
    rounds = median(results[0].length for results in games_of_three)
    drawn = 100 * sum(not any(result.won for result in results) for results in games_of_three) / MAPS
    print(f"three strong bots: median {rounds} rounds (at most 40), {drawn:.1f}% drawn (under 5)")
    return is_met and rounds <= 40 and drawn < 5


if __name__ == "__main__":
    sys.exit(not strength(" ".join(sys.argv[1:]) or "unseen"))
