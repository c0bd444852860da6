"""Answers in words, sorted by who may read them."""

import json
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from labirint.cli.desk import answers
from labirint.cli.desk.answers import Answer
from labirint.games import Json
from labirint.games.program import Order
from labirint.games.spec import GameSpec, Turns
from labirint.orders import quote
from labirint.render.text import map_key, map_text
from labirint.table import Labyrinth, Told
from labirint.text import explain, say
from labirint.text.notices import describe_notice
from labirint.text.options import describe_option
from labirint.text.orders import describe_order, describe_steps
from labirint.text.refusals import describe_refusal
from labirint.text.reports import describe_reports
from labirint.text.words import words_of


class Audience(Enum):
    EVERYONE = auto()
    REFEREE = auto()


class Post(NamedTuple):
    """`to` is a player's name, or an audience. A `verbatim` post must keep its spaces."""

    to: str | Audience
    lines: Sequence[str]
    verbatim: bool = False


def posts_of(language: str, game: GameSpec, answer: Answer) -> Iterator[Post]:
    match answer:
        case answers.Accepted(player, order, stops):
            yield Post(
                player, [f"{say(language, 'desk-accepted')} {describe_order(language, order, stops)}."]
            )
        case answers.Refused(error, str(player), text):
            cause, *place = describe_refusal(language, error, text)
            yield Post(player, [f"{say(language, 'desk-refused')} {cause}", *place])
        case answers.Programs(programs):
            lines = [_program(language, player, program) for player, program in programs.items()]
            yield Post(Audience.REFEREE, lines or [say(language, "desk-nobody")])
        case answers.Played(reports, notices, notebooks):
            tell = _public_turns if game.turns is Turns.IN_SEQUENCE else _reports
            yield from tell(language, reports, notebooks)
            yield Post(Audience.EVERYONE, [describe_notice(language, game, notice) for notice in notices])
        case answers.Log():
            yield from _log(language, answer)
        case answers.Waiting():
            yield Post(Audience.EVERYONE, describe_waiting(language, answer))
        case answers.State(labyrinth, state):
            yield Post(Audience.REFEREE, [map_text(labyrinth, state), map_key(language, labyrinth), ""])
            yield Post(Audience.REFEREE, words_of(game.name).state(language, state))
        case answers.Commitment(labyrinth):
            yield Post(Audience.EVERYONE, _commitment(language, labyrinth))
        case answers.Revealed(labyrinth):
            yield from _revealed(language, labyrinth)
        case _:
            yield Post(Audience.REFEREE, _note(language, game, answer))


def describe_waiting(language: str, waiting: answers.Waiting) -> list[str]:
    if waiting.over:
        return [say(language, "desk-over")] if waiting.is_asked else []
    groups = {"desk-awaited": waiting.awaited, "desk-ready": waiting.ready, "desk-asleep": waiting.asleep}
    lines = [f"{say(language, message)} {', '.join(names)}." for message, names in groups.items() if names]
    return lines or [say(language, "desk-nobody")]


def _note(language: str, game: GameSpec, answer: Answer) -> list[str]:
    """The answers that are only a word to the referee."""
    match answer:
        case answers.Refused(error):
            return [explain(language, error)]
        case answers.CowRouted(order):
            return [f"{say(language, 'desk-cow')} {describe_order(language, order)}."]
        case answers.Undone(command):
            return [say(language, "desk-undone", line=_line_of(language, game, command))]
        case answers.Rules(options):
            return [
                f"{name} {str(value).lower()}: {describe_option(language, name, value)}."
                for name, value in options.items()
            ]
    assert isinstance(answer, answers.Help)
    return [answer.text(language)]


def _program(language: str, player: str, program: Order) -> str:
    steps = describe_steps(language, program.steps) or say(language, "desk-no-program")
    stops = describe_order(
        language, Order(stops={stop: True for stop, is_set in program.stops.items() if is_set})
    )
    return f"{player}: {steps}; {stops or say(language, 'desk-no-stops')}."


def _reports(language: str, reports: list[Told], notebooks: answers.Notebooks) -> Iterator[Post]:
    by_player: dict[str, list[Told]] = {}
    for told in reports:
        by_player.setdefault(told.name, []).append(told)
    for player, own in by_player.items():
        yield Post(player, describe_reports(language, [told.report for told in own]))
        if player in notebooks:
            yield _notebook(language, player, notebooks[player])


def _public_turns(language: str, reports: list[Told], notebooks: answers.Notebooks) -> Iterator[Post]:
    """Every seat is told the same, so it is posted once. A notebook is still its player's alone."""
    yield Post(
        Audience.EVERYONE, describe_reports(language, [told.report for told in reports if not told.seat])
    )
    for player, drawn in notebooks.items():
        yield _notebook(language, player, drawn)


def _notebook(language: str, player: str, drawn: str | Path) -> Post:
    if isinstance(drawn, str):
        return Post(player, [drawn], verbatim=True)
    return Post(Audience.REFEREE, [say(language, "desk-picture", name=player, path=str(drawn))])


def _log(language: str, log: answers.Log) -> Iterator[Post]:
    if not log.reports:
        yield Post(Audience.REFEREE, [say(language, "desk-no-reports", name=log.player)])
    yield from _reports(language, log.reports, log.notebooks)
    deaths = [
        say(language, "report-round", round=str(report.round))
        + " "
        + words_of(report.game).death(language, death)
        for *_, report, death in log.reports
        if death
    ]
    yield Post(Audience.REFEREE, deaths)


def _commitment(language: str, labyrinth: Labyrinth) -> list[str]:
    changed = labyrinth.map.options.differences()
    return [
        say(language, "desk-commitment", commitment=labyrinth.commitment),
        *(f"{describe_option(language, name, value)}." for name, value in changed.items()),
    ]


def _revealed(language: str, labyrinth: Labyrinth) -> Iterator[Post]:
    yield Post(Audience.EVERYONE, [say(language, "desk-revealed", commitment=labyrinth.commitment)])
    yield Post(Audience.EVERYONE, [labyrinth.committed_text.removesuffix("\n")], verbatim=True)


def _line_of(language: str, game: GameSpec, command: Json) -> str:
    """A command as the referee might have typed it."""
    if command["type"] == "order":
        return f"{command['name']}: {quote(command.get('text', ''))}"
    if command["type"] == "cow":
        return f"/cow {quote(describe_order(language, Order.from_json(command['order'], game)))}"
    parts = [command[part] for part in ("name", "count", "option", "value") if part in command]
    return " ".join([f"/{command['type']}", *(p if isinstance(p, str) else json.dumps(p) for p in parts)])
