"""A record takes the same memory to write and to verify, whatever its length."""

import tracemalloc

import pytest

from labirint.hosting.records import record_pieces
from labirint.hosting.seating import join
from labirint.record.verify import verify
from tests.hosting.test_hosting import make, order, record_lines, serving
from tests.support.tables import CORRIDOR

pytestmark = pytest.mark.anyio


def peak_of_verifying(hosting, game_id, reports):
    tracemalloc.start()
    try:
        assert verify(record_lines(hosting.database, game_id)).reports == reports
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


async def test_a_record_five_times_as_long_takes_no_more_memory(tmp_path, monkeypatch):
    monkeypatch.setattr("labirint.hosting.records._RUNS_IN_HAND", 2)
    monkeypatch.setattr("labirint.store.pages._ENTRIES_A_PAGE", 2)
    async with serving(str(tmp_path / "games.db")) as hosting:
        game_id, peaks = await make(hosting, "treasure", map=CORRIDOR, name="Ann"), []
        for orders in range(1, 31):
            await order(hosting, game_id, "Ann", "(e w) x50")
            if orders in (5, 6, 30):
                peaks.append(peak_of_verifying(hosting, game_id, orders * 100 + 1))
    # The first fills the caches of queries.
    assert peaks[2] < peaks[1] * 1.5


async def test_a_record_made_in_pieces_is_the_whole_record(tmp_path):
    async with serving(str(tmp_path / "games.db")) as hosting:
        game_id = await make(hosting, "treasure", map=CORRIDOR, name="Ann")
        await join(hosting, game_id, "Bob")
        for name in ("Ann", "Bob") * 4:
            await order(hosting, game_id, name, "(e w) x450")
        pieces = [piece async for piece in record_pieces(hosting, game_id)]
        assert len(pieces) > 3
        assert b"".join(pieces) == b"".join(record_lines(hosting.database, game_id))
        assert verify(b"".join(pieces).splitlines()).reports == 8 * 900 + 2
