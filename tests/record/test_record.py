import json
import shutil
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest

from labirint import generate
from labirint.errors import GameError, LabirintError
from labirint.games.catalogue import RING
from labirint.orders import read_order
from labirint.record import Record
from labirint.record.entries import RecordError
from labirint.record.verify import verify
from labirint.table import Mode, Setup
from labirint.table.commands import GiveOrder, Join, PlayRounds
from labirint.text import explain
from tests.support.server import run_labirint
from tests.support.tables import CELLS, labyrinth

SETUP = Setup("ring", Mode.DESK, labyrinth(generate("ring", seed=3)))
FORMATS = Path(__file__).parent.parent / "formats"
SAMPLES = sorted(FORMATS.glob("record-*.jsonl"))
DOWNLOADS = sorted(FORMATS.glob("download-*.jsonl"))


def order(name, text):
    return GiveOrder(name, read_order(text, RING), text)


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "game.jsonl"
    with closing(Record.kept_in(path, SETUP)) as record:
        for name in ("Ann", "Боря"):
            record.play(Join(name), order(name, "no stop on death, (shoot n, e, s, w, n) x20"))
        record.play(PlayRounds(30))
        record.play(PlayRounds(30))
    return path


def refusal(data, *promised):
    with pytest.raises(RecordError) as refused:
        verify(data.splitlines(), promised)
    return refused.value


def test_the_commitment_is_as_the_docs_describe():
    kept = SETUP.labyrinth
    options = json.dumps(kept.options, sort_keys=True, separators=(",", ":"))
    text = f"labirint-commitment-1\n{kept.seed.hex()}\n{options}\n{kept.text}"
    assert kept.commitment == sha256(text.encode()).hexdigest()


def test_an_honest_record_is_verified(saved):
    verified = verify(saved.read_bytes().splitlines(), [SETUP.labyrinth.commitment.upper()])
    assert (verified.commands, verified.reports) == (6, 120)


def test_a_changed_report_is_named(saved):
    error = refusal(saved.read_bytes().replace(b'{"type": "passed"}', b'{"type": "wall"}', 1))
    assert (error.code, error.arguments["line"]) == ("record-report-differs", 4)


@pytest.mark.parametrize(
    ("honest", "forged", "code"),
    [
        (SETUP.labyrinth.seed.hex().encode(), b"00" * 16, "record-other-commitment"),
        (b'"gollum_pace": 1', b'"gollum_pace": 2', "record-other-commitment"),
        (b"format = 1", b"format =  1", "record-other-commitment"),
        (b'"count": 30', b'"count": 29', "record-report-differs"),
        (b'"type": "order", "name": "Ann"', b'"type": "order", "name": "Bob"', "record-command-refused"),
        (b'"type": "round"', b'"type": "cheat"', "record-damaged"),
        (b'"labirint_record": 2', b'"labirint_record": 3', "record-newer-format"),
    ],
)
def test_forgeries_are_found(saved, honest, forged, code):
    assert honest in saved.read_bytes()
    assert refusal(saved.read_bytes().replace(honest, forged, 1)).code == code


def test_a_forged_state_is_found(saved):
    *lines, last = saved.read_bytes().splitlines()
    entry = json.loads(last)
    entry["changes"]["table"]["game"].setdefault("players", {}).setdefault("Ann", {})["arrows"] = [99]
    assert refusal(b"\n".join([*lines, json.dumps(entry).encode()])).code == "record-state-differs"


def test_another_promise_is_refused(saved):
    assert refusal(saved.read_bytes(), "ab" * 32).code == "record-other-commitment"


def test_a_difference_under_unknown_rules_is_not_called_foul(saved):
    older = saved.read_bytes().replace(b'"rules": 2', b'"rules": 99').replace(b'"passed"', b'"wall"')
    assert refusal(older).code == "record-other-rules"


def test_a_game_cannot_go_back_to_older_rules(saved):
    head, _, tail = saved.read_bytes().rpartition(b'"rules": 2')
    assert refusal(head + b'"rules": 1' + tail).code == "record-damaged"


def with_one_value_changed(value, wrong):
    """Of a list, only the first item is changed."""
    yield wrong
    if isinstance(value, dict):
        for name, part in value.items():
            yield from (value | {name: changed} for changed in with_one_value_changed(part, wrong))
    elif isinstance(value, list) and value:
        yield from ([changed, *value[1:]] for changed in with_one_value_changed(value[0], wrong))


