"""A hosted game's record, in the format that `verify` and the desk read."""

import heapq
from collections.abc import AsyncGenerator, Iterator
from dataclasses import dataclass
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
_BYTES_A_PIECE = 500_000


@dataclass(slots=True)
class _Cursor:
    """How far a record has been written: up to `version` of `last_version`, and by seat up to `seqs`."""

    game_id: str
    names: list[str]
    seqs: list[int]
    last_version: int
    version: int = 0


async def record_pieces(hosting: Hosting, game_id: str) -> AsyncGenerator[bytes, None]:
    """They hold every secret of the game, as it stood when the first was asked for.

    A worker makes each when it is asked for, so a slow reader costs no memory.
    """
    piece, cursor = await hosting.show.query(game_id, _begin, game_id)
    while piece:
        yield piece
        piece, cursor = await hosting.show.query(game_id, _next_piece, cursor)


def _begin(database: Database, game_id: str) -> tuple[bytes, _Cursor]:
    stored = queries.load_game(database, game_id, at_one_moment=True)
    if stored is None:
        raise GameError("hosting-no-such-game")
    names = [seat.name for seat in HostedGame.restore(game_id, stored).table.seats]
    state = {key: part for key, part in stored.parts.items() if key not in (SETUP_PART, ORIGIN_PART)}
    return header_line(stored.parts[SETUP_PART], state), _Cursor(
        game_id, names, [0] * len(names), stored.version
    )


def _next_piece(database: Database, cursor: _Cursor) -> tuple[bytes, _Cursor]:
    piece, lines = bytearray(), _lines(database, cursor)
    while len(piece) < _BYTES_A_PIECE and (line := next(lines, None)):
        piece += line
    return bytes(piece), cursor


def _lines(database: Database, cursor: _Cursor) -> Iterator[bytes]:
    """The cursor moves past each line that is given."""
    game_id, runs_a_page = cursor.game_id, max(_RUNS_IN_HAND // max(len(cursor.names), 1), 1)
    by_seat = [pages.runs(database, game_id, seat, runs_a_page, seq) for seat, seq in enumerate(cursor.seqs)]
    runs = heapq.merge(*by_seat, key=attrgetter("version"))
    run = next(runs, None)
    for version, commands in pages.entries(database, game_id, cursor.version, cursor.last_version):
        entry = Entry(commands)
        while run and run.version <= version:
            entry.reports += [{"player": cursor.names[run.seat], **report} for report in run.reports]
            cursor.seqs[run.seat] += len(run.reports)
            run = next(runs, None)
        cursor.version = version
        yield entry.to_line()
    # A record that merely stopped short would look like a forgery.
    if queries.version_of(database, game_id) is None:
        raise GameError("hosting-no-such-game")
