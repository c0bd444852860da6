import json

import pytest

from labirint.cli.terminal.lines import play_by_lines
from labirint.cli.terminal.solo import SoloGame
from labirint.dice import seed_from
from labirint.errors import GameError
from labirint.review import review_of
from labirint.table import Labyrinth, Mode, Pace, Setup, commands, open_table, restore_table
from labirint.table.views import public_view, seat_view
from labirint.text import say

MAP = """format = 1
game = "terra"
grid = '''
+---+---+---+---+
                |
+   +   +   +   +
|               |
+---+---+---+---+
'''
things = [ { at = "D2", treasures = ["true"] }, { at = "C2", treasures = ["false"] } ]
"""


class Party:
    """Everything that the table gives out is kept, and the table is stored and opened after each command."""

    def __init__(self, starts, text=MAP, mode=Mode.GROUP):
        pace = Pace(start_players=len(starts), round_deadline_s=30)
        self.setup = Setup("terra", mode, Labyrinth.of(text, seed_from(1)), open_log=True, pace=pace)
        self.table, self.outcomes = open_table(self.setup), []
        for name in starts:
            self.apply(commands.Join(name))
        for name, cell in starts.items():
            self.order(name, f"start {cell}")

    def apply(self, command, at=0):
        self.outcomes.append(self.table.apply(command, at))
        self.table = restore_table(self.setup, json.loads(json.dumps(self.table.parts())))

    def order(self, name, text, at=0):
        self.apply(commands.GiveOrder(name, self.table.read_order(None, text)), at)

    def you(self, name):
        return seat_view(self.table, self.table.seat_named(name))

    def known_to(self, name):
        reports = [one.report for outcome in self.outcomes for one in outcome.reports if one.name == name]
        rest = [(outcome.notices, outcome.changed) for outcome in self.outcomes]
        return reports, rest, public_view(self.table) | {"labyrinths": None}, self.you(name)


def test_a_seat_learns_neither_anothers_start_nor_which_treasure_is_true():
    swapped = MAP.replace("true", "TRUE").replace("false", "true").replace("TRUE", "false")
    parties = [Party({"Ann": "A1", "Bob": "D2"}), Party({"Ann": "B1", "Bob": "D2"}, swapped)]
    for party in parties:
        party.order("Ann", "north")
        party.order("Bob", "west")
    assert parties[0].known_to("Bob") == parties[1].known_to("Bob")
    assert [party.known_to("Ann")[0][0].briefing["start"] for party in parties] == ["A1", "B1"]


@pytest.mark.parametrize("shots", ["shoot east", "shoot east, north"])
def test_nothing_tells_who_was_hit_before_their_turn(shots):
    parties = [
        Party({"Ann": "A1", "Bob": "A2", "Cat": cat, "Dan": dan}) for cat, dan in (("C1", "B2"), ("B2", "C1"))
    ]
    for party in parties:
        party.order("Cat", "north")
        party.order("Ann", shots)
        party.order("Dan", "east")
    assert parties[0].known_to("Bob") == parties[1].known_to("Bob")
    for name in ("Cat", "Dan"):
        assert parties[0].you(name) | {"start": 0} == parties[1].you(name) | {"start": 0}
    hit = parties[0]
    hit.order("Bob", "wait")
    assert (hit.you("Cat")["program"], hit.you("Cat")["may_name"]) == ([], "new_cell")


def test_missed_deadlines_are_waits_and_then_sleep_and_nothing_is_played_while_all_sleep():
    party = Party({"Ann": "D2", "Bob": "A1"})
    party.order("Bob", "west", at=10)
    for due in (30, 60, 90, 120):
        assert party.table.due_at() == due
        party.apply(commands.Tick(), due)
    state = party.table.referee_view()
    assert state["players"]["Bob"]["outside"] is None
    assert state["floor"]["D2"]["treasures"] == ["true"]
    assert [seat.asleep for seat in party.table.seats] == [True, True]
    assert party.table.due_at() is None
    party.order("Ann", "north", at=500)
    assert (party.you("Ann")["my_turn"], party.table.due_at()) == (True, 530)


def test_a_pause_is_added_to_the_deadline():
    party = Party({"Ann": "A1", "Bob": "B1"})
    party.apply(commands.Pause(), 10)
    party.apply(commands.Pause(paused=False), 100)
    assert party.table.due_at() == 120


def test_it_takes_two_to_start_and_six_at_most():
    party = Party({"Ann": "A1"})
    with pytest.raises(GameError, match="table-too-few"):
        party.apply(commands.Start())
    full = Party(dict.fromkeys("ABCDEF", "A1"), mode=Mode.DESK)
    with pytest.raises(GameError, match="table-full"):
        full.apply(commands.Join("G"))


def test_whoever_plays_alone_is_given_a_rival_and_a_stand_in_moves_in_turn():
    party = Party({"Ann": "A1"}, mode=Mode.SOLO)
    assert [seat.bot for seat in party.table.seats] == [None, "medium"]
    assert party.table.bots_to_move() == []
    party.order("Ann", "east")
    assert party.table.bots_to_move() == party.table.seats[1:]


@pytest.mark.parametrize(
    ("turns", "reason"), [(["west", "wait", "wait"], "lost"), (["wait", "shoot w"] * 2, "killed")]
)
def test_whoever_is_out_is_told_why_while_the_game_goes_on(turns, reason):
    party = Party({"Ann": "A1", "Bob": "B1", "Cat": "A2"})
    for name, turn in zip(["Ann", "Bob"] * 2, turns, strict=False):
        party.order("Cat", "wait")
        party.order(name, turn)
    assert (party.table.over, party.you("Ann")["reason"]) == (False, reason)
    assert say("en", f"game-verdict-{reason}") != say("ru", f"game-verdict-{reason}")


def test_the_review_counts_only_the_seats_own_turns():
    party = Party({"Ann": "A1", "Bob": "B1"})
    for name in ("Ann", "Bob") * 3:
        party.order(name, "north")
    review = review_of("terra", party.table.game.options, party.known_to("Ann")[0])
    assert review.verdict[0].arguments == {"turns": 3, "wasted": 2}
    assert [moment["round"] for moment in review.to_json("ru")["moments"]] == [2, 3]


def test_the_terminal_seats_a_rival_and_draws_the_sheet_with_the_player_on_it(capsys):
    game = SoloGame(Labyrinth.of(MAP, seed_from(1)), "Ann", [], "weak")
    play_by_lines("en", game, ["start B1", "north", "map"])
    assert "Ann: goes north — a wall." in (shown := capsys.readouterr().out)
    assert "at B1" in shown
    assert "+ . +---+" in shown
