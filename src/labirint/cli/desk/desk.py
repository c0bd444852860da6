"""A line typed at the desk, turned into the table's commands."""

import re
from collections.abc import Callable

from labirint.cli.desk import answers
from labirint.cli.desk.answers import Answer
from labirint.cli.desk.pasted import PastedLines
from labirint.errors import GameError, LabirintError
from labirint.games.program import Order
from labirint.games.spec import Turns
from labirint.orders import quote, read_order
from labirint.record import Record
from labirint.table import Labyrinth, commands
from labirint.table.seats import clean_name
from labirint.table.views import public_view

# By command: its Russian name, so that a referee need not switch the keyboard.
COMMANDS = {
    "join": "игрок",
    "start": "старт",
    "round": "раунд",
    "run": "играть",
    "cow": "корова",
    "state": "карта",
    "who": "кто",
    "programs": "программы",
    "sleep": "спит",
    "remove": "убрать",
    "set": "правило",
    "log": "журнал",
    "undo": "назад",
    "hash": "отпечаток",
    "end": "конец",
    "reveal": "раскрыть",
    "help": "помощь",
    "quit": "выход",
}
_BY_NAME = {name: command for command, russian in COMMANDS.items() for name in (command, russian)}
_NO_ARGUMENT = frozenset({"start", "run", "who", "programs", "undo", "hash", "end", "reveal", "quit"})
_NEEDS_ARGUMENT = frozenset({"join", "cow", "sleep", "remove", "log"})
_NOT_IN_EVERY_GAME = frozenset({"round", "run", "cow", "sleep"})
_NUMBER = re.compile("[0-9]{1,9}")
_SWITCHES = dict.fromkeys(("true", "yes", "on", "да"), True) | dict.fromkeys(
    ("false", "no", "off", "нет"), False
)
_UNDECODED = re.compile("[\ud800-\udfff\ufffd]")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a"


