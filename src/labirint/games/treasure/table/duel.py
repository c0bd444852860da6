"""A table for a Treasure duel: seat 0 draws labyrinth 0 and walks labyrinth 1, and seat 1 the other way."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from labirint.errors import Fault, GameError, MapError
from labirint.games import Json
from labirint.games.options import MAX_NUMBER
from labirint.games.treasure.options import TreasureOptions
from labirint.games.treasure.rules.map import TreasureMap
from labirint.games.treasure.table.runs import RunsTable
from labirint.maps import Map, strict_faults, unfair_faults
from labirint.table import commands
from labirint.table.labyrinth import Labyrinth
from labirint.table.seats import Seat
from labirint.table.setup import Mode, Organiser, Setup, Terms
from labirint.table.table import MAIN_PART

SIDES = 2


def faults_on_terms(drawn: Map, terms: Terms) -> list[Fault]:
    if not isinstance(drawn, TreasureMap):
        return [Fault("table-wrong-game", game=drawn.game)]
    if terms.name == "standard":
        return strict_faults(drawn)
    sheet = drawn.board.sheet
    width, height = terms.largest or (sheet.width, sheet.height)
    too_large = sheet.width > width or sheet.height > height
    return [Fault("table-too-large-for-terms", width=width, height=height)] * too_large + unfair_faults(drawn)


class DuelTable(RunsTable):
    modes = (Mode.DUEL,)

    def __init__(self, setup: Setup) -> None:
        super().__init__(replace(setup, max_seats=SIDES))
        self.labyrinths = [None] * SIDES
        self.rematch: str | None = None
        # When the time for drawing ends. It runs from when both seats are taken.
        self._draw_by: float | None = None

    @property
    def has_started(self) -> bool:
        return bool(self.runs)

    def labyrinth_walked_by(self, seat: Seat) -> int:
        return 1 - seat.number

    def author_of(self, labyrinth: int) -> Seat | None:
        return self.seats[labyrinth] if labyrinth < len(self.seats) else None

    def is_revealed(self, labyrinth: int) -> bool:
        """A duel that was called off before it began shows nothing, so its labyrinths can be used again."""
        return self.has_started and not self.is_running(self.seats[1 - labyrinth])

    def options_for(self, seat: Seat) -> TreasureOptions:
        options = self.map_for(seat).options
        lives = options.lives + self.setup.terms.extra_lives[seat.number]
        return replace(options, lives=min(lives, MAX_NUMBER))

    def is_turn_of(self, seat: Seat) -> bool:
        return super().is_turn_of(seat) or (self._must_draw(seat) and not seat.bot)

    def bots_to_draw(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.bot and self._must_draw(seat)]

    def deadline_for(self, seat: Seat) -> float | None:
        if self.paused:
            return None
        if self.is_running(seat):
            return seat.touched_at + self.setup.terms.run_deadline_s
        return self._draw_by if self._must_draw(seat) and not seat.bot else None

    def due_at(self) -> float | None:
        return min((at for at in map(self.deadline_for, self.seats) if at is not None), default=None)

    def shared_view(self) -> Json:
        return super().shared_view() | {
            "terms": asdict(self.setup.terms),
            "rematch": self.rematch,
            "draw_by": self._draw_by if self.status == "waiting" else None,
        }

    def part_keys(self) -> list[str]:
        locked = [_labyrinth_part(number) for number, labyrinth in enumerate(self.labyrinths) if labyrinth]
        return super().part_keys() + locked

    def part(self, key: str) -> Json:
        for number, labyrinth in enumerate(self.labyrinths):
            if labyrinth and key == _labyrinth_part(number):
                return labyrinth.to_json()
        return super().part(key)

    def restore(self, parts: Mapping[str, Json]) -> None:
        saved = (parts.get(_labyrinth_part(number)) for number in range(SIDES))
        self.labyrinths = [Labyrinth.from_json(labyrinth) if labyrinth else None for labyrinth in saved]
        self.rematch = parts[MAIN_PART]["rematch"]
        self._draw_by = parts[MAIN_PART].get("draw_by")
        super().restore(parts)

    def _main_part(self) -> Json:
        return super()._main_part() | {"rematch": self.rematch, "draw_by": self._draw_by}

    def _add_time(self, seconds: float) -> None:
        if self._draw_by is not None:
            self._draw_by += seconds
        for seat in filter(self.is_running, self.seats):
            self._postpone(seat, seconds)

    def _must_draw(self, seat: Seat) -> bool:
        return not self.over and self.labyrinths[seat.number] is None

    def _seat_joined(self, seat: Seat) -> None:
        self._touch(seat)

    def _on_labyrinth(self, command: commands.LockLabyrinth) -> None:
        seat = self._present(command.name)
        if not self._must_draw(seat):
            raise GameError("table-already-locked")
        if faults := faults_on_terms(command.labyrinth.map, self.setup.terms):
            raise MapError(faults)
        self.labyrinths[seat.number] = command.labyrinth
        self._outcome.changed.add(_labyrinth_part(seat.number))
        self._notify("locked", name=seat.name, commitment=command.labyrinth.commitment)
        if all(self.labyrinths):
            for walker in self.seats:
                self._begin_run(walker)
            self._notify("started")

    def _on_end(self, command: commands.End) -> None:
        """A player who made the duel must not win it by cutting the other's run short."""
        if self.has_started and self.setup.organiser is not Organiser.REFEREE:
            raise GameError("table-duel-has-started")
        super()._on_end(command)

    def _on_rematch(self, command: commands.Rematch) -> None:
        seat = self.seat_named(command.name)
        if not self.over or len(self.seats) < SIDES:
            raise GameError("table-not-over")
        if self.rematch:
            raise GameError("table-rematch-exists")
        self.rematch = command.game_id
        self._notify("rematch", name=seat.name, game_id=command.game_id)

    def _advance(self) -> None:
        is_drawing = len(self.seats) == SIDES and not self.has_started
        if is_drawing and self._draw_by is None and not self._under_first_rules:
            self._draw_by = self._outcome.at + self.setup.terms.run_deadline_s
            self._outcome.changed.add(MAIN_PART)
        for seat in self.seats:
            deadline = self.deadline_for(seat)
            if deadline is not None and deadline <= self._passed:
                self._dismiss(seat, "timed_out", "timed_out")
        if self.has_started:
            if not any(map(self.is_running, self.seats)):
                self._finish()
        elif any(seat.left for seat in self.seats):
            self._finish()


def _labyrinth_part(number: int) -> str:
    return f"labyrinth:{number}"
