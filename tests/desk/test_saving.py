"""Saving, resuming, undoing and refusing change nothing that follows."""

import pytest

from labirint.cli.desk.session import Style
from labirint.errors import LabirintError
from labirint.maps import write_map
from labirint.orders import write_order
from labirint.text import explain
from tests.support import random_games
from tests.support.desks import Referee, corridor

NAMES = ("Ann", "Боря", "Cid 2")
BAD_LINES = (
    "Zed: nroth",
    "Ann: + 10000n e",
    "/round 0",
    "/set lives 0",
    "/remove Nobody",
    "Zed: explore 3",
    "what",
)
GAMES = [(game, seed) for game in ("ring", "treasure") for seed in range(12)]
PLAIN = corridor("treasure", "x   m   o")


def random_line(dice, game):
    name = dice.choice(NAMES)
    make_step = random_games.random_ring_step if game == "ring" else random_games.random_treasure_step
    steps = write_order([make_step(dice) for _ in range(dice.between(1, 6))], dice.choice(["en", "ru"]))
    if dice.chance(4):
        return dice.choice([f"/remove {name}", f"{name}: resign"])
    common = [f"{name}: {steps}"] * 4 + [
        f"{name}: + {steps}, stop on find",
        f"/join {name}",
        f"{name}: cancel",
    ]
    if game == "treasure":
        return dice.choice([*common, "/set monsters_bite once", "/set bombs 1"])
    return dice.choice(
        [*common, "/run", "/round", "/round 4", "/cow nes", f"/sleep {name}", "/set gollum_pace 2"]
    )


def random_game(game, seed):
    """The dice, a map, and lines that end by showing all that there is."""
    dice = random_games.dice_for(f"{game} {seed}")
    drawn = random_games.random_ring_map(dice) if game == "ring" else random_games.random_treasure_map(dice)
    lines = [random_line(dice, game) for _ in range(25)]
    return dice, write_map(drawn), [*lines, "/state", "/who", "/state 1", *(f"/log {name}" for name in NAMES)]


def undisturbed(folder, map_text, lines):
    referee = Referee(folder, map_text)
    return [referee.json(line) for line in lines]


@pytest.mark.parametrize(("game", "seed"), GAMES)
def test_resuming_before_every_line_changes_nothing(tmp_path, game, seed):
    _, map_text, lines = random_game(game, seed)
    answers = []
    for number, line in enumerate(lines):
        with Referee(tmp_path, map_text, tmp_path / "game", seed=None if number else "1") as referee:
            answers.append(referee.json(line))
    assert answers == undisturbed(tmp_path, map_text, lines)


@pytest.mark.parametrize(("game", "seed"), GAMES)
def test_a_line_and_its_undo_change_nothing(tmp_path, game, seed):
    dice, map_text, lines = random_game(game, seed)
    answers, undone = [], 0
    with Referee(tmp_path, map_text, save := tmp_path / "game") as referee:
        for line in lines:
            saved = save.read_bytes()
            referee.json(random_line(dice, game))
            if save.read_bytes() != saved:
                undone += len(referee.play("/undo"))
            assert save.read_bytes() == saved
            answers.append(referee.json(line))
    assert undone
    assert answers == undisturbed(tmp_path, map_text, lines)


@pytest.mark.parametrize(("game", "seed"), GAMES)
def test_a_bad_line_changes_nothing(tmp_path, game, seed):
    dice, map_text, lines = random_game(game, seed)
    referee = Referee(tmp_path, map_text)
    answers = []
    for line in lines:
        assert "error" in referee.json(dice.choice(BAD_LINES))[0]
        answers.append(referee.json(line))
    assert answers == undisturbed(tmp_path, map_text, lines)


@pytest.mark.parametrize(("game", "seed"), GAMES)
def test_every_answer_has_words(tmp_path, game, seed):
    _, map_text, lines = random_game(game, seed)
    referee = Referee(tmp_path, map_text)
    language, style = [("en", Style.BBCODE), ("ru", Style.PLAIN)][seed % 2]
    assert all(referee.text(line, language, style) for line in [*lines, "/undo", "/end", "/state", "/reveal"])


def test_undo_reaches_into_an_earlier_sitting(tmp_path):
    with Referee(tmp_path, PLAIN, tmp_path / "game") as referee:
        referee.play("Ann: e")
    with Referee(tmp_path, PLAIN, tmp_path / "game") as referee:
        referee.play("/undo")
        assert referee.state["players"] == {}
        assert "nothing to undo" in referee.json("/undo")[0]["error"]


def test_a_map_with_a_new_comment_is_the_same_map(tmp_path):
    with Referee(tmp_path, PLAIN, tmp_path / "game") as referee:
        commitment = referee.json("/hash")
    with Referee(tmp_path, f"# March\n{PLAIN}", tmp_path / "game") as referee:
        assert referee.json("/hash") == commitment


@pytest.mark.parametrize(
    ("map_text", "seed", "spoil", "cause"),
    [
        (corridor("treasure", "x   p   o"), "1", bytes, "another map"),
        (corridor("ring", "     "), "1", bytes, "another map"),
        (PLAIN, "2", bytes, "another seed"),
        (PLAIN, "1", lambda saved: saved.replace(b'"commands"', b"commands", 1), "damaged at line 2"),
        (PLAIN, "1", lambda saved: b"my notes\n", "not a saved game"),
    ],
    ids=["map", "game", "seed", "damaged", "other file"],
)
def test_a_file_that_cannot_be_resumed_is_left_as_it_is(tmp_path, map_text, seed, spoil, cause):
    with Referee(tmp_path, PLAIN, save := tmp_path / "game") as referee:
        referee.play("Ann: e", "Bob: e")
    save.write_bytes(saved := spoil(save.read_bytes()))
    with pytest.raises(LabirintError) as refusal:
        Referee(tmp_path, map_text, save, seed)
    assert cause in explain("en", refusal.value)
    assert save.read_bytes() == saved
