"""Messages and reactions at a table."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from labirint.errors import LabirintError
from labirint.games import Json
from labirint.hosting import talk
from labirint.hosting.talk import REACTIONS, Speaker, TalkMode
from labirint.web.answers import Done, gives
from labirint.web.answers.talk import Message, Messages
from labirint.web.bodies import Body, Key, Name, Word
from labirint.web.talk import Cursor, worded_message, worded_page
from labirint.web.visit import BEARER, Visit, Visiting

router = APIRouter(prefix="/api/games/{game_id}", tags=["talk"])


class NewMessage(Body):
    """Either `text` or the name of a `reaction`."""

    text: Annotated[str, Field(max_length=10 * talk.MAX_TEXT)] = ""
    reaction: Word | None = None
    key: Key | None = None


class NewRules(Body):
    mode: TalkMode | None = None
    mute: Name | None = None
    unmute: Name | None = None

    def muted(self) -> dict[str, bool]:
        changes = ((self.unmute, False), (self.mute, True))
        return {name: is_muted for name, is_muted in changes if name is not None}


async def send_as(visit: Visit, speaker: Speaker, body: NewMessage) -> Json:
    if body.reaction is not None and (body.text or body.reaction not in REACTIONS):
        raise LabirintError("talk-unknown-reaction", known=", ".join(REACTIONS))
    visit.site.limits.spend("messages", f"{speaker.place_id} {speaker.seat}")
    text = body.text if body.reaction is None else REACTIONS[body.reaction]
    return worded_message(visit.language, speaker, await talk.send(visit.hosting, speaker, text, body.key))


async def read_as(visit: Visit, speaker: Speaker, after: int) -> Json:
    return worded_page(visit.language, speaker, await talk.read(visit.hosting, speaker.place_id, after))


@router.post("/messages", status_code=201, openapi_extra=BEARER, responses=gives(Message, 201))
async def send_message(game_id: str, body: NewMessage, visit: Visiting) -> Json:
    """Say something to everybody at the table, from a seat or as the organiser."""
    return await send_as(visit, Speaker.at_table(await visit.access(game_id)), body)


@router.get("/messages", openapi_extra=BEARER, responses=gives(Messages))
async def messages(game_id: str, visit: Visiting, after: Cursor = 0) -> Json:
    """What has been said, oldest first, and in `talk` what the reader may say."""
    return await read_as(visit, Speaker.at_table(await visit.access(game_id)), after)


@router.put("/talk", openapi_extra=BEARER, responses=gives(Done))
async def set_talk(game_id: str, body: NewRules, visit: Visiting) -> Json:
    """The organiser sets the `mode`, or names a player to `mute` or `unmute`."""
    access = await visit.access(game_id)
    access.require_host()
    visit.spend("commands")
    muted = {access.game.table.seat_named(name).number: is_muted for name, is_muted in body.muted().items()}
    await talk.set_rules(visit.hosting, game_id, body.mode, muted)
    return {"ok": True}
