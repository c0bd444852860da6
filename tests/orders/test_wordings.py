"""The orders in the `.orders` files beside this one.

A meaning is a row of: `N` a move, `sN:aS:E` a shot, a blow (`a-` for none) and a move, `bN` a bomb, `wait`,
`throw`, `drop:2:axe`, any of them with `*3`; `+wall` and `-death` for stops; `append`, `cancel`, `resign` and
`explore=50`; `fE` a corridor, `until:wall( N )` and `if:wall( E | W )`. `! words` is a refusal that quotes
those words. A heading names the game, and perhaps the last move: `[ring after E]`, `[ring after bump E]`.
"""

import json
import re
from pathlib import Path

import pytest

from labirint.errors import OrderError
from labirint.games.steps import read_step
from labirint.orders import LastMove, read_order, write_order
from labirint.text import LANGUAGES, explain
from labirint.text.orders import describe_order


def wordings(refused):
    for path in sorted(Path(__file__).parent.glob("*.orders")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if heading := re.fullmatch(r"\[(\w+)(?: after (bump )?(.))?\]", line):
                game = heading[1]
                last = heading[3] and LastMove(read_step({"move": heading[3]}), bumped=bool(heading[2]))
            elif not line.startswith("# "):
                text, meaning = line.rsplit(" => ", 1)
                if meaning.startswith("!") == refused:
                    typed = text.replace("\\n", "\n").replace("\\r", "\r")
                    yield pytest.param(game, last, typed, meaning.lstrip("! "), id=f"{game}: {text}")


def step_of(word):
    if word in ("wait", "throw"):
        return {word: True}
    if word.startswith("drop:"):
        things = {}
        for thing in word.split(":")[1:]:
            is_arrows = thing not in ("axe", "ring")
            things |= {"arrows": int(thing) if thing.isdigit() else thing} if is_arrows else {thing: True}
        return {"drop": things}
    names = {"": "move", "s": "shoot", "a": "axe", "b": "bomb", "f": "follow"}
    return {names[part[:-1]]: part[-1] != "-" and part[-1] for part in word.split(":")}


def order_of(meaning):
    order = {"steps": []}
    lists = [order["steps"]]
    for word in meaning.split():
        if word.endswith("("):
            kind, condition = word[:-1].split(":")
            inside = []
            lists[-1].append({kind: condition, "do" if kind == "until" else "then": inside})
            lists.append(inside)
        elif word == "|":
            lists[-1] = lists[-2][-1]["else"] = []
        elif word == ")":
            lists.pop()
        elif word[0] in "+-":
            order.setdefault("stops", {})[word[1:]] = word[0] == "+"
        elif word in ("append", "cancel", "resign"):
            order[word] = True
        elif word.startswith("explore="):
            order["explore"] = int(word.removeprefix("explore="))
        else:
            step, _, times = word.partition("*")
            lists[-1].extend([step_of(step)] * int(times or 1))
    return {name: part for name, part in order.items() if part}


@pytest.mark.parametrize(("game", "last", "text", "meaning"), list(wordings(refused=False)))
def test_an_order_means_what_it_says(game, last, text, meaning):
    order = read_order(text, game, last)
    assert order.to_json() == order_of(meaning)
    for language in LANGUAGES:
        assert read_order(describe_order(language, order), game).steps == order.steps
        assert not order.steps or read_order(write_order(order.steps, language), game).steps == order.steps


@pytest.mark.parametrize(("game", "last", "text", "quoted"), list(wordings(refused=True)))
def test_an_unclear_order_is_refused_with_the_words_at_fault(game, last, text, quoted):
    with pytest.raises(OrderError) as refusal:
        read_order(text, game, last)
    for language in LANGUAGES:
        assert quoted in explain(language, refusal.value)
    assert quoted in refusal.value.arguments.get("word", "")
    assert 0 <= refusal.value.start < refusal.value.end <= len(text)
    assert quoted in text[refusal.value.start : refusal.value.end]


SPOKEN = (Path(__file__).parents[1] / "cases" / "orders.spoken.jsonl").read_text(encoding="utf-8")


@pytest.mark.parametrize("case", [*map(json.loads, SPOKEN.splitlines())], ids=lambda case: case["text"])
def test_a_spoken_case(case):
    try:
        accepted = [step.to_json() for step in read_order(case["text"], case["game"]).steps]
    except OrderError:
        accepted = None
    assert accepted == case["accepted"]
