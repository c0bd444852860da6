"""The released way to get the `game` that `read_order` takes."""

from labirint.games.registry import all_games, game_named

__all__ = ["GAMES", "RING", "TREASURE", "game_named"]

GAMES = {game.name: game for game in all_games()}
RING, TREASURE = GAMES["ring"], GAMES["treasure"]
