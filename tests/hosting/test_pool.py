"""Real worker processes, whose jobs wait for a file so that the test decides when they end."""

import asyncio
import multiprocessing
import os

import pytest

from labirint.errors import Fault, MapError, OrderError
from labirint.hosting.pool import MOST_WAITING, MOST_WAITING_AN_ASKER, BusyError, Pool, asker
from labirint.hosting.worker import WorkError
from labirint.store.database import Database
from tests.support.jobs import fail, wait_for_file
from tests.support.server import wait_until

pytestmark = pytest.mark.anyio


@pytest.fixture
async def pool_of(tmp_path):
    pools = []

    def make(*arguments):
        pools.append(Pool(Database(str(tmp_path / "games.db")), *arguments))
        return pools[-1]

    yield make
    for pool in pools:
        pool.close()


async def ask(pool, who, job, *arguments):
    """The job's task, once it is in the queue."""
    asker.set(who)
    task = asyncio.create_task(pool.run(job, *arguments))
    await asyncio.sleep(0)
    return task


async def begun(gate):
    """The id of the process that waits for this file."""
    said = gate.with_suffix(".begun")
    await asyncio.to_thread(wait_until, said.exists)
    return int(said.read_text())


def kill(worker_id):
    (worker,) = [child for child in multiprocessing.active_children() if child.pid == worker_id]
    worker.kill()
    wait_until(lambda: not worker.is_alive())


async def test_a_worker_starts_with_its_first_job_and_a_refusal_comes_back_whole(pool_of):
    before = multiprocessing.active_children()
    pool = pool_of(2)
    assert multiprocessing.active_children() == before
    worker = await pool.run(os.getpid)
    with pytest.raises(MapError) as refused:
        await pool.run(fail, MapError([Fault("map-wrong", line=3)]))
    assert [(fault.code, fault.arguments) for fault in refused.value.faults] == [("map-wrong", {"line": 3})]
    with pytest.raises(OrderError) as misread:
        await pool.run(fail, OrderError("order-wrong").at(2, 5))
    assert (misread.value.start, misread.value.end) == (2, 5)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await pool.run(divmod, 1, 0)
    assert await pool.run(os.getpid) == worker != os.getpid()
    pool.close()
    assert multiprocessing.active_children() == before


async def test_askers_take_turns(pool_of, tmp_path):
    pool, ended = pool_of(1), []
    tasks = [await ask(pool, "greedy", wait_for_file, tmp_path / "gate")]
    for who in ("greedy", "greedy", "greedy", "ann", "bob", "ann"):
        tasks.append(await ask(pool, who, str, who))
        tasks[-1].add_done_callback(lambda task: ended.append(task.result()))
    (tmp_path / "gate").touch()
    await asyncio.gather(*tasks)
    assert ended == ["ann", "bob", "greedy", "ann", "greedy", "greedy"]


async def test_one_asker_cannot_take_every_worker(pool_of, tmp_path):
    pool = pool_of(2)
    held = [await ask(pool, "greedy", wait_for_file, tmp_path / "gate") for _ in range(2)]
    assert await (await ask(pool, "ann", abs, -1)) == 1
    (tmp_path / "gate").touch()
    await asyncio.gather(*held)


async def test_a_full_queue_refuses_at_once_and_those_who_give_up_leave_it(pool_of, tmp_path):
    pool = pool_of(1)
    held = await ask(pool, 0, wait_for_file, tmp_path / "gate")
    waiting = [await ask(pool, 0, abs, -1) for _ in range(MOST_WAITING_AN_ASKER)]
    assert (await ask(pool, 0, abs, -1)).exception().code == "hosting-busy-with-you"
    waiting += [await ask(pool, who, abs, -1) for who in range(MOST_WAITING_AN_ASKER, MOST_WAITING)]
    assert (await ask(pool, "ann", abs, -1)).exception().code == "hosting-busy"
    for task in waiting:
        task.cancel()
    await asyncio.wait(waiting)
    assert pool.waiting == 0
    pool.stop()
    with pytest.raises(BusyError):
        await held


async def test_a_job_that_waits_too_long_is_turned_away(pool_of, tmp_path, monkeypatch):
    monkeypatch.setattr("labirint.hosting.pool._SECONDS_TO_WAIT", 0.01)
    pool = pool_of(1)
    held = await ask(pool, "greedy", wait_for_file, tmp_path / "gate")
    with pytest.raises(BusyError):
        await (await ask(pool, "ann", abs, -1))
    (tmp_path / "gate").touch()
    assert await held


async def test_a_worker_that_dies_costs_one_job(pool_of, tmp_path):
    pool = pool_of(1)
    doomed = await ask(pool, "ann", wait_for_file, tmp_path / "gate")
    next_in_line = await ask(pool, "bob", os.getpid)
    kill(await begun(tmp_path / "gate"))
    with pytest.raises(WorkError, match="hosting-work-lost"):
        await doomed
    kill(await next_in_line)
    assert await pool.run(abs, -1) == 1


async def test_a_job_past_its_deadline_is_stopped(pool_of, tmp_path):
    before = multiprocessing.active_children()
    with pytest.raises(WorkError, match="hosting-work-too-long"):
        await pool_of(1, 0.1).run(wait_for_file, tmp_path / "never")
    assert multiprocessing.active_children() == before
