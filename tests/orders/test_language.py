import json
import random
import re
import tracemalloc
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from labirint.board import DIRECTIONS
from labirint.errors import OrderError
from labirint.games.catalogue import RING, TREASURE
from labirint.games.conditions import Follow, If, Until, count_steps
from labirint.games.program import MAX_STEPS, Order
from labirint.games.ring.steps import THROW, Drop
from labirint.games.steps import MOVES, WAIT, Move
from labirint.games.treasure.steps import BOMBS
from labirint.orders import MAX_CHARACTERS, LastMove, read_order, vocabulary, write_order
from labirint.orders.tokens import Kind
from labirint.text import LANGUAGES, explain
from labirint.text.orders import describe_order

seeded = settings(derandomize=True, deadline=None, max_examples=60)
ways = st.sampled_from(DIRECTIONS)
ring_steps = st.one_of(
    st.sampled_from([*MOVES, WAIT, THROW]),
    st.builds(Move, ways, st.none() | ways, st.sampled_from([None, False, *DIRECTIONS])),
    st.builds(Drop, st.integers(0, 125) | st.just("all"), st.booleans(), st.booleans()).filter(
        lambda drop: drop != Drop()
    ),
)


def with_conditions(plain, game):
    def around(inner):
        names, some = st.sampled_from(game.conditions), st.lists(inner, min_size=1, max_size=3).map(tuple)
        return st.builds(Until, names, some) | st.builds(If, names, some, st.just(()) | some)

    return st.recursive(plain, around, max_leaves=5)


STEPS = {
    "ring": with_conditions(ring_steps, RING),
    "treasure": with_conditions(st.sampled_from(MOVES + BOMBS) | st.builds(Follow, ways), TREASURE),
}


@st.composite
def orders(draw):
    game = draw(st.sampled_from([RING, TREASURE]))
    steps = STEPS[game.name]
    runs = draw(
        st.lists(
            st.tuples(st.lists(steps, min_size=1, max_size=3), st.integers(1, 3)), min_size=1, max_size=5
        )
    )
    stops = draw(st.dictionaries(st.sampled_from(list(game.stops.defaults)), st.booleans()))
    steps = tuple(step for loop, times in runs for step in loop * times)
    assume(count_steps(steps) <= MAX_STEPS)
    return game, Order(steps, stops=stops, left_out=tuple(draw(st.lists(st.text(min_size=1), max_size=2))))


def refusal_of(text, game=RING):
    with pytest.raises(OrderError) as refusal:
        read_order(text, game)
    return refusal.value


@seeded
@given(orders(), st.sampled_from(LANGUAGES))
def test_written_steps_read_back_the_same(order, language):
    game, order = order
    assert read_order(write_order(order.steps, language), game).steps == order.steps


@seeded
@given(orders(), st.sampled_from(LANGUAGES))
def test_a_read_back_can_be_sent_again(order, language):
    game, order = order
    assert read_order(describe_order(language, order, {"find": True}), game) == order


@seeded
@given(orders())
def test_an_order_survives_its_json(order):
    game, order = order
    assert Order.from_json(json.loads(json.dumps(order.to_json())), game) == order


PHRASES = re.split(
    "[|]",
    "north|e|2 south|на запад|ю|св|(|)|(|)|,|,|.|\n|and|потом|x2|until the wall|до находки|if wall|если найду"
    "|otherwise|иначе|back|туда же|ещё раз|shoot n|no axe|bomb e|wait|drop axe|follow it|по коридору"
    "|not west|привет|:)|@gm|Ход 3:|[quote]юг[/quote]|stop on find|стоп|+|drop 1000 arrows",
)


def outcome_of(text, game, last=None):
    """The order, or its refusal, whose place is checked."""
    try:
        return read_order(text, game, last)
    except OrderError as error:
        refusal = error
    assert 0 <= refusal.start <= refusal.end <= len(text), text
    return refusal


@pytest.mark.parametrize("game", [RING, TREASURE], ids=lambda game: game.name)
def test_whatever_is_accepted_reads_back_to_the_same_steps(game):
    chance = random.Random(13)
    accepted = Counter()
    for _ in range(2500):
        text = " ".join(chance.choices(PHRASES, k=chance.randint(1, 6)))
        order = outcome_of(text, game, LastMove(MOVES[1]))
        steps = order.steps if isinstance(order, Order) else ()
        accepted.update(type(step) for step in steps)
        for language in LANGUAGES if steps else ():
            for words in (write_order(steps, language), describe_order(language, order)):
                assert read_order(words, game).steps == steps, (text, words)
    assert min(accepted[Until], accepted[If]) > 10


