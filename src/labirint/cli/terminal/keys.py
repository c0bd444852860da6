"""The keys of the full screen. Arrows walk while the order box is empty, and move its cursor otherwise."""

from collections.abc import Callable
from functools import partial

from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Always, Condition, Filter
from prompt_toolkit.key_binding import KeyBindings

from labirint.board import Direction, E, N, S, W
from labirint.cli.terminal.requests import Request
from labirint.cli.terminal.session import Session

_ARROWS = {"up": N, "right": E, "down": S, "left": W}


def key_bindings(session: Session, box: Buffer) -> KeyBindings:
    bindings = KeyBindings()
    reading = Condition(lambda: session.page is not None)
    over = Condition(lambda: session.game.table.over)
    ordering = ~reading & ~over
    walking = ordering & Condition(lambda: not box.text)
    mending = Condition(lambda: bool(session.refusal and session.refusal.suggestion))

    def bind(keys: str, when: Filter, action: Callable[[], object]) -> None:
        def handle(_: object) -> None:
            action()

        for key in keys.split():
            bindings.add(key, filter=when, eager=True)(handle)

    def scroll(direction: Direction, *, by_screen: bool = False) -> None:
        assert session.page
        session.page.scroll(direction, get_app().output.get_size().rows - 4 if by_screen else 2)

    def send() -> None:
        if session.enter(box.text):
            box.reset(append_to_history=True)
        elif session.refusal and session.refusal.end is not None:
            box.cursor_position = session.refusal.end

    def mend() -> None:
        assert session.refusal
        box.document = Document(session.refusal.suggestion or "")

    def clear() -> None:
        box.reset()
        session.dismiss()

    for key, direction in _ARROWS.items():
        bind(key, walking, partial(session.move, direction))
        bind(f"s-{key}", walking, partial(session.run, direction))
        bind(f"c-{key}", walking, partial(session.attack, direction))
        bind(key, reading, partial(scroll, direction))
    bind("space", walking, session.wait)
    bind("enter c-j", ordering & ~walking, send)
    bind("enter c-j", walking, session.dismiss)
    bind("escape", ordering, clear)
    bind("?", walking, partial(session.ask, Request.HELP))
    bind("f1", ~over, partial(session.ask, Request.HELP))
    bind("f2", ~over, partial(session.ask, Request.RULES))
    bind("f3", walking, session.arm)
    bind("f4", walking, partial(session.ask, Request.UNTRIED))
    bind("tab", mending, mend)
    bind("tab", ~reading & ~mending, partial(session.leaf, -1))
    bind("s-tab", ~reading, partial(session.leaf, 1))
    bind("pageup", ~reading, session.show_reports)
    bind("pageup", reading, partial(scroll, N, by_screen=True))
    bind("pagedown space", reading, partial(scroll, S, by_screen=True))
    bind("escape", reading, session.dismiss)
    bind("enter c-j q", reading & ~over, session.dismiss)
    bind("enter c-j", over & ~reading, lambda: session.show_true_map(get_app().output.get_size().columns))
    bind("enter c-j q", over & reading, lambda: get_app().exit())
    bind("c-c c-d", Always(), lambda: get_app().exit())
    return bindings
