"""What must hold of every game, whatever is played. A new game adds a class to `PLAYS`."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from labirint.board import NOWHERE
from labirint.dice import seed_from
from labirint.games.catalogue import GAMES
from labirint.games.program import Order
from labirint.games.ring.rules import snapshot as ring_snapshot
from labirint.games.ring.rules.game import RingGame
from labirint.games.treasure.rules import snapshot as treasure_snapshot
from labirint.games.treasure.rules.run import Run
from tests.support import random_games

SEEDS = range(180)
FOR_POINTS = {"points_to_win": 8, "landing": "home", "keen_sight": True}
COMING_BACK = {"lives": 2, "comeback": 20, "signs": True}


def at_times_with(changes, labyrinth, seed):
    """The later seeds are played with options of our own."""
    return replace(labyrinth, options=labyrinth.options.changed(changes)) if seed >= 120 else labyrinth


def through_json(value):
    return json.loads(json.dumps(value))


class RingPlay:
    def __init__(self, seed):
        self.dice, self.seed = random_games.dice_for(seed), seed_from(seed)
        self.map = at_times_with(FOR_POINTS, random_games.random_ring_map(self.dice), seed)
        self.game = RingGame.begin(self.map, self.seed)

    def advance(self):
        dice, game = self.dice, self.game
        if len(game.world.players) < 2 or dice.chance(4):
            game.join(f"P{len(game.players)}")
        elif dice.chance(3):
            game.leave(dice.choice(game.world.players).name)
        for player in game.world.players:
            if not player.program:
                steps = tuple(random_games.random_ring_step(dice) for _ in range(4))
                game.order(player.name, Order(steps, stops={dice.choice([*player.stops]): dice.chance(30)}))
        return list(game.play_round().values())

    @property
    def is_over(self):
        return self.game.world.over

    def snapshot(self):
        return ring_snapshot.snapshot(self.game)

    def resume(self, saved):
        programs = {name: player.program.steps for name, player in self.game.players.items()}
        self.game = ring_snapshot.resume(self.map, self.seed, saved, programs, ())

    def check(self, reports):
        state, world = ring_snapshot.referee_view(self.game), self.game.world
        holders, heaps = [*state["players"].values(), *state["beasts"]], state["floor"].values()
        rings = [holder.get("ring") for holder in holders] + [r for heap in heaps for r in heap["rings"]]
        axes = sum(holder.get("axe", 0) for holder in holders) + sum(heap["axes"] for heap in heaps)
        assert (rings.count("true"), axes) == (1, 3)
        assert rings.count("false") <= 2
        assert not world.floor.keys() & self.map.volcanoes
        assert all(player.ring or player.cell not in self.map.volcanoes for player in world.players)
        assert NOWHERE not in [inhabitant.cell for inhabitant in (*world.players, *world.beasts)]
        assert len(reports) == len(world.players)


class TreasurePlay:
    def __init__(self, seed):
        self.dice = random_games.dice_for(seed)
        self.run = Run(at_times_with(COMING_BACK, random_games.random_treasure_map(self.dice), seed))
        self.tally = Counter(lives=self.run.lives, bomb=5, ladder=1)

    def advance(self):
        if self.dice.chance(1):
            return [self.run.resign()]
        self.run.stops[self.dice.choice([*self.run.stops])] = self.dice.chance(50)
        return list(self.run.play([random_games.random_treasure_step(self.dice) for _ in range(3)]))

    @property
    def is_over(self):
        return self.run.outcome is not None

    def snapshot(self):
        return treasure_snapshot.snapshot(self.run)

    def resume(self, saved):
        self.run = treasure_snapshot.resume(self.run.map, saved)

    def check(self, reports):
        """The events account for every change of the kit."""
        for report in reports:
            *events, here = report.events
            for event in events:
                self.tally.update(_changes(event))
            told = (here.lives, here.bombs, here.ladders, here.moves)
            assert told == tuple(self.tally[name] for name in ("lives", "bomb", "ladder", "moves"))
            assert min(told) >= 0
            assert 0 < here.lives <= self.run.full_lives


def _changes(event):
    match event.type:
        case "arrived" | "blasted":
            return {"moves": 1, "bomb": -(event.type == "blasted")}
        case "got":
            return {event.item: event.count}
        case "lost" | "used":
            return {event.item: -getattr(event, "count", 1)}
        case "hurt" | "healed":
            return {"lives": event.lives if event.type == "healed" else -event.lives}
        case "delayed":
            return {"moves": event.moves}
        case "revived":
            return {"moves": event.moves, "lives": COMING_BACK["lives"]}
    return {}


PLAYS = {"ring": RingPlay, "treasure": TreasurePlay}


@pytest.mark.parametrize("game", PLAYS)
def test_random_play_keeps_the_invariants_and_meets_every_event(game):
    met = set()
    for seed in SEEDS:
        play = PLAYS[game](seed)
        for _ in range(60):
            reports = play.advance()
            for report in reports:
                assert GAMES[report.game].report_from_json(through_json(report.to_json())) == report
                met.update(event.type for event in report.events)
            if play.is_over:
                break
            play.check(reports)
    assert met == {"stopped", *(event.type for event in GAMES[game].events)}


@pytest.mark.parametrize("game", PLAYS)
def test_saving_and_resuming_after_every_round_changes_nothing(game):
    for seed in SEEDS:
        unbroken, resumed = PLAYS[game](seed), PLAYS[game](seed)
        for _ in range(25):
            assert resumed.advance() == unbroken.advance(), seed
            resumed.resume(through_json(resumed.snapshot()))
            assert resumed.snapshot() == unbroken.snapshot(), seed
            if unbroken.is_over:
                break
