"""Handing in a labyrinth for a duel: a map in a file or a message, or one that the server makes."""

import re

from labirint.errors import LabirintError
from labirint.hosting.labyrinths import lock_labyrinth
from labirint.maps import decode_map
from labirint.maps.limits import check_size
from labirint.table import Mode
from labirint.telegram import api_errors
from labirint.telegram.chat import Follow
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages import buttons
from labirint.text import say

_MAP_KEY = re.compile(r"^\W*grid\s*=", re.IGNORECASE | re.MULTILINE)
_DRAWN_WALL = re.compile(r"[+o][-—–]{2,}[+o]|[─━]{2}|#{5}")


async def ask_to_generate(request: Request, game_id: str) -> None:
    follow, language = request.follow(game_id), request.language
    await _require_unlocked(request, follow)
    row = [buttons.action(language, name, game_id) for name in ("lock", "draw")]
    request.chat.write_about(follow, [say(language, "telegram-confirm-generate")], buttons=[row])


async def generate(request: Request, game_id: str) -> None:
    request.is_spent = True
    request.spend("games")
    await _lock(request, request.follow(game_id), None)


async def keep_drawing(request: Request, game_id: str) -> None:
    request.is_spent = True
    await _require_unlocked(request, request.follow(game_id))
    request.reply("telegram-taken-back")


async def _require_unlocked(request: Request, follow: Follow) -> None:
    assert follow.seat is not None
    table = (await request.game(follow)).table
    if table.over:
        raise LabirintError("table-over")
    if follow.mode != Mode.DUEL or table.labyrinths[follow.seat]:
        raise LabirintError("table-already-locked")


def is_map(text: str) -> bool:
    """No order looks like this, and a map with a fault in it still does."""
    return bool(_MAP_KEY.search(text) or _DRAWN_WALL.search(text))


def _current_duel(request: Request) -> Follow:
    follow = request.chat.current
    if follow is None or follow.mode != Mode.DUEL:
        raise LabirintError("telegram-file-unwanted")
    return follow


async def take_text(request: Request) -> None:
    follow = _current_duel(request)
    request.spend("games")
    await _lock(request, follow, request.update.text)


async def take_file(request: Request) -> None:
    file, follow = request.update.file, _current_duel(request)
    assert file
    check_size(file.size)
    request.spend("games")
    try:
        content = await request.context.api.download(file)
    except api_errors.ApiError:
        raise LabirintError("telegram-file-lost") from None
    await _lock(request, follow, await request.hosting.play.run(decode_map, content))


async def _lock(request: Request, follow: Follow, text: str | None) -> None:
    assert follow.seat is not None
    name = (await request.game(follow)).table.seats[follow.seat].name
    await lock_labyrinth(request.hosting, follow.game_id, name, text)
    request.chat.switch_to(follow)
    request.chat.memory.editable = None
    has_started = (await request.game(follow)).table.has_started
    request.chat.write_about(
        follow, [say(request.language, "telegram-locked" if has_started else "game-locked")]
    )
