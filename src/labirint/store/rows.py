"""A change to a game, as the rows that it writes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from labirint.store.schema import REVOKED_SEAT

COLUMNS = {
    "games": ("id", "version", "updated_at", "due_at", "is_over", "listing"),
    "entries": ("game_id", "version", "key", "body"),
    "parts": ("game_id", "key", "body"),
    "reports": ("game_id", "version", "seat", "last_seq", "body", "deaths"),
    "notices": ("game_id", "version", "seq", "body"),
    "tokens": ("game_id", "hash", "seat"),
}
NEWS_CHANNEL = "labirint"
to_body = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class ReportRun(NamedTuple):
    seat: int
    last_seq: int
    body: str
    deaths: str | None


@dataclass(slots=True)
class Write:
    """Makes `version` of a game out of the one before; version 1 makes the game.

    `news` is passed to the other servers, if there are any, when the write commits.
    """

    game_id: str
    version: int
    at: float
    due_at: float | None
    is_over: bool
    listing: str | None
    commands: str | None = None
    key: str | None = None
    parts: dict[str, str] = field(default_factory=dict)
    reports: list[ReportRun] = field(default_factory=list)
    notices: dict[int, str] = field(default_factory=dict)
    tokens: dict[str, int] = field(default_factory=dict)
    news: str = ""
    revoked: Sequence[str] = ()


def rows_of(writes: Sequence[Write]) -> dict[str, list[tuple[Any, ...]]]:
    """By table, in the order of its `COLUMNS`. A token with the revoked seat replaces the stored one."""
    return {
        "games": [(w.game_id, w.version, w.at, w.due_at, w.is_over, w.listing) for w in writes],
        "entries": [(w.game_id, w.version, w.key, w.commands) for w in writes if w.commands],
        "parts": [(w.game_id, *part) for w in writes for part in w.parts.items()],
        "reports": [(w.game_id, w.version, *run) for w in writes for run in w.reports],
        "notices": [(w.game_id, w.version, *notice) for w in writes for notice in w.notices.items()],
        "tokens": [
            *((w.game_id, *token) for w in writes for token in w.tokens.items()),
            *((w.game_id, token, REVOKED_SEAT) for w in writes for token in w.revoked),
        ],
    }
