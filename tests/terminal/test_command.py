import os
import pty
import re
import select
import subprocess
from contextlib import contextmanager

import pytest

from labirint.cli.terminal.solo import SoloGame
from labirint.games.catalogue import GAMES
from labirint.games.steps import MOVES
from labirint.orders import LastMove, read_order
from labirint.text import LANGUAGES, say
from tests.support.terminal import CTRL_C, DOWN, ENTER, PLAY, RIGHT, RING, TREASURE, UP, piped, solo


@pytest.fixture
def map_file(tmp_path):
    def write(text):
        (tmp_path / "map.toml").write_text(text, encoding="utf-8")
        return tmp_path / "map.toml"

    return write


def test_a_run_from_a_pipe_ends_with_the_true_map_and_the_scores(map_file):
    orders = b"# a comment\n\nsuoth\n\xff\nsouth\neast, north\nwest\n"
    status, output, errors = piped(map_file(TREASURE), "--bots", "1", orders=orders)
    assert (status, len(errors.splitlines())) == (0, 2)
    for expected in ("> east, north", "c | *", "knows the map: 3 moves", "Par, ", "Bot 1 escaped in"):
        assert expected in output
    assert "> west" not in output


def test_ring_is_won_from_a_pipe_in_russian(map_file):
    orders = "3 на север\nбросаю кольцо\n".encode("utf-8-sig")
    status, output, errors = piped(map_file(RING), "--lang", "ru", orders=orders)
    assert (status, errors) == (0, "")
    assert "плоскость, 4 на 1" in output


def test_an_unfinished_game_keeps_its_secret(map_file):
    _, output, _ = piped(map_file(TREASURE), orders=b"help\nrules\neast\n")
    assert "@c" in output
    assert "The true map" not in output


def test_the_same_seed_gives_the_same_game_with_bots():
    arguments = ("ring", "--preset", "evening", "--surface", "klein", "--bots", "2", "--seed", "7")
    first, second = (piped(*arguments, orders=b"nnes\nexplore for 9 turns\nquit\n") for _ in range(2))
    assert first == second
    assert "Klein bottle" in first[1]
    assert "3 Bot 2" in first[1]


def test_with_no_argument_it_asks_until_it_understands():
    status, output, _ = piped(orders=b"chess\n99\ntreasure\n")
    assert (status, output.count("Which one?")) == (0, 3)
    assert "Find the exit" in output


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ((), 2, "No game was chosen"),
        (("rign",), 1, "neither a game nor a map file. The games are: ring, treasure, terra."),
        ((__file__,), 1, "Line 1"),
        ((__file__, "--preset", "kids"), 2, "not with a map file"),
        (("ring", "--preset", "kids"), 2, "no preset “kids”"),
        (("treasure", "--surface", "torus"), 2, "Only Ring has surfaces"),
        (("ring", "--strength", "mighty"), 2, "“mighty”"),
    ],
)
def test_a_bad_start_names_its_cause(arguments, status, cause):
    actual, _, errors = piped(*arguments)
    assert (actual, cause in errors, "Traceback" in errors) == (status, True, False), errors


def test_a_monsters_name_cannot_command_the_terminal(map_file):
    named = TREASURE.replace(" c ", " m ") + 'cells = [ { at = "B1", name = "a\\u001b]0;b\\u0007\\u009bc" } ]'
    _, output, errors = piped(map_file(named), orders=b"east\n")
    assert "monster" in output + errors
    assert not set(output + errors) & set("\x1b\x07\x9b")


def read_until(game, terminal, pattern):
    shown = b""
    while not re.search(pattern, shown, re.S):
        if not select.select([terminal], [], [], 120)[0]:
            game.kill()
            pytest.fail(f"the terminal stopped at {shown[-500:]}")
        shown += os.read(terminal, 4096)


@contextmanager
def in_a_terminal(home, *arguments, term="xterm"):
    """Gives a function that waits for a pattern on the screen, and then types."""
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": term, "XDG_DATA_HOME": str(home), "LC_ALL": "C.UTF-8"}
    command = [*PLAY, *arguments, "--lang", "en"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as game:
        os.close(theirs)

        def answer(pattern, *keys):
            read_until(game, ours, pattern)
            os.write(ours, "".join(keys).encode())

        yield answer
    os.close(ours)
    assert game.returncode == 0


def test_in_a_real_terminal_a_game_outlives_quitting_and_leaves_its_ending_behind(map_file, tmp_path):
    with in_a_terminal(tmp_path, map_file(TREASURE)) as answer:
        answer(b"Order:", DOWN, CTRL_C)
        answer(b"The game is saved")
    with in_a_terminal(tmp_path, "--resume") as answer:
        answer(b"moves 1.*Order:", RIGHT, UP, ENTER, CTRL_C)
        answer(rb"\[\?1049l.*Par, ")  # after the full screen has been left
    assert not [*tmp_path.glob("labirint/terminal/*")]


def test_in_line_mode_backspace_rubs_out_a_whole_letter(map_file, tmp_path):
    with in_a_terminal(tmp_path, map_file(TREASURE), term="dumb") as answer:
        answer(b"Order:", "ю\x7fв", ENTER)
        answer(b"> east.*Order:", "quit", ENTER)
        answer(b"The game is saved")


def test_a_saved_game_goes_on_with_its_bots_and_verifies(tmp_path):
    labyrinth, save = solo(RING).labyrinth, tmp_path / "game.jsonl"
    for bots in (["Bot"], []):
        game = SoloGame(labyrinth, "Player", bots, "strong", save)
        game.play(game.read("wait x2"))
        game.record.close()
    assert [seat.seq for seat in game.table.seats] == [4, 4]
    assert len(game.reports) == 4
    assert subprocess.run([*PLAY[:-1], "verify", save], capture_output=True).returncode == 0


def test_a_long_program_is_played_to_its_end_among_bots():
    game = solo(RING.replace(" o ", " v "), bots=["Bot"])
    reports = game.play(read_order("no stop on death, wait x900", game.kind))
    assert len(reports) >= 900
    assert game.table.is_turn_of(game.seat)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_order_in_the_help_is_understood(language, game):
    _, directions, *lines = say(language, f"play-help-{game}").splitlines()
    examples = [directions.partition(": ")[2], *(line.removeprefix("- ").partition(":")[0] for line in lines)]
    for order in ";".join(examples).split(";"):
        assert read_order(order, GAMES[game], LastMove(MOVES[0])).to_json(), order
