"""Whole games at the desk, and sample orders.

A `.cases` file is named after its game. A case is `=== title`, a map with no `format` or `game`, `---`, and
lines for the desk among checks:

    = Ann: passed, found(arrows=2)    Ann's next report; a closing `...` allows more events
    = Ann: none                       Ann has no unread report
    ? players.Ann.at "B1"             a value in the state
    !                                 the line above was refused
"""

import json
import re
from collections import defaultdict, deque
from pathlib import Path

import pytest

from tests.support.desks import Referee, corridor

HERE = Path(__file__).parent
ROOMS = {"ring": corridor("ring", "     "), "treasure": corridor("treasure", "x   o")}
ORDERS = [json.loads(line) for line in (HERE / "orders.jsonl").read_text(encoding="utf-8").splitlines()]


def cases():
    for path in sorted(HERE.glob("*.cases")):
        for case in f"\n{path.read_text(encoding='utf-8')}".split("\n=== ")[1:]:
            title, _, body = case.partition("\n")
            drawing, _, script = body.partition("\n---\n")
            game = path.name.partition(".")[0]
            map_text = f'format = 1\ngame = "{game}"\n{drawing}'
            yield pytest.param(map_text, [line for line in script.splitlines() if line], id=title)


def spelt(value):
    return value if isinstance(value, str) else json.dumps(value)


def check_report(unread, wanted):
    if wanted == "none":
        assert not unread
        return
    events = unread.popleft()["events"]
    expected = [part.rstrip(")").partition("(") for part in wanted.split(", ") if part != "..."]
    if wanted.endswith("..."):
        events = events[: len(expected)]
    assert [event["type"] for event in events] == [kind for kind, _, _ in expected]
    for event, (_, _, fields) in zip(events, expected, strict=True):
        wanted_fields = dict(field.split("=") for field in fields.split())
        assert {name: spelt(event.get(name)) for name in wanted_fields} == wanted_fields


def check_state(state, path, wanted):
    for key in path.split("."):
        state = state[int(key) if isinstance(state, list) else key]
    assert state == json.loads(wanted)


@pytest.mark.parametrize(("map_text", "script"), list(cases()))
def test_a_case(tmp_path, map_text, script):
    referee = Referee(tmp_path, map_text)
    unread = defaultdict(deque)
    for place, line in enumerate(script):
        if check := re.fullmatch("= (.+?): (.+)", line):
            check_report(unread[check[1]], check[2])
        elif check := re.fullmatch(r"\? (\S+) (.+)", line):
            check_state(referee.state, check[1], check[2])
        elif line != "!":
            answers = referee.json(line)
            assert ("error" in answers[0]) == (script[place + 1 : place + 2] == ["!"]), (line, answers)
            for report in (answer for answer in answers if "events" in answer):
                unread[report["player"]].append(report)


@pytest.mark.parametrize("order", ORDERS, ids=lambda order: order["text"])
def test_a_sample_order(tmp_path, order):
    answer = Referee(tmp_path, ROOMS[order["game"]]).json(f"Ann: {order['text']}")[0]
    assert answer.get("accepted") == order["accepted"]
    assert ("error" in answer) == (order["accepted"] is None)
