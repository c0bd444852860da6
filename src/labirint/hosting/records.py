"""A hosted game's record, in the format that `verify` and the desk read."""

import heapq
from collections.abc import AsyncGenerator, Iterator
from operator import attrgetter

from labirint.errors import GameError
from labirint.hosting.game import ORIGIN_PART, HostedGame
from labirint.hosting.hosting import Hosting
from labirint.record.entries import Entry, header_line
from labirint.store import pages, queries
from labirint.store.database import Database
from labirint.store.queries import SETUP_PART

# Of all seats together, read ahead of the line that is being written.
_RUNS_IN_HAND = 400
_BYTES_A_PIECE = 64_000


def record_lines(database: Database, game_id: str) -> Iterator[bytes]:
    """They hold every secret of the game, as it stood when the first was asked for."""
    stored = queries.load_game(database, game_id, at_one_moment=True)
    if stored is None:
        raise GameError("hosting-no-such-game")
    names = [seat.name for seat in HostedGame.restore(game_id, stored).table.seats]
    state = {key: part for key, part in stored.parts.items() if key not in (SETUP_PART, ORIGIN_PART)}
    yield header_line(stored.parts[SETUP_PART], state)
    runs_a_page = max(_RUNS_IN_HAND // max(len(names), 1), 1)
    by_seat = (pages.runs(database, game_id, seat, runs_a_page) for seat in range(len(names)))
    runs = heapq.merge(*by_seat, key=attrgetter("version"))
    run = next(runs, None)
    for version, commands in pages.entries(database, game_id, 0, stored.version):
        entry = Entry(commands)
        while run and run.version <= version:
            entry.reports += [{"player": names[run.seat], **report} for report in run.reports]
            run = next(runs, None)
        yield entry.to_line()
    # A record that merely stopped short would look like a forgery.
    if queries.version_of(database, game_id) is None:
        raise GameError("hosting-no-such-game")


def record_of(database: Database, game_id: str) -> bytes:
    """All of it at once, which only a short game's should be."""
    return b"".join(record_lines(database, game_id))


async def record_pieces(hosting: Hosting, game_id: str) -> AsyncGenerator[bytes, None]:
    """Each is made when it is asked for, so a slow reader costs no memory."""
    lines = record_lines(hosting.database, game_id)
    while piece := await hosting.work(_next_piece, lines):
        yield piece


def _next_piece(lines: Iterator[bytes]) -> bytes:
    piece = bytearray()
    while len(piece) < _BYTES_A_PIECE and (line := next(lines, None)):
        piece += line
    return bytes(piece)
