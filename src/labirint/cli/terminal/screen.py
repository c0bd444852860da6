"""The full screen: the notebook on the left, the latest reports on the right, and the order box below."""

from asyncio import get_running_loop
from collections.abc import Callable, Sequence
from itertools import islice

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    Dimension,
    FormattedTextControl,
    HSplit,
    Layout,
    UIContent,
    UIControl,
    VSplit,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.styles import Style

from labirint.cli.terminal import wording
from labirint.cli.terminal.keys import key_bindings
from labirint.cli.terminal.pages import Styled, packed, wrapped
from labirint.cli.terminal.session import Session
from labirint.cli.terminal.solo import SoloGame
from labirint.render.notebook import notebook_text
from labirint.text import say

# Only the terminal's own colours, which suit its light or dark background.
_STYLE = Style.from_dict(
    {
        "bar": "reverse",
        "faint": "ansibrightblack",
        "reading": "ansigreen",
        "warning": "ansired bold",
        "you": "ansigreen bold reverse",
    }
)
_SIGN_STYLES = {
    "@": "class:you",
    **dict.fromkeys(".:", "class:faint"),
    **dict.fromkeys("mp*!†v≠", "ansired bold"),
    **dict.fromkeys("≈~", "ansiblue bold"),
    **dict.fromkeys("ctrbad$o", "ansimagenta bold"),
}
_MOST_LEGEND_LINES = 4
_STEPS_DRAWN_SINGLY = 12
_SECONDS_A_STEP = 0.04


class _Pane(UIControl):
    """Lines that are made for the room that the window has."""

    def __init__(self, draw: Callable[[int, int], Sequence[StyleAndTextTuples]]) -> None:
        self._draw = draw

    def create_content(self, width: int, height: int) -> UIContent:
        lines = self._draw(width, height)
        return UIContent(get_line=lines.__getitem__, line_count=len(lines))


def screen_for(session: Session) -> Application[None]:
    reading = Condition(lambda: session.page is not None)
    closed = reading | Condition(lambda: session.game.table.over)

    def forget_warning(_: Buffer) -> None:
        if box.text:
            session.dismiss()

    box = Buffer(multiline=False, read_only=closed, on_text_changed=forget_warning)
    prompt = BeforeInput(say(session.language, "play-prompt") + " ", style="bold")
    box_window = Window(BufferControl(box, [prompt]), height=1, always_hide_cursor=closed)
    hint = FormattedTextControl(lambda: [session.hint(box.text)])
    game = VSplit(
        [
            Window(_Pane(lambda *room: _notebook(session, *room)), width=Dimension(weight=5)),
            Window(char="│", width=1, style="class:faint"),
            Window(_Pane(lambda *room: _plain(_reports(session, *room))), width=Dimension(weight=4, max=70)),
        ],
        padding=1,
    )
    page = Window(_Pane(lambda *room: _plain(session.page.visible(*room) if session.page else [])))
    rows = [
        Window(FormattedTextControl(lambda: " " + _title(session)), height=1, style="class:bar"),
        ConditionalContainer(game, ~reading),
        ConditionalContainer(page, reading),
        ConditionalContainer(
            HSplit(
                [Window(hint, wrap_lines=True, height=Dimension(max=4), dont_extend_height=True), box_window]
            ),
            ~closed,
        ),
        Window(FormattedTextControl(lambda: " " + _keys(session)), height=1, style="class:bar"),
    ]
    layout = Layout(HSplit(rows), focused_element=box_window)
    screen: Application[None] = Application(
        layout, _STYLE, key_bindings=key_bindings(session, box), full_screen=True
    )
    # How long Escape waits to see whether it begins an arrow key.
    screen.ttimeoutlen = 0.1
    _draw_step_by_step(screen, session.game)
    return screen


def _draw_step_by_step(screen: Application[None], game: SoloGame) -> None:
    """A walk is drawn a step at a time, a long one in strides, and a key draws the rest at once."""

    def draw_a_stride(_: object) -> None:
        game.draw(1 + game.undrawn // _STEPS_DRAWN_SINGLY)
        if game.undrawn:
            get_running_loop().call_later(_SECONDS_A_STEP, screen.invalidate)

    screen.before_render += draw_a_stride
    screen.key_processor.before_key_press += lambda _: game.draw()


def _plain(lines: Sequence[Styled]) -> list[StyleAndTextTuples]:
    return [[line] for line in lines]


def _coloured(line: str) -> StyleAndTextTuples:
    return [(_SIGN_STYLES.get(sign, ""), sign) for sign in line]


def _title(session: Session) -> str:
    return session.page.title if session.page else wording.status(session.language, session.game)


def _keys(session: Session) -> str:
    if session.game.table.over:
        return say(session.language, "play-keys-last-page" if session.page else "play-keys-over")
    return say(session.language, "play-keys-page" if session.page else f"play-keys-{session.game.kind.name}")


def _notebook(session: Session, width: int, height: int) -> list[StyleAndTextTuples]:
    language, notebook = session.language, session.game.notebook
    scrap, count = notebook.leaves()[session.scrap], len(notebook.scraps)
    began = say(language, f"notebook-began-{scrap.began}")
    heading = [say(language, "play-scrap", number=scrap.number + 1, count=count, began=began)] * (count > 1)
    legend = packed(wording.legend(language, session.game, session.scrap), width)[:_MOST_LEGEND_LINES]
    room = height - len(heading) - len(legend)
    drawing = notebook_text(notebook, width, room, scrap).splitlines()
    margin = " " * ((width - max(map(len, drawing))) // 2)
    above = (room - len(drawing)) // 2
    drawing = [*[""] * above, *drawing, *[""] * (room - len(drawing) - above)]
    return [
        *_plain([("bold", line) for line in heading]),
        *(_coloured(margin + line) for line in drawing),
        *_plain([("class:faint", line) for line in legend]),
    ]


def _reports(session: Session, width: int, height: int) -> list[Styled]:
    earlier = [("class:faint", entry) for entry in islice(reversed(session.earlier), height)][::-1]
    latest = [("", entry) for entry in session.latest[-height:]]
    return wrapped([*earlier, *latest], width, hanging=True)[-height:]
