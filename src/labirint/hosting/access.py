"""What a token, or the lack of one, allows in a game."""

from dataclasses import dataclass

from labirint.errors import LabirintError
from labirint.games import Json
from labirint.hosting.game import HostedGame
from labirint.hosting.tokens import digest
from labirint.store.schema import HOST_SEAT, REVOKED_SEAT
from labirint.table import Organiser, Seat
from labirint.table.views import seat_view


class AccessError(LabirintError):
    """The token is missing or unknown, or does not allow this."""


@dataclass(frozen=True, slots=True)
class Access:
    """It holds the game itself, so use it before the next `await`."""

    game: HostedGame
    seat: Seat | None = None
    is_host: bool = False

    @classmethod
    def by_token(cls, game: HostedGame, token: str | None) -> "Access":
        if token is None:
            return cls(game)
        number = game.tokens.get(digest(token))
        if number is None:
            raise AccessError("hosting-unknown-token")
        if number == REVOKED_SEAT:
            raise AccessError("hosting-revoked-token")
        return cls.by_seat(game, number)

    @classmethod
    def by_seat(cls, game: HostedGame, number: int | None) -> "Access":
        if number is None:
            return cls(game)
        if number == HOST_SEAT:
            return cls(game, is_host=True)
        seat = game.table.seats[number]
        return cls(game, seat, is_host=seat is game.table.heir)

    @property
    def is_referee(self) -> bool:
        return self.is_host and self.seat is None and self.game.table.setup.organiser is Organiser.REFEREE

    def may_see(self, labyrinth: int) -> bool:
        """Whether a labyrinth's map, and all that happens in it, may be shown."""
        table = self.game.table
        if not 0 <= labyrinth < len(table.labyrinths) or table.labyrinths[labyrinth] is None:
            return False
        is_author = self.seat is not None and table.author_of(labyrinth) is self.seat
        return self.is_referee or is_author or table.is_revealed(labyrinth)

    def require_sight_of(self, labyrinth: int) -> None:
        if not self.may_see(labyrinth):
            raise AccessError("hosting-secret")

    def require_all_revealed(self) -> None:
        """For the record, which holds every secret of the game."""
        table = self.game.table
        if not all(map(table.is_revealed, range(len(table.labyrinths)))):
            raise AccessError("hosting-secret")

    def require_member(self) -> None:
        if not (self.seat or self.is_host):
            raise AccessError("hosting-no-token")

    def require_seat(self) -> Seat:
        if self.seat is None:
            raise AccessError("hosting-needs-seat" if self.is_host else "hosting-no-token")
        return self.seat

    def require_host(self) -> None:
        self.require_member()
        if not self.is_host:
            raise AccessError("hosting-needs-host")

    def require_referee(self) -> None:
        self.require_member()
        if not self.is_referee:
            raise AccessError("hosting-needs-referee")

    def watched(self) -> list[Seat]:
        """The other seats whose moves may be followed live."""
        table = self.game.table
        if not self.is_referee and len(table.labyrinths) == 1:
            return []
        return [s for s in table.seats if s is not self.seat and self.may_see(table.labyrinth_walked_by(s))]

    def view(self) -> Json:
        """The public view, with `you` for a seat. `watched` counts the reports of those who are watched."""
        return self.game.view | {
            "you": self.seat and seat_view(self.game.table, self.seat),
            "host": self.is_host,
            "watched": sum(seat.seq for seat in self.watched()),
        }
