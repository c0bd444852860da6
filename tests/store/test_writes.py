import json
import queue

import pytest

from labirint.store import queries
from labirint.store.database import ConflictError, Database
from labirint.store.held_connections import NewsListener
from labirint.store.schema import REVOKED_SEAT
from labirint.store.writes import Committer, ReportRun, Write


def write(game_id, version, **rows):
    return Write(game_id, version, at=1.5 * version, due_at=None, is_over=False, listing=None, **rows)


def test_a_batch_writes_the_games_that_have_not_moved_on_and_nothing_of_the_others(location):
    ids = [f"game{number}" for number in range(200)]
    text = json.dumps({"name": 'Боря\'s \\ "%s" \0'})
    with Database.open(location) as database:
        commit = Committer(database).commit
        made = [write(game_id, 1, parts={"table": "{}", "setup": "{}"}, tokens={"old": 0}) for game_id in ids]
        assert commit(made) == set(ids)
        assert commit([write(ids[0], 2, commands="[]", key="once")]) == {ids[0]}
        rows = {"parts": {"table": text}, "tokens": {"new": 0}, "revoked": ["old"], "notices": {1: text}}
        assert commit([write(game_id, 2, **rows) for game_id in [*ids, "pruned"]]) == set(ids[1:])
        with pytest.raises(ConflictError):
            commit([write(ids[1], 3), write(ids[0], 3, commands="[]", key="once")])

        known = [(ids[0], 1), (ids[1], 0), (ids[2], 2), ("pruned", 1)]
        assert queries.newer_games(database, known) == [
            (2, {"table": {}}, {"old": 0}, 3),
            (2, {"table": json.loads(text), "setup": {}}, {"old": REVOKED_SEAT, "new": 0}, 3),
            (2, {}, {}, 3),
            None,
        ]
        assert [len(queries.notices_after(database, game_id, 0, 9)) for game_id in ids[:2]] == [0, 1]


@pytest.mark.parametrize("size", [500, 1100, 1300, 1900])
def test_a_run_of_reports_takes_little_more_than_its_size(tmp_path, size):
    runs = [ReportRun(0, seq, "x" * size, None) for seq in range(500)]
    with Database.open(str(tmp_path / "games.db")) as database:

        def stored():
            with database.reading() as connection:
                return connection.exec_driver_sql("PRAGMA page_count").scalar_one() * 4096

        before = stored()
        Committer(database).commit([write("game", 1, reports=runs)])
        assert (stored() - before) / len(runs) < 1.35 * size


def test_the_news_of_a_large_batch_reaches_other_servers_whole(postgres):
    location, heard = postgres.new_database(), queue.Queue()
    with Database.open(location) as ours, Database.open(location) as theirs:
        listener = NewsListener(ours, heard.put)
        listener.start()
        assert heard.get(timeout=60) is None
        Committer(ours).commit([write("own", 1, news="own")])
        writes = [write(str(number), 1, news=f"{number:0100}") for number in range(200)]
        Committer(theirs).commit(writes)
        assert [heard.get(timeout=60) for _ in writes] == [one.news for one in writes]
        listener.stop()