ONE_WORD_OF_EACH_KIND = list({entry.kind: word for word, entry in vocabulary.ENTRIES.items()}.values())
pieces = st.one_of(
    st.sampled_from(ONE_WORD_OF_EACH_KIND),
    st.sampled_from(
        [*"nсв()[],.:/+-*\n→2", "north", "x3", "ссв", "да", "no", "axe", "shoot", "stop", "drop"]
    ),
    st.text(max_size=3),
)


@settings(seeded, max_examples=800)
@given(st.lists(pieces, max_size=8), st.sampled_from(["", " "]), st.sampled_from([RING, TREASURE]))
def test_any_text_is_an_order_of_the_game_or_a_refusal_in_words(words, glue, game):
    order = outcome_of(glue.join(words), game)
    if isinstance(order, OrderError):
        messages = [explain(language, order) for language in LANGUAGES]
    else:
        assert {type(step) for step in order.steps} <= {*game.steps, Until, If, Follow}
        assert order.stops.keys() <= game.stops.defaults.keys()
        messages = [describe_order(language, order) for language in LANGUAGES]
    assert all(message and message.isprintable() for message in messages)


def test_no_word_is_listed_with_two_meanings():
    meanings = {
        (form, kind, value)
        for listing, kind, value in vocabulary._listings()
        for form in vocabulary._forms(listing)
    }
    assert [form for form, count in Counter(form for form, _, _ in meanings).items() if count > 1] == []


def test_every_direction_word_is_a_move_by_itself():
    for word, kind, value in vocabulary.ENTRIES.values():
        if kind is Kind.WAY:
            assert read_order(word, RING).steps == (MOVES[value[0]],), word


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("nroth", "north"), ("esat", "east"), ("lft", "left"), ("shot0", None), ("севре", "север"),
     ("васток", "восток"), ("стреляб", "стреляю"), ("ctdth", "север"), ("тщкер", "north"), ("конём", None),
     ("blocked", None), ("nouth", None), ("свер", "север")],
)  # fmt: skip
def test_a_slip_gets_a_suggestion_only_when_one_is_near(typed, meant):
    assert refusal_of(typed).arguments.get("guess") == meant


@pytest.mark.parametrize(
    "text",
    [
        "10000n",
        "n" * MAX_STEPS,
        "n, " * MAX_STEPS,
        "(n x100) x100",
        "🏹↑🪓↓ →" * MAX_STEPS,
        "в низ " * MAX_STEPS,
    ],
    ids=lambda text: text[:12],
)
def test_the_longest_program_is_taken(text):
    assert len(read_order(text, RING).steps) == MAX_STEPS


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("10000n, e", "order-too-many-steps"),
        ("n" * (MAX_STEPS + 1), "order-too-many-steps"),
        ("n," * 50_000, "order-too-many-steps"),
        ("(wait x10000) drop axe", "order-too-many-steps"),
        ("9" * 50_000 + "n", "order-count-large"),
        ("(" * 11 + "n" + ")" * 11, "order-too-deep"),
        ("(" * 50_000, "order-too-deep"),
        ("n".ljust(MAX_CHARACTERS + 1), "order-too-long"),
        ("ж" * MAX_CHARACTERS, "order-unknown"),
    ],
    ids=lambda text: text[:20],
)
def test_an_order_past_a_limit_is_refused_in_a_few_words(text, code):
    error = refusal_of(text)
    assert error.code == code
    assert len(explain("en", error)) < 200


def test_the_limits_themselves_are_allowed():
    assert read_order("(" * 10 + "n" + ")" * 10, RING).steps == MOVES[:1]
    assert read_order("n".ljust(MAX_CHARACTERS), RING).steps == MOVES[:1]


@pytest.mark.parametrize(
    "text", ["(n x9999) x9999", "(" * 10 + "n" + ") x9999" * 10, "(9999n)" * 300], ids=len
)
def test_a_huge_program_is_never_expanded(text):
    tracemalloc.start()
    code = refusal_of(text).code
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert code == "order-too-many-steps"
    assert peak < 2_000_000


def test_a_quoted_word_cannot_drive_a_terminal():
    assert refusal_of("north \x1b[2J").arguments["word"] == "U+001B"
