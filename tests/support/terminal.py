"""Small maps for `labirint play`, and ways to play it without a terminal."""

import os
import subprocess
import sys

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from labirint.cli.terminal.screen import screen_for
from labirint.cli.terminal.session import Session
from labirint.cli.terminal.solo import SoloGame
from labirint.dice import seed_from
from labirint.table import Labyrinth

PLAY = [sys.executable, "-m", "labirint", "play"]
TREASURE = """format = 1
game = "treasure"
grid = '''
+---+---+---+---+
| x   c | *   o |
+   +---+---+   +
| >   >   ~     |
+---+---+---+---+
'''
"""
RING = """format = 1
game = "ring"
grid = '''
+---+---+---+---+
|             o |
+---+---+---+---+
'''
things = [ { at = "C1", rings = ["true"] } ]
starts = [ { at = "A1", compass = "EN" } ]
"""
TERRA = """format = 1
game = "terra"
grid = '''
+---+---+---+---+
                |
+   +   +   +   +
|               |
+---+---+---+---+
'''
things = [ { at = "D2", treasures = ["true"] } ]
"""
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
SHIFT_UP, SHIFT_RIGHT = "\x1b[1;2A", "\x1b[1;2C"
CTRL_UP = "\x1b[1;5A"
F3, F4 = "\x1bOR", "\x1bOS"
F1, F2, PAGE_UP, PAGE_DOWN = "\x1bOP", "\x1bOQ", "\x1b[5~", "\x1b[6~"
ENTER, ESCAPE, TAB, CTRL_C = "\r", "\x1b", "\t", "\x03"
_F12 = "\x1b[24~"


def solo(text, bots=()):
    return SoloGame(Labyrinth.of(text, seed_from(1)), "Player", list(bots), "weak")


def piped(*arguments, orders=b""):
    """The exit status, the output and the errors."""
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    done = subprocess.run(
        [*PLAY, *arguments], input=orders, capture_output=True, env=environment, timeout=120
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def screen_after(text, *keys, language="en", size=(80, 24)):
    """What the full screen shows after these keys, or None if they have closed it."""

    class Output(DummyOutput):
        def get_size(self):
            return Size(rows=size[1], columns=size[0])

    with create_pipe_input() as keyboard, create_app_session(keyboard, Output()):
        screen = screen_for(Session(language, solo(text)))

        def draw(_):
            """A person's keys come slowly enough for the screen to be drawn between them."""
            screen.render_counter += 1
            screen.renderer.render(screen, screen.layout)

        @screen.key_bindings.add("f12")
        def photograph(_):
            rows = screen.renderer.last_rendered_screen.data_buffer
            lines = ("".join(rows[y][x].char for x in range(size[0])).rstrip() for y in range(size[1]))
            screen.exit(result="\n".join(lines))

        screen.key_processor.before_key_press += draw
        keyboard.send_text("".join([*keys, _F12]))
        return screen.run()