class Desk:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.is_open = True
        # Asked before an order seats a new name, since the name may be a slip.
        self.may_seat: Callable[[str], bool] = lambda name: True
        self._pasted = PastedLines(lambda name: self.record.table.find_seat(name))

    def answer(self, line: str) -> list[Answer]:
        """Nothing for a blank line or a comment. A line that is refused changes nothing."""
        line = line.strip().strip(_INVISIBLE).strip()
        if not line or line.startswith("#"):
            return []
        try:
            if _UNDECODED.search(line):
                raise GameError("desk-not-utf8")
            return self._obey(line[1:]) if line.startswith("/") else self._take_order(line)
        except LabirintError as error:
            return [answers.Refused(error)]

    def waiting(self) -> answers.Waiting:
        table = self.record.table
        present = [seat for seat in table.seats if not seat.left]
        awaited = [seat.name for seat in present if table.is_turn_of(seat)]
        asleep = [seat.name for seat in present if seat.asleep]
        ready = [
            seat.name
            for seat in present
            if table.waiting_steps(seat) or (seat.has_ordered and not table.has_started)
        ]
        return answers.Waiting(awaited, asleep, ready, table.over)

    def _take_order(self, line: str) -> list[Answer]:
        if (said := self._pasted.split(line)) is None:
            return [answers.Played([], [])]
        table, typed_name, text = self.record.table, said[0], said[1].strip()
        seat = table.find_seat(typed_name)
        name = seat.name if seat else clean_name(typed_name)
        stops = table.unusual_stops(seat)
        try:
            order = table.read_order(seat, text)
            if not (seat or table.over or self.may_seat(name)):
                return [answers.Refused(GameError("desk-not-seated", name=name))]
            joining = () if seat else (commands.Join(name),)
            played = self._play(*joining, commands.GiveOrder(name, order, text))
        except LabirintError as error:
            # A message may begin with a greeting on a line of its own.
            if error.code == "order-empty" and text == line:
                self._pasted.speaker = name
            return [answers.Refused(error, name, text)]
        return [answers.Accepted(name, order, stops), *played]

    def _obey(self, line: str) -> list[Answer]:
        self._pasted.forget()
        typed, argument, *_ = [*line.split(maxsplit=1), "", ""]
        command = _BY_NAME.get(typed.lower())
        if command is None:
            raise _unknown_command(typed)
        if command in _NOT_IN_EVERY_GAME and not self.record.table.takes(command):
            raise GameError("desk-not-in-game", command=typed, game=self.record.setup.game)
        if command in (_NO_ARGUMENT if argument else _NEEDS_ARGUMENT):
            raise _wrong_usage(command)
        handle: Callable[[str], list[Answer]] = getattr(self, f"_on_{command}")
        return handle(argument)

    def _play(self, *given: commands.Command) -> list[Answer]:
        outcome = self.record.play(*given)
        return [answers.Played(outcome.reports, outcome.notices)]

    def _on_join(self, name: str) -> list[Answer]:
        return self._play(commands.Join(name))

    def _on_start(self, _: str) -> list[Answer]:
        if self.record.table.kind.turns is not Turns.IN_SEQUENCE:
            raise GameError("desk-not-in-game", command="start", game=self.record.setup.game)
        return self._play(commands.Start())

    def _on_round(self, count: str) -> list[Answer]:
        return self._play(commands.PlayRounds(_number(count or "1", "round")))

    def _on_run(self, _: str) -> list[Answer]:
        return [*self._play(commands.RunRounds()), self.waiting()._replace(is_asked=False)]

    def _on_cow(self, route: str) -> list[Answer]:
        order = read_order(route, self.record.table.kind)
        self.record.play(commands.RouteCow(order))
        return [answers.CowRouted(order)]

    def _on_state(self, when: str) -> list[Answer]:
        state = self.record.state_after(_number(when, "state")) if when else self.record.table.referee_view()
        return [answers.State(self._labyrinth.map, state)]

    def _on_who(self, _: str) -> list[Answer]:
        return [self.waiting()]

    def _on_programs(self, _: str) -> list[Answer]:
        table = self.record.table
        programs = {
            seat.name: Order(tuple(table.waiting_steps(seat)), stops=dict(table.stops_of(seat)))
            for seat in table.seats
            if not seat.left
        }
        return [answers.Programs(programs)]

    def _on_sleep(self, name: str) -> list[Answer]:
        return self._play(commands.Sleep(name))

    def _on_remove(self, name: str) -> list[Answer]:
        return self._play(commands.Remove(name))

    def _on_set(self, setting: str) -> list[Answer]:
        if not setting:
            return [answers.Rules(public_view(self.record.table)["options"])]
        words = setting.lower().replace("=", " ").split()
        if len(words) != 2:
            raise _wrong_usage("set")
        option, typed = quote(words[0]).replace("-", "_"), words[1].strip("\"'")
        value = int(typed) if _NUMBER.fullmatch(typed) else _SWITCHES.get(typed, typed)
        return self._play(commands.SetOption(option, value))

    def _on_log(self, argument: str) -> list[Answer]:
        # A name may end in a number, so the whole of it is tried first.
        table = self.record.table
        *start, last = argument.rsplit(maxsplit=1)
        has_round = start and not table.find_seat(argument) and table.find_seat(start[0])
        name, since = (start[0], _number(last, "log")) if has_round else (argument, 0)
        reports = [told for told in self.record.reports_of(name) if told.report.round >= since]
        return [answers.Log(table.seat_named(name).name, reports)]

    def _on_undo(self, _: str) -> list[Answer]:
        return [answers.Undone(self.record.undo().commands[-1])]

    def _on_hash(self, _: str) -> list[Answer]:
        return [answers.Commitment(self._labyrinth)]

    def _on_end(self, _: str) -> list[Answer]:
        return self._play(commands.End())

    def _on_reveal(self, _: str) -> list[Answer]:
        if not self.record.table.is_revealed(0):
            raise GameError("desk-not-over")
        return [answers.Revealed(self._labyrinth)]

    def _on_help(self, _: str) -> list[Answer]:
        return [answers.Help(self.record.setup.game)]

    def _on_quit(self, _: str) -> list[Answer]:
        self.is_open = False
        return [answers.Played([], [])]

    @property
    def _labyrinth(self) -> Labyrinth:
        assert self.record.setup.labyrinth
        return self.record.setup.labyrinth


def _number(typed: str, command: str) -> int:
    if not _NUMBER.fullmatch(typed):
        raise _wrong_usage(command)
    return int(typed)


def _wrong_usage(command: str) -> GameError:
    return GameError("desk-usage", command=command)


def _unknown_command(typed: str) -> GameError:
    from difflib import get_close_matches

    shown = quote(typed)
    if like := get_close_matches(shown.lower(), _BY_NAME, n=1):
        return GameError("desk-unknown-command-like", command=shown, guess=like[0])
    return GameError("desk-unknown-command", command=shown)
