"""What must hold of every game in the registry, with no server."""

import json
import re
from contextlib import closing
from dataclasses import MISSING, fields
from xml.etree import ElementTree

import pytest

from labirint import LabirintError, describe
from labirint.dice import Dice, seed_from
from labirint.games.program import Order
from labirint.games.steps import MOVES
from labirint.maps import draft_from_json, draft_of, draft_to_json, map_of, read_map, write_map
from labirint.notebook import new_notebook
from labirint.orders import read_order
from labirint.presets import make_map, presets_of
from labirint.record import Record
from labirint.record.verify import verify
from labirint.render.notebook import notebook_legend, notebook_svg, notebook_text
from labirint.render.paper import paper_file
from labirint.render.text import map_key, map_text
from labirint.table import Labyrinth, Mode, Setup, commands, restore_table
from labirint.table.views import public_view, seat_view
from labirint.text import LANGUAGES, say
from labirint.text.notices import describe_notice
from labirint.text.options import describe_option, option_title
from labirint.text.rules import rules_html, rules_summary
from labirint.text.words import words_of
from tests.support.any_game import random_order, small_map

NAMES = ("Ann", "Bob", "Cat")


def through_json(value):
    return json.loads(json.dumps(value))


def setup_of(game, seed):
    return Setup(game.name, Mode.DESK, Labyrinth.of(small_map(game, seed), seed_from(seed)))


def random_commands(record, seed, turns=60):
    """Some of them will be refused, as when a run has ended."""
    dice, game = Dice(seed_from(seed), "test"), record.table.kind
    yield from map(commands.Join, NAMES)
    yield commands.Start()
    for _ in range(turns):
        for name in NAMES:
            yield commands.GiveOrder(name, read_order(random_order(game, dice), game))
        yield commands.PlayRounds()
    yield commands.GiveOrder("Cat", Order(resign=True))
    yield commands.End()


def played(record, seed):
    outcomes = [outcome_or_refusal(record.play, command) for command in random_commands(record, seed)]
    return [outcome for outcome in outcomes if not isinstance(outcome, LabirintError)]


def outcome_or_refusal(apply, command):
    try:
        return apply(command)
    except LabirintError as refusal:
        return refusal


@pytest.mark.parametrize("seed", range(4))
def test_random_play_goes_on_lawfully_and_a_stored_table_plays_as_the_live_one(game, seed):
    record = Record(setup_of(game, seed))
    table, stored, counts = record.table, through_json(record.table.parts()), dict.fromkeys(NAMES, 0)
    for command in random_commands(record, seed):
        twin, before = restore_table(record.setup, through_json(stored)), through_json(table.parts())
        outcome = outcome_or_refusal(table.apply, command)
        if isinstance(outcome, LabirintError):
            assert through_json(table.parts()) == before
            assert describe(outcome, "en") != describe(outcome, "ru")
            continue
        again = commands.command_from_json(through_json(command.to_json()), game)
        assert twin.apply(again).reports == outcome.reports
        stored |= through_json(table.parts(outcome.changed))
        assert through_json([public_view(twin), twin.referee_view()]) == through_json(
            [public_view(table), table.referee_view()]
        )
        assert [seat_view(twin, seat) for seat in twin.seats] == [
            seat_view(table, seat) for seat in table.seats
        ]
        for told in outcome.reports:
            counts[told.name] += 1
            assert told.seq == counts[told.name]
    assert table.over
    assert min(counts.values()) > 0
    with pytest.raises(LabirintError, match="table-over"):
        table.apply(commands.GiveOrder("Ann", Order(MOVES[:1])))


def test_reports_go_to_json_and_back_and_everything_told_has_words(game):
    record = Record(setup_of(game, 1))
    outcomes = played(record, 1)
    reports = [told.report for outcome in outcomes for told in outcome.reports]
    assert len(reports) > 10
    for report in reports:
        read = game.report_from_json(through_json(report.to_json()))
        assert (type(read), read) == (game.report, report)
        assert describe(report, "en") != describe(report, "ru")
    for notice in (notice for outcome in outcomes for notice in outcome.notices):
        assert describe_notice("en", game, notice) != describe_notice("ru", game, notice)
    for language in LANGUAGES:
        state = "\n".join(words_of(game.name).state(language, record.table.referee_view()))
        assert all(name in state for name in NAMES)


def test_every_event_has_words_whether_or_not_play_comes_upon_it(game):
    outcomes = played(Record(setup_of(game, 1)), 1)
    report = next(told.report for outcome in outcomes for told in outcome.reports if told.report.step)
    for kind in game.events:
        needed = (field for field in fields(kind) if field.default is MISSING)
        event = kind(**{field.name: 1 if field.type is int else "N" for field in needed})
        english, russian = (describe(report._replace(events=(event,)), language) for language in LANGUAGES)
        assert english != russian, kind


def test_a_record_verifies(game, tmp_path):
    with closing(Record.kept_in(tmp_path / "game.jsonl", setup_of(game, 2))) as record:
        reports = sum(len(outcome.reports) for outcome in played(record, 2))
    verified = verify((tmp_path / "game.jsonl").read_bytes().splitlines())
    assert (verified.over, verified.reports) == (True, reports)


def test_every_presets_map_goes_to_text_and_json_and_back(game):
    for preset in presets_of(game.name):
        labyrinth = make_map(game.name, preset, seed_from(3))
        assert read_map(write_map(labyrinth)) == labyrinth
        assert map_of(draft_from_json(through_json(draft_to_json(draft_of(labyrinth))))) == labyrinth
    assert sum(preset.is_default for preset in presets_of(game.name).values()) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_presets_options_keys_and_rules_have_words(game, language):
    titles = [
        say(language, f"name-game-{game.name}"),
        *(say(language, f"pad-{key.name}") for key in game.pad),
    ]
    titles += [say(language, offer.label) for offer in game.offers]
    for name in presets_of(game.name):
        titles += [say(language, f"preset-{name}"), say(language, f"preset-{name}-about")]
    for name, value in game.options().to_json().items():
        titles += [option_title(language, name), describe_option(language, name, value)]
    assert [title for title in titles if bool(re.search("[а-я]", title)) != (language == "ru")] == []
    assert titles[0] in rules_html(language, game.name)
    assert rules_summary(language, game.name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_picture_draws(game, language):
    record = Record(setup_of(game, 1))
    played(record, 1)
    labyrinth, state, notebook = (
        record.setup.labyrinth.map,
        record.table.referee_view(),
        new_notebook(game.name),
    )
    for told in record.reports_of("Ann"):
        notebook.read(told.report)
    pictures = [paper_file(labyrinth, "svg", sheet, language) for sheet in ("host", "player")]
    for picture in [*pictures, notebook_svg(notebook, language)]:
        assert ElementTree.fromstring(picture).findall(".//{*}path")
    assert len(map_text(labyrinth, state).splitlines()) == 2 * labyrinth.board.sheet.height + 2
    assert "Ann" in map_key(language, labyrinth, state)
    assert "@" in notebook_text(notebook)
    assert notebook_legend(notebook, language)[0][0] == "@"
