"""A game as the server holds it, and the write that each change to it makes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from labirint.games import Json
from labirint.hosting.news import News
from labirint.record import logged
from labirint.store.queries import REPORTS_A_RUN, SETUP_PART, StoredGame
from labirint.store.schema import HOST_SEAT, REVOKED_SEAT
from labirint.store.writes import ReportRun, Write, to_body
from labirint.table import Organiser, Outcome, Setup, Table, Told, restore_table
from labirint.table.commands import Command, GiveOrder
from labirint.table.table import MAIN_PART
from labirint.table.views import public_view

# The hash of the request that made the game, to tell that request sent again from another with its key.
ORIGIN_PART = "origin"
_BYTES_A_SEAT = 5000


@dataclass(frozen=True, slots=True)
class Change:
    """Commands to apply as one. `tokens` has, by a new token's hash, its seat's name (None: the host)."""

    commands: Sequence[Command] = ()
    key: str | None = None
    tokens: dict[str, str | None] = field(default_factory=dict)
    # The hashes of tokens that stop working.
    revoked: Sequence[str] = ()


@dataclass(slots=True)
class HostedGame:
    """`tokens` gives a seat's number by a token's hash."""

    id: str
    table: Table
    version: int = 0
    tokens: dict[str, int] = field(default_factory=dict)
    origin: str | None = None
    changed_at: float = 0
    _view: Json | None = None

    @classmethod
    def restore(cls, game_id: str, stored: StoredGame, setup: Setup | None = None) -> "HostedGame":
        """A setup never changes, so one that is at hand saves reading its map again."""
        table = restore_table(setup or Setup.from_json(stored.parts[SETUP_PART]), stored.parts)
        return cls(game_id, table, stored.version, stored.tokens, stored.parts[ORIGIN_PART]["request"])

    @property
    def view(self) -> Json:
        if self._view is None:
            self._view = {"id": self.id, **public_view(self.table)}
        return self._view

    @property
    def cells(self) -> int:
        return sum(labyrinth.map.board.sheet.size for labyrinth in self.table.labyrinths if labyrinth)

    @property
    def footprint(self) -> int:
        """The bytes of memory that the game may come to take, roughly."""
        return self.cells * self.table.bytes_a_cell + (len(self.table.seats) + 1) * _BYTES_A_SEAT

    def due_at(self) -> float | None:
        """When the clock or a bot next has something to do."""
        table = self.table
        return 0 if table.bots_to_move() or table.bots_to_draw() else table.due_at()

    def apply(self, change: Change, at: float) -> tuple[Outcome, Write, News]:
        """The game is ahead of the database from here until the write is committed."""
        table, outcome = self.table, Outcome(at)
        for command in change.commands:
            outcome.add(table.apply(command, at))
        is_public = MAIN_PART in outcome.changed
        if is_public:
            self._view = None
        self.version += 1
        self.changed_at = at
        by_seat = outcome.reports_by_seat()
        write = Write(self.id, self.version, at, self.due_at(), table.over, self._listing(), key=change.key)
        if change.commands:
            write.commands = to_body([logged(command, at) for command in change.commands])
        write.parts = {key: to_body(part) for key, part in self._parts_to_store(outcome).items()}
        write.reports = [run for told in by_seat.values() for run in _runs(told)]
        write.notices = {notice["seq"]: to_body(notice) for notice in outcome.notices}
        for token, name in change.tokens.items():
            write.tokens[token] = self.tokens[token] = (
                HOST_SEAT if name is None else table.seat_named(name).number
            )
        seats = {table.seat_named(c.name).number for c in change.commands if isinstance(c, GiveOrder)}
        write.revoked = change.revoked
        for token in change.revoked:
            seats.add(self.tokens[token])
            self.tokens[token] = REVOKED_SEAT
        return outcome, write, News(self.id, None if is_public else [*seats.union(by_seat)])

    def _parts_to_store(self, outcome: Outcome) -> dict[str, Json]:
        if self.version > 1:
            return self.table.parts(outcome.changed)
        return self.table.parts() | {
            SETUP_PART: self.table.setup.to_json(),
            ORIGIN_PART: {"request": self.origin},
        }

    def _listing(self) -> str | None:
        table = self.table
        if not (table.setup.public and table.is_joinable):
            return None
        people = [seat for seat in table.seats if not seat.bot]
        is_gathering = table.setup.organiser is Organiser.REFEREE and not table.has_started
        if people and all(seat.left for seat in people) and not is_gathering:
            return None
        shown = ("game", "mode", "title", "preset", "status", "player_count", "created_at", "pace")
        return to_body({name: self.view[name] for name in shown if name in self.view})


def _runs(told: list[Told]) -> Iterator[ReportRun]:
    for start in range(0, len(told), REPORTS_A_RUN):
        run = told[start : start + REPORTS_A_RUN]
        deaths = {one.seq: one.death for one in run if one.death}
        body = to_body([one.report.to_json() for one in run])
        yield ReportRun(run[0].seat, run[-1].seq, body, to_body(deaths) if deaths else None)
