"""Handing in a labyrinth for a duel: a map file, or one that the server makes."""

from labirint.errors import LabirintError
from labirint.hosting.labyrinths import lock_labyrinth
from labirint.maps import decode_map
from labirint.maps.limits import check_size
from labirint.table import Mode
from labirint.telegram import failures
from labirint.telegram.chat import Follow
from labirint.telegram.talk import Talk
from labirint.text import say


async def generate(talk: Talk, game_id: str) -> None:
    talk.is_spent = True
    talk.spend("games")
    await _lock(talk, talk.follow(game_id), None)


async def take_file(talk: Talk) -> None:
    file, follow = talk.update.file, talk.chat.current
    assert file
    if follow is None or (await talk.game(follow)).table.setup.mode is not Mode.DUEL:
        raise LabirintError("telegram-file-unwanted")
    check_size(file.size)
    talk.spend("games")
    try:
        content = await talk.office.api.download(file)
    except failures.ApiError:
        raise LabirintError("telegram-file-lost") from None
    await _lock(talk, follow, await talk.hosting.work(decode_map, content))


async def _lock(talk: Talk, follow: Follow, text: str | None) -> None:
    assert follow.seat is not None
    name = (await talk.game(follow)).table.seats[follow.seat].name
    await lock_labyrinth(talk.hosting, follow.game_id, name, text)
    talk.chat.switch_to(follow)
    has_started = (await talk.game(follow)).table.has_started
    talk.chat.write_about(follow, [say(talk.language, "telegram-locked" if has_started else "game-locked")])
