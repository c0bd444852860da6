"""The orders in the `.orders` files beside this one.

A meaning is a row of: `N` a move, `sN:aS:E` a shot, a blow (`a-` for none) and a move, `bN` a bomb, `wait`,
`throw`, `drop:2:axe`, any of them with `*3`; `+wall` and `-death` for stops; `append`, `cancel`, `resign` and
`explore=50`. `! words` is a refusal that quotes those words.
"""

from pathlib import Path

import pytest

from labirint.errors import OrderError
from labirint.games.catalogue import GAMES
from labirint.orders import read_order
from labirint.text import LANGUAGES, explain


def wordings(refused):
    for path in sorted(Path(__file__).parent.glob("*.orders")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.strip("[]") in GAMES:
                game = GAMES[line.strip("[]")]
            elif not line.startswith("#"):
                text, meaning = line.rsplit(" => ", 1)
                if meaning.startswith("! ") == refused:
                    typed = text.replace("\\n", "\n").replace("\\r", "\r")
                    yield pytest.param(game, typed, meaning.removeprefix("! "), id=f"{game.name}: {text}")


def step_of(word):
    if word in ("wait", "throw"):
        return {word: True}
    if word.startswith("drop:"):
        things = {}
        for thing in word.split(":")[1:]:
            is_arrows = thing not in ("axe", "ring")
            things |= {"arrows": int(thing) if thing.isdigit() else thing} if is_arrows else {thing: True}
        return {"drop": things}
    names = {"": "move", "s": "shoot", "a": "axe", "b": "bomb"}
    return {names[part[:-1]]: part[-1] != "-" and part[-1] for part in word.split(":")}


def order_of(meaning):
    order = {}
    for word in meaning.split():
        if word[0] in "+-":
            order.setdefault("stops", {})[word[1:]] = word[0] == "+"
        elif word in ("append", "cancel", "resign"):
            order[word] = True
        elif word.startswith("explore="):
            order["explore"] = int(word.removeprefix("explore="))
        else:
            step, _, times = word.partition("*")
            order.setdefault("steps", []).extend([step_of(step)] * int(times or 1))
    return order


@pytest.mark.parametrize(("game", "text", "meaning"), list(wordings(refused=False)))
def test_an_order_means_what_it_says(game, text, meaning):
    assert read_order(text, game).to_json() == order_of(meaning)


@pytest.mark.parametrize(("game", "text", "quoted"), list(wordings(refused=True)))
def test_an_unclear_order_is_refused_with_the_words_at_fault(game, text, quoted):
    with pytest.raises(OrderError) as refusal:
        read_order(text, game)
    for language in LANGUAGES:
        assert quoted in explain(language, refusal.value)
    assert quoted in refusal.value.arguments["word"]