@pytest.mark.parametrize("sample", ["download-1-forfeited-duel", "download-1-closed-race", "cells"])
def test_a_value_of_the_wrong_type_anywhere_is_explained(sample, tmp_path):
    path = FORMATS / f"{sample}.jsonl"
    if sample == "cells":
        path = tmp_path / "cells.jsonl"
        with closing(Record.kept_in(path, Setup("ring", Mode.GROUP, labyrinth(CELLS)))) as record:
            record.play(Join("Ann"), order("Ann", "stop on wall, north"), PlayRounds())
    lines = path.read_bytes().splitlines()
    explained = 0
    for number, line in enumerate(lines):
        for wrong in (None, 1e999, "x", [[]]):
            for changed in with_one_value_changed(json.loads(line), wrong):
                try:
                    verify([*lines[:number], json.dumps(changed).encode(), *lines[number + 1 :]], [])
                except LabirintError as error:
                    explained += bool(explain("en", error))
    assert explained > 200


def test_a_line_torn_by_a_crash_is_dropped_and_the_game_goes_on(saved):
    whole = saved.read_bytes()
    saved.write_bytes(whole[:-100])
    with closing(Record.kept_in(saved, SETUP)) as record:
        assert record.table.referee_view()["round"] == 30
        record.play(PlayRounds(30))
    assert saved.read_bytes() == whole


@pytest.mark.parametrize(
    "damage", [lambda data: b"a letter\n", lambda data: data.replace(b'"commands"', b"", 1)]
)
def test_a_file_that_cannot_be_read_is_left_as_it_is(saved, damage):
    saved.write_bytes(damaged := damage(saved.read_bytes()))
    with pytest.raises(RecordError):
        Record.kept_in(saved, SETUP)
    assert saved.read_bytes() == damaged


def test_commands_that_fail_together_change_nothing():
    record = Record(SETUP)
    with pytest.raises(GameError):
        record.play(Join("Ann"), Join("ann"))
    assert record.table.parts() == Record(SETUP).table.parts()


def test_the_state_after_an_earlier_round_is_as_it_was():
    record = Record(SETUP)
    record.play(Join("Ann"), order("Ann", "(n e s w) x5"))
    states = [record.table.referee_view()]
    for _ in range(5):
        record.play(PlayRounds())
        states.append(record.table.referee_view())
    assert [record.state_after(number) for number in range(6)] == states


def test_the_command_gives_the_verdict_as_its_status(saved):
    assert "The game is honest" in run_labirint("verify", saved).stdout
    forged = run_labirint("verify", saved, "--hash", "ab" * 32)
    assert (forged.returncode, forged.stdout) == (1, "")
    assert "does not match" in forged.stderr


def test_a_commitment_that_was_cut_short_accuses_nobody(saved):
    done = run_labirint("verify", saved, "--hash", "4a5d7aae…")
    assert done.returncode == 2
    assert "is not a commitment" in done.stderr


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_released_format_is_verified_and_opens_whole(sample, tmp_path):
    verified = verify(sample.read_bytes().splitlines())
    with closing(Record.kept_in(Path(shutil.copy(sample, tmp_path)), SETUP)) as record:
        assert sum(seat.seq for seat in record.table.seats) == verified.reports > 0


@pytest.mark.parametrize("sample", DOWNLOADS, ids=lambda path: path.stem)
def test_every_released_download_is_verified(sample):
    assert verify(sample.read_bytes().splitlines()).reports > 2


def test_a_save_holds_only_what_each_line_has_changed(tmp_path):
    path, states = tmp_path / "game.jsonl", []
    with closing(Record.kept_in(path, SETUP)) as record:
        record.play(*map(Join, "ABCD"))
        before = path.stat().st_size
        for way in ["north", "east", "shoot south, south", "west"] * 5:
            states.append(json.dumps(record.table.parts()))
            for name in "ABCD":
                record.play(order(name, way))
            record.play(PlayRounds())
    assert (path.stat().st_size - before) / len(states) < 3000
    assert verify(path.read_bytes().splitlines()).reports == 80
    for state in states[:-4:-1]:
        with closing(Record.kept_in(path, SETUP)) as record:
            record.undo()
            record.play(PlayRounds(3))
            for _ in range(5):
                record.undo()
            assert json.dumps(record.table.parts()) == state
        assert verify(path.read_bytes().splitlines())


def test_a_save_of_the_first_format_goes_on_in_it(tmp_path):
    path = Path(shutil.copy(FORMATS / "record-1-ring.jsonl", tmp_path))
    with closing(Record.kept_in(path, SETUP)) as record:
        record.play(Join("Newcomer"))
    assert "parts" in json.loads(path.read_bytes().splitlines()[-1])
    assert verify(path.read_bytes().splitlines())
