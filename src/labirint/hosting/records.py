"""A hosted game's record, in the format that `verify` and the desk read."""

from labirint.hosting.game import ORIGIN_PART, SETUP_PART, HostedGame
from labirint.record.entries import Entry, header_line
from labirint.store import queries
from labirint.store.database import Database


def record_of(database: Database, game_id: str) -> bytes:
    """It holds every secret of the game. This is long work."""
    stored = queries.load_game(database, game_id, at_one_moment=True)
    assert stored
    seats = HostedGame.restore(game_id, stored).table.seats
    entries = {
        version: Entry(commands)
        for version, commands in queries.entries_after(database, game_id).items()
        if version <= stored.version
    }
    for run in queries.all_reports(database, game_id):
        if run.version in entries:
            entries[run.version].reports += [
                {"player": seats[run.seat].name, **report} for report in run.reports
            ]
    state = {key: part for key, part in stored.parts.items() if key not in (SETUP_PART, ORIGIN_PART)}
    return b"".join(
        [header_line(stored.parts[SETUP_PART], state), *(entry.to_line() for entry in entries.values())]
    )
