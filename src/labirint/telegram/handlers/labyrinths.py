"""Handing in a labyrinth for a duel: a map file, or one that the server makes."""

from labirint.errors import LabirintError
from labirint.hosting.labyrinths import lock_labyrinth
from labirint.maps import decode_map
from labirint.maps.limits import check_size
from labirint.table import Mode
from labirint.telegram import api_errors
from labirint.telegram.chat import Follow
from labirint.telegram.handlers.request import Request
from labirint.text import say


async def generate(request: Request, game_id: str) -> None:
    request.is_spent = True
    request.spend("games")
    await _lock(request, request.follow(game_id), None)


async def take_file(request: Request) -> None:
    file, follow = request.update.file, request.chat.current
    assert file
    if follow is None or (await request.game(follow)).table.setup.mode is not Mode.DUEL:
        raise LabirintError("telegram-file-unwanted")
    check_size(file.size)
    request.spend("games")
    try:
        content = await request.context.api.download(file)
    except api_errors.ApiError:
        raise LabirintError("telegram-file-lost") from None
    await _lock(request, follow, await request.hosting.work(decode_map, content))


async def _lock(request: Request, follow: Follow, text: str | None) -> None:
    assert follow.seat is not None
    name = (await request.game(follow)).table.seats[follow.seat].name
    await lock_labyrinth(request.hosting, follow.game_id, name, text)
    request.chat.switch_to(follow)
    has_started = (await request.game(follow)).table.has_started
    request.chat.write_about(
        follow, [say(request.language, "telegram-locked" if has_started else "game-locked")]
    )
