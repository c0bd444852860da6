"""The past of a game, by playing its commands again."""

from collections.abc import Iterable

from labirint.errors import GameError
from labirint.games import Json
from labirint.table import Setup, Told, open_table
from labirint.table.commands import command_from_json


def state_after_round(setup: Setup, commands: Iterable[Json], round_number: int) -> Json:
    """Where rounds are shared, round 0 is the game just before its first round."""
    table = open_table(setup)
    state: Json = {}
    last_round = 0

    def note(told: Told) -> None:
        nonlocal last_round
        last_round = max(last_round, told.report.round)
        if told.report.round <= round_number and table.kind.walks_alone:
            for name, by_player in table.referee_view().items():
                state.setdefault(name, {})[told.name] = by_player[told.name]
        elif told.report.round == round_number:
            state.update(table.referee_view())

    table.watcher = note
    for command in commands:
        if not table.kind.walks_alone and not round_number and not last_round:
            state = table.referee_view()
        table.apply(command_from_json(command, table.kind), command["at"])
    if not 0 <= round_number <= last_round or (round_number and not state):
        raise GameError("record-no-such-round", last=last_round)
    return state if last_round else table.referee_view()
