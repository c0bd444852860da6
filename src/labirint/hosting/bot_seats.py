"""The bots at hosted tables."""

from labirint.hosting.game import Change, HostedGame
from labirint.hosting.hosting import Hosting
from labirint.hosting.minds import Question, decide

_EXPLORER = "strong"
# A bot that walks by itself gives up here: not every labyrinth can be left.
_LONGEST_RUN = 5000


async def move_bots(hosting: Hosting, game: HostedGame) -> None:
    """Give the next order of the bots that the game waits for, or of as many as one piece of work allows."""
    table, seed = game.table, hosting.mint.draw("bot", game.id)
    questions = [
        Question(
            game_id=game.id,
            game=table.setup.game,
            seat=seat.number,
            name=seat.name,
            seq=seat.seq,
            strength=seat.bot or seat.pilot or _EXPLORER,
            options=table.options_for(seat),
            seed=seed,
            is_a_persons=not seat.bot,
            has_run_too_long=table.kind.walks_alone and seat.seq > _LONGEST_RUN,
        )
        for seat in table.bots_to_move()
    ]
    if commands := await hosting.play.query(game.id, decide, questions):
        await hosting.submit(game.id, Change(commands))
