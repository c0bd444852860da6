"""The ladder on a server: a level is a solo game, and a person's stars come from their results."""

from collections.abc import Mapping
from typing import Any

from labirint.errors import GameError
from labirint.games import Json
from labirint.hosting.game import Change, HostedGame
from labirint.hosting.hosting import Hosting
from labirint.hosting.new_games import Plan
from labirint.hosting.results import outcome_for, settle
from labirint.levels import Level, level_after, levels_by_name
from labirint.store import results
from labirint.table import Labyrinth, Mode
from labirint.table.commands import Answer
from labirint.text import say


async def level_plan(hosting: Hosting, level: Level, name: str, language: str) -> Plan:
    return Plan(
        level.game,
        Mode.SOLO,
        name,
        labyrinth=await hosting.work(Labyrinth.of, level.text, level.seed),
        title=say(language, f"level-{level.name}"),
        bots=level.bots,
        level=level.name,
        asks=level.question is not None,
    )


async def fewest_turns(hosting: Hosting, person_id: str) -> dict[str, int]:
    """For each level that the person has won."""
    await settle(hosting, person_id)
    fewest: dict[str, int] = {}
    for result in await hosting.query(results.results_of, person_id, kind="level"):
        if result.label and result.place == 1:
            turns = _turns_in(result.facts)
            fewest[result.label] = min(turns, fewest.get(result.label, turns))
    return fewest


def level_view(language: str, game: HostedGame) -> Json | None:
    """The level and how it has gone. The right answer is in it only once the player has given theirs."""
    table = game.table
    if (level := _level_of(game)) is None:
        return None
    outcome = outcome_for(game, table.seats[0])
    taken = _turns_in(outcome) if outcome and outcome["place"] == 1 else None
    following = level_after(level)
    return level.to_json(language) | {
        "taken": taken,
        "stars": 0 if taken is None else level.stars(taken),
        "next": following and following.name,
        "awaits_answer": table.awaits_answer,
        "answer": table.answer and level.question and {"given": table.answer, "right": level.question.answer},
    }


async def answer(hosting: Hosting, game: HostedGame, name: str, choice: str) -> None:
    """The first answer stands. Giving the same one again changes nothing."""
    level = _level_of(game)
    if level is None or level.question is None:
        raise GameError("level-no-question")
    if choice not in level.question.choices:
        raise GameError("level-no-such-choice", choice=choice, known=", ".join(level.question.choices))
    if game.table.answer != choice:
        await hosting.submit(game.id, Change([Answer(name, choice)]))


def _level_of(game: HostedGame) -> Level | None:
    return levels_by_name().get(game.table.setup.level or "")


def _turns_in(facts: Mapping[str, Any]) -> int:
    return int(facts["moves"] if "moves" in facts else facts["rounds"])
