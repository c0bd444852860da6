"""A game as frames to step through, made by playing its commands again.

A frame is the referee's view after a round, with that round's `reports` by name. A track is a row of
frames: there is one for everybody, or one for each seat that walks alone.
"""

import json
import zlib
from collections.abc import Iterable

from labirint.errors import LabirintError
from labirint.games import Json
from labirint.record.entries import addressed
from labirint.table import Setup, Table, Told, open_table
from labirint.table.commands import command_from_json

FRAMES_A_PAGE = 200
# In players, beasts, heaps and a walker's changes. A page of heavier frames would be too large to send.
_HEAVIEST_FRAME = 1000
_MOST_LOOSE_WEIGHT = 50_000
_BYTES_A_DEATH = 1500


class _TooHeavyError(Exception):
    pass


def standings(table: Table) -> dict[int, Json]:
    """By track: the frame, without reports, of how things stand now."""
    return {track: table.frame(track) for track in table.tracks()}


def _weight(frame: Json) -> int:
    changes = (part for walkers in frame.get("changes", {}).values() for part in walkers.values())
    return sum(len(part) for part in (*frame.values(), *changes) if isinstance(part, dict | list))


class _Track:
    """Frames differ little from their neighbours, so they are kept compressed, a page at a time."""

    def __init__(self) -> None:
        self.length = 0
        self.pages: list[bytes] = []
        self._loose: list[Json] = []

    def add(self, frame: Json) -> None:
        self._loose.append(frame)
        self.length += 1

    def pack(self) -> None:
        if not self._loose:
            return
        frames, self._loose = self._loose, []
        if (self.length - len(frames)) % FRAMES_A_PAGE:
            frames = _unpack(self.pages.pop()) + frames
        for first in range(0, len(frames), FRAMES_A_PAGE):
            self.pages.append(zlib.compress(json.dumps(frames[first : first + FRAMES_A_PAGE]).encode(), 1))

    def read(self, first: int) -> list[Json]:
        page, skipped = divmod(first, FRAMES_A_PAGE)
        return _unpack(self.pages[page])[skipped:] if first < self.length else []


def _unpack(page: bytes) -> list[Json]:
    return list(json.loads(zlib.decompress(page)))


class Film:
    """`deaths` are the reports of them, each with its `track` and `frame`.

    If the commands no longer lead to where the game stands, as after a change to the rules, or the frames are
    too heavy, the film is not `whole`: each track then has one frame, of how things stand.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.whole = True
        self.deaths: list[Json] = []
        self._table = open_table(setup)
        self._table.watcher = self._watch
        self._tracks: dict[int, _Track] = {}
        self._standings: dict[int, Json] = {}
        self._opening = standings(self._table)
        self._frame: Json = {}
        self._loose_weight = 0

    @property
    def size(self) -> int:
        """Roughly, in bytes."""
        pages = sum(len(page) for track in self._tracks.values() for page in track.pages)
        return pages + _BYTES_A_DEATH * len(self.deaths)

    def play(self, commands: Iterable[Json]) -> None:
        """Some of the commands. The film is not fit to show until `play_on` has had the rest."""
        for command in commands if self.whole else ():
            try:
                self._play(command)
            except (LabirintError, _TooHeavyError):
                self.whole = False
                return

    def play_on(self, commands: Iterable[Json], now: dict[int, Json]) -> None:
        """`now` are the game's `standings` after the last of the commands."""
        self.play(commands)
        self._standings = now
        if self.whole and standings(self._table) == now:
            self._pack()
        else:
            self.whole, self.deaths, self._tracks = False, [], {}

    def length_of(self, track: int) -> int:
        return self._tracks[track].length if track in self._tracks else int(track in self._standings)

    def frames(self, track: int, first: int) -> list[Json]:
        """From frame `first` to the end of its page. The very last shows who has since come or gone."""
        length = self.length_of(track)
        if first >= length:
            return []
        frames = self._tracks[track].read(first) if track in self._tracks else [{"reports": {}}]
        if first + len(frames) == length:
            frames[-1] |= self._standings[track]
        return frames

    def _play(self, command: Json) -> None:
        if not self._table.kind.walks_alone and not self._tracks:
            self._opening = standings(self._table)
        self._table.apply(command_from_json(command, self._table.kind), command["at"])

    def _pack(self) -> None:
        for track in self._tracks.values():
            track.pack()
        self._loose_weight = 0

    def _watch(self, told: Told) -> None:
        number = self._table.track_of(told.seat)
        if number not in self._tracks:
            self._tracks[number] = _Track()
            if not self._table.kind.walks_alone:
                self._tracks[number].add(self._opening[number] | {"reports": {}})
        track = self._tracks[number]
        # Where turns are in sequence, every seat is told of each, seat 0 first.
        is_new_turn = told.report.mover is not None and told.seat == 0
        if self._table.kind.walks_alone or is_new_turn or told.report.round != self._frame.get("round"):
            self._begin_frame(track, told.seat)
        report = self._frame["reports"][told.name] = addressed(told)
        if any(event.is_death for event in told.report.events):
            self.deaths.append({"track": number, "frame": track.length - 1, **report})

    def _begin_frame(self, track: _Track, seat: int) -> None:
        if self._loose_weight > _MOST_LOOSE_WEIGHT:
            self._pack()
        self._frame = self._table.frame(self._table.track_of(seat)) | {"reports": {}}
        if (weight := _weight(self._frame)) > _HEAVIEST_FRAME:
            raise _TooHeavyError
        self._loose_weight += weight
        track.add(self._frame)
