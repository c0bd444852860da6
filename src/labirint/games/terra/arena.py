"""A game of Terra with a bot in every seat."""

from collections.abc import Iterator, Sequence

from labirint.bots.arena.result import Result
from labirint.bots.bot import Bot, BotClass
from labirint.dice import Dice
from labirint.errors import GameError
from labirint.games.reports import Report
from labirint.games.terra.rules.game import OUT, TerraGame
from labirint.games.terra.rules.map import TerraMap
from labirint.games.terra.rules.telling import briefing_of, copy_for
from labirint.games.terra.spec import SPEC
from labirint.games.terra.steps import Start, check_turn


def play(labyrinth: TerraMap, seats: Sequence[BotClass], seed: bytes, limit: int) -> list[Result]:
    """Each seat's result, after the end or `limit` rounds."""
    least, most = SPEC.seats
    if not least <= len(seats) <= (most or least):
        raise GameError("arena-terra-seats", least=least, most=most or least)
    game = TerraGame(labyrinth)
    bots = {
        f"Bot {number}": player(labyrinth.options, Dice(seed, f"bot {number}"))
        for number, player in enumerate(seats, start=1)
    }
    rounds = 0
    for report, start in turns_of(game, bots, seed):
        if report.round > limit:
            return [Result(False, limit, player.health == OUT) for player in game.players]
        rounds = report.round
        for name, bot in bots.items():
            bot.observe(copy_for(name, report, start))
    return [Result(player.name == game.winner, rounds, int(player.health == OUT)) for player in game.players]


def turns_of(game: TerraGame, bots: dict[str, Bot], seed: bytes) -> Iterator[tuple[Report, str | None]]:
    """Each report, with the cell that it began at if it is a start. The bots must be told before the next."""
    sheet = game.map.board.sheet
    for name in bots:
        game.join(name)
    for number, (report, cell) in enumerate(game.start({}, seed)):
        yield report if number else report._replace(briefing=briefing_of(game)), sheet.name_of(cell)
    while not game.over:
        steps = bots[game.mover.name].order()
        check_turn(steps)
        if not isinstance(steps[0], Start):
            yield game.play(steps), None
        elif game.may_name_new_cell and (new_cell := sheet.cell_named(steps[0].cell or "")) is not None:
            yield game.name_new_cell(new_cell), steps[0].cell
        else:
            raise GameError("table-terra-no-start-now")
