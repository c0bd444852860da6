"""News of what is no part of a game's state. The newsroom takes a room's id, or a talk's, as a game's."""

from contextlib import suppress

from labirint.hosting.hosting import Hosting
from labirint.hosting.news import News
from labirint.store.channels import tell_other_servers
from labirint.store.database import UnavailableError

_TALK = "talk "


def talk_channel(place_id: str) -> str:
    return _TALK + place_id


def room_channel(room_id: str) -> str:
    """Of changes to the room itself. Its id alone wakes its streams, for talk too."""
    return f"room {room_id}"


def place_talked_in(news: News) -> str | None:
    """For a listener: the game or the room, if this is news of its talk."""
    return news.game_id.removeprefix(_TALK) if news.game_id.startswith(_TALK) else None


async def announce(hosting: Hosting, *channels: str) -> None:
    """On every server. The change is on disk by now, so a failure to tell of it is not the asker's."""
    for channel in channels:
        hosting.news.publish(News(channel))
    if hosting.database.is_shared:
        with suppress(UnavailableError):
            await hosting.query(tell_other_servers, channels)
