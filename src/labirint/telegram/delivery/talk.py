"""What the others at a table have said since a chat last heard."""

from labirint.hosting import talk
from labirint.hosting.hosting import Hosting
from labirint.telegram.chat import Follow
from labirint.text import say

_MOST_AT_ONCE = 20


async def unheard_talk(hosting: Hosting, language: str, follow: Follow) -> list[str]:
    """A message takes one line, so that no part of it can pass for a report."""
    page = await talk.read(hosting, follow.game_id, -_MOST_AT_ONCE)
    after, follow.messages = follow.messages, page.talk.last_seq
    return [
        f"💬 {said['name'] or say(language, 'talk-organiser')}: {' '.join(said['text'].split())}"
        for said in page.messages
        if follow.hears_talk and said["seq"] > after and said["seat"] not in {follow.seat, *page.talk.muted}
    ]
