"""What a referee pastes into a forum."""

import re

import pytest

from labirint.cli.desk.desk import COMMANDS
from labirint.cli.desk.session import Style
from labirint.text import LANGUAGES
from tests.support.desks import Referee, corridor

RING = corridor(
    "ring",
    " " * 13 + "   o",
    """things = [ { at = "C1", arrows = 2, rings = ["true"] } ]
    beasts = [ { at = "D1", kind = "nazgul", heading = "W" } ]
    rules = { nazgul_pace = 4 }
    starts = [ { at = "A1", compass = "NE" }, { at = "B1", compass = "EN" } ]""",
)


@pytest.fixture
def ring(tmp_path):
    referee = Referee(tmp_path, RING)
    referee.play("Ann: 3n", "Bob: 2e")
    return referee


def test_each_player_has_a_block_with_like_rounds_folded(ring):
    assert ring.text("/run") == (
        "Ann:\n"
        "  Rounds 1–2, each time: There is a wall to the north. You see someone.\n"
        "  You carry a bow and 5 arrows.\n\n"
        "Bob:\n"
        "  Rounds 1–2, each time: There is a wall to the east. You see someone.\n"
        "  You carry a bow and 5 arrows.\n\n"
        "Waiting for: Bob.\n"
        "Ready: Ann."
    )


def test_a_read_back_and_its_reports_share_one_spoiler(tmp_path):
    referee = Referee(tmp_path, corridor("treasure", "x   o"))
    referee.play("/join Аня")
    assert referee.text("аня: з", "ru", Style.BBCODE) == (
        "[spoiler=Аня]\n"
        "Приказ принят: на запад.\n"
        "На западе стена. Стены: север, юг и запад.\n"
        "Жизней: 5, бомб: 3, лестниц: 1, ходов: 0.\n"
        "[/spoiler]"
    )


def test_players_text_opens_and_closes_no_tag(tmp_path):
    monster = 'cells = [ { at = "B1", name = "[/spoiler][/code][b]" } ]'
    referee = Referee(tmp_path, corridor("treasure", "x   m   o", monster))
    name = '"][/spoiler][url=x]'
    lines = [
        f"{name}: e",
        f"{name}: stop [on wall",
        f"/log {name}",
        "/who",
        "/state",
        "/undo",
        "/end",
        "/reveal",
    ]
    *posts, reveal = (referee.text(line, style=Style.BBCODE) for line in lines)
    for post in posts:
        outside = re.sub(r'(?ms)^\[spoiler=[^][\n"]+\]\n[^][]*^\[/spoiler\]$', "", post)
        assert not set("[]") & set(outside), post
    assert "Its name is ［/spoiler］" in posts[0]
    assert reveal.count("[/code]") == 1


def test_the_state_draws_everyone_and_is_marked_as_the_referees(ring):
    lines = ring.text("/state").splitlines()
    assert all(line.startswith("#") for line in lines)
    assert re.search(r"\| 1 +2 +Ra +N +o \|", lines[2])
    assert lines[-5:] == [
        "# After round 0:",
        "# 1. Ann: A1, north ↑, east →, 5 arrows.",
        "# 2. Bob: B1, north →, east ↑, 5 arrows.",
        "# Nazgul: D1, heading ←.",
        "# On the ground: C1 (2 arrows, true ring).",
    ]


def test_the_state_says_what_a_walker_has_changed(tmp_path):
    referee = Referee(tmp_path, corridor("treasure", "x | c   m   o"))
    referee.play("Ann: bomb e, e, bomb e")
    assert referee.text("/state").endswith("# Ann: walls blown up at A1→; destroyed C1; spent B1.")


def test_the_log_keeps_the_cause_of_death_out_of_the_players_block(ring):
    assert "nazgul" not in ring.text("/round 8")
    block, note = ring.text("/log Bob 8").split("\n\n")
    assert "You died" in block
    assert "nazgul" not in block
    assert note == "# Round 8. Bob died at B1: caught by a nazgul."


def test_the_players_are_told_the_options(ring):
    assert ring.text("/hash").endswith("Nazguls move once in 4 rounds.")
    assert re.fullmatch("[^#].* Players start with 2 arrows.", ring.text("/set arrows 2"))


@pytest.mark.parametrize("line", ["Ann: 2 east", "/round 3", "/run", "/set bear_can_end true", "/sleep Bob"])
def test_undo_says_what_it_took_back(ring, line):
    ring.play(line)
    assert ring.text("/undo") == f"# Taken back: {line}"


def test_help_lists_every_command_and_its_examples_are_orders(ring):
    assert set(re.findall(r"/(\w+)", ring.text("/help"))) == COMMANDS.keys() - {"help", "start"}
    assert set(re.findall(r"/(\w+)", ring.text("/help", "ru"))) == {*COMMANDS, *COMMANDS.values()} - {
        "help",
        "помощь",
        "start",
        "старт",
    }
    for language in LANGUAGES:
        examples = re.findall("[“«](.+?)[”»]", ring.text("/help", language))
        assert len(ring.play(*(f"Ann: {example}" for example in examples))) == 6
