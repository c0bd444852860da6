"""Fair by proof: play a record again, and compare its commitments and every report."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from json import dumps
from typing import NamedTuple

from labirint.errors import LabirintError
from labirint.games import FIRST_RULES, RULES_VERSION, Json
from labirint.record.entries import Entry, RecordError, addressed, read_lines
from labirint.table import Labyrinth, Setup, Table, open_table
from labirint.table.commands import command_from_json

_MALFORMED = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    AssertionError,
    ArithmeticError,
    RecursionError,
)


class Verified(NamedTuple):
    commitments: list[str]
    commands: int
    reports: int
    over: bool


def verify(lines: Iterable[bytes], promised: Sequence[str] = ()) -> Verified:
    """Raises RecordError at the first difference. `promised` are commitments that the players were given.

    Only one line is held at a time.
    """
    header, entries = read_lines(lines)
    with _as_damage():
        commitments = _commitments_in([header["setup"]])
        table = open_table(Setup.from_json(header["setup"]))
    if commitments:
        _check_promises(promised, commitments)
    parts, entry = dict(header.get("parts", {})), Entry()
    rules = commands = reports = 0
    for line, entry in enumerate(entries, start=2):
        with _as_damage():
            commitments += _commitments_in(entry.commands)
        rules = _checked_rules(entry, rules, line)
        _check_entry(table, entry, line)
        parts |= entry.parts
        commands, reports = commands + len(entry.commands), reports + len(entry.reports)
    # A duel's labyrinths come with its commands.
    _check_promises(promised, commitments)
    with _as_damage():
        _check_state(table, parts, entry)
    return Verified(commitments, commands, reports, table.over)


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except _MALFORMED:
        raise RecordError("record-damaged-state") from None


def _commitments_in(holders: list[Json]) -> list[str]:
    return [_checked_commitment(holder["labyrinth"]) for holder in holders if holder.get("labyrinth")]


def _check_promises(promised: Sequence[str], commitments: list[str]) -> None:
    for promise in promised:
        if promise.strip().lower() not in commitments:
            raise RecordError("record-other-commitment", promised=promise, found=", ".join(commitments))


def _checked_commitment(saved: Json) -> str:
    found = Labyrinth.from_json(saved).commitment
    if not isinstance(saved["commitment"], str):
        raise RecordError("record-damaged-state")
    if found != saved["commitment"]:
        raise RecordError("record-other-commitment", promised=saved["commitment"], found=found)
    return found


def _checked_rules(entry: Entry, earlier: int, line: int) -> int:
    """A game never goes back to older rules."""
    for command in entry.commands:
        rules = command.get("rules")
        if not isinstance(rules, int) or rules < earlier:
            raise RecordError("record-damaged", line=line)
        earlier = rules
    return earlier


def _check_entry(table: Table, entry: Entry, line: int) -> None:
    replayed: list[Json] = []
    try:
        for command in entry.commands:
            replayed += map(
                addressed, table.apply(command_from_json(command, table.kind), command["at"]).reports
            )
        # The order of one seat's reports matters; how the seats' reports are interleaved does not.
        pairs = zip_longest(
            *(sorted(reports, key=lambda r: r["player"]) for reports in (entry.reports, replayed))
        )
        for recorded, due in pairs:
            if recorded != due:
                raise _difference(entry, "record-report-differs", line=line, **_describe(recorded, due))
    except RecordError:
        raise
    except LabirintError:
        raise _difference(entry, "record-command-refused", line=line) from None
    except _MALFORMED:
        raise RecordError("record-damaged", line=line) from None


def _check_state(table: Table, parts: dict[str, Json], last: Entry) -> None:
    """A desk resumes from the stored state, so that must be honest too."""
    for key, part in table.parts().items():
        if key in parts and not _agrees(parts[key], part):
            raise _difference(last, "record-state-differs")


def _agrees(stored: object, replayed: object) -> bool:
    """Equal, but for fields that a later release has added."""
    if isinstance(stored, dict) and isinstance(replayed, dict):
        return all(name in replayed and _agrees(value, replayed[name]) for name, value in stored.items())
    if isinstance(stored, list) and isinstance(replayed, list):
        return len(stored) == len(replayed) and all(map(_agrees, stored, replayed))
    return stored == replayed


def _describe(recorded: Json | None, due: Json | None) -> dict[str, str | int]:
    either = due or recorded or {}
    return {
        "name": str(either["player"]),
        "round": str(either["round"]),
        "recorded": dumps(recorded, ensure_ascii=False),
        "due": dumps(due, ensure_ascii=False),
    }


def _difference(entry: Entry, code: str, **facts: str | int) -> RecordError:
    versions = {command["rules"] for command in entry.commands} - {*range(FIRST_RULES, RULES_VERSION + 1)}
    if versions:
        return RecordError("record-other-rules", played=str(versions.pop()), ours=RULES_VERSION)
    return RecordError(code, **facts)
