"""A game as JSON: for the referee, and to be stored."""

from dataclasses import asdict

from labirint.board import DIRECTIONS, NOWHERE
from labirint.games import Json
from labirint.games.terra.rules.game import Player, TerraGame
from labirint.games.terra.rules.map import TerraMap, Things

_PLAIN_FIELDS = ("round", "turn", "stirred", "just_wounded", "over", "winner")


def referee_view(game: TerraGame) -> Json:
    name_of = game.map.board.sheet.name_of
    return {
        "round": game.round,
        "to_move": game.mover.name if game.round and not game.over else None,
        "over": game.over,
        "winner": game.winner,
        "players": {
            player.name: {
                "at": None if player.cell == NOWHERE else name_of(player.cell),
                "outside": None if player.outside is None else player.outside.name,
                "health": player.health,
                "bullets": player.bullets,
                "grenades": player.grenades,
                "treasure": player.treasure,
            }
            for player in game.players
        },
        "floor": {
            name_of(cell): heap._asdict() | {"treasures": [*heap.treasures]}
            for cell, heap in sorted(game.floor.items())
        },
        "blasted": [{"at": name_of(side >> 2), "side": DIRECTIONS[side & 3].name} for side in game.blasted],
    }


def snapshot(game: TerraGame) -> Json:
    return {name: getattr(game, name) for name in _PLAIN_FIELDS} | {
        "options": game.options.to_json(),
        "players": [asdict(player) for player in game.players],
        "floor": [[cell, *heap[:2], [*heap.treasures]] for cell, heap in sorted(game.floor.items())],
        "blasted": game.blasted.copy(),
    }


def resume(labyrinth: TerraMap, saved: Json) -> TerraGame:
    game = TerraGame(labyrinth)
    for name in _PLAIN_FIELDS:
        setattr(game, name, saved[name])
    game.options = game.options.changed(saved["options"])
    game.players = [Player(**player) for player in saved["players"]]
    for player in game.players:
        player.outside = None if player.outside is None else DIRECTIONS[player.outside]
    game.floor = {
        cell: Things(bullets, grenades, tuple(lying)) for cell, bullets, grenades, lying in saved["floor"]
    }
    for side in saved["blasted"]:
        game.open_wall(side)
    return game
