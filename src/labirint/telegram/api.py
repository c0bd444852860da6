"""The Bot API through aiogram, in the bot's own terms. Its dispatcher would confirm updates too soon."""

import logging
import struct
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from aiogram import Bot, exceptions, types
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.methods import TelegramMethod
from aiohttp import ClientError
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError
from pydantic import ValidationError

from labirint.telegram import api_errors
from labirint.telegram.messages.message import Buttons, Message, Upload
from labirint.telegram.timing import Timing
from labirint.telegram.updates import File, Person, Press, Update

logger = logging.getLogger(__name__)

_GROUPS = ("group", "supergroup")
_LONGEST_REASON = 200
_LARGEST_PHOTO = 10_000
_PNG_SIZE_AT = 16
# Telegram answers these with 400, though they are about the chat and not the message.
_CLOSED_CHATS = ("chat not found", "not enough rights to send text", "have no rights to send")
_PROXY_ERRORS = (ProxyError, ProxyConnectionError, ProxyTimeoutError, EOFError)
_FAILURES: dict[type[Exception], type[api_errors.ApiError]] = {
    exceptions.TelegramUnauthorizedError: api_errors.TokenError,
    exceptions.TelegramNotFound: api_errors.TokenError,
    exceptions.TelegramConflictError: api_errors.OtherPollerError,
    exceptions.TelegramForbiddenError: api_errors.BlockedError,
    exceptions.TelegramBadRequest: api_errors.RejectedError,
    exceptions.TelegramEntityTooLarge: api_errors.RejectedError,
}


class _GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """They are read one by one, so that one which aiogram cannot read does not block those behind it."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class _Session(AiohttpSession):
    def __init__(self, api: TelegramAPIServer, timeout: float, proxy: str | None) -> None:
        # With no limit on connections, chats that hang cannot use them all up.
        super().__init__(api=api, timeout=timeout, limit=0)
        if proxy:
            # Setting a proxy makes aiogram forget that, and its certificates.
            kept = {name: self._connector_init[name] for name in ("limit", "ssl")}
            self.proxy = proxy
            self._connector_init |= kept


class Api:
    """Every method raises only an ApiError."""

    def __init__(self, token: str, server: str | None, timing: Timing, proxy: str | None = None) -> None:
        api = TelegramAPIServer.from_base(server) if server else PRODUCTION
        session = _Session(api, timing.request, proxy)
        defaults = DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True)
        self._bot = Bot(token, session, defaults)
        self._timing = timing

    async def close(self) -> None:
        await self._bot.session.close()

    async def own_name(self) -> str:
        with self._translating_errors():
            return (await self._bot.get_me()).username or ""

    async def set_commands(self, commands: Mapping[str, str], language: str | None, *, groups: bool) -> None:
        scope = types.BotCommandScopeAllGroupChats() if groups else types.BotCommandScopeAllPrivateChats()
        menu = [types.BotCommand(command=name, description=about) for name, about in commands.items()]
        with self._translating_errors():
            await self._bot.set_my_commands(menu, scope, language)

    async def updates(self, offset: int | None, wait: int) -> list[Update]:
        """Confirms all before `offset`, and waits some seconds for news."""
        kinds = ["message", "edited_message", "callback_query", "my_chat_member"]
        with self._translating_errors():
            found = await self._bot(
                _GetRawUpdates(offset=offset, timeout=wait, allowed_updates=kinds),
                request_timeout=wait + round(self._timing.request),
            )
        return [_read_update(raw) for raw in found]

    async def send(self, chat_id: int, message: Message, upload: Upload | None = None) -> int:
        """The message's id. The text becomes an upload's caption."""
        common: dict[str, Any] = {
            "message_thread_id": message.topic,
            "reply_markup": _keyboard(message),
            "disable_notification": message.is_silent,
        }
        with self._translating_errors():
            if upload is None:
                return (await self._bot.send_message(chat_id, message.html, **common)).message_id
            file = types.BufferedInputFile(upload.content, upload.name)
            send = self._bot.send_photo if _is_photo(upload) else self._bot.send_document
            return (await send(chat_id, file, caption=message.html, **common)).message_id

    async def rewrite(self, chat_id: int, message_id: int, message: Message) -> None:
        with self._translating_errors():
            await self._bot.edit_message_text(
                message.html, chat_id=chat_id, message_id=message_id, reply_markup=_inline(message.buttons)
            )

    async def remove_buttons(self, chat_id: int, message_id: int) -> None:
        with self._translating_errors():
            await self._bot.edit_message_reply_markup(chat_id=chat_id, message_id=message_id)

    async def answer(self, press: Press, text: str | None) -> None:
        with self._translating_errors():
            await self._bot.answer_callback_query(press.id, text, show_alert=bool(text))

    async def is_anonymous_admin(self, chat_id: int, person_id: int) -> bool:
        """Telegram may hide this from a bot that is no admin of the group."""
        with self._translating_errors():
            member = await self._bot.get_chat_member(chat_id, person_id)
        return bool(getattr(member, "is_anonymous", False))

    async def download(self, file: File) -> bytes:
        with self._translating_errors():
            content = await self._bot.download(file.id, timeout=round(self._timing.request))
        return content.read() if content else b""

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        """The causes are cut off, since aiohttp's errors quote the address, which has the token in it."""
        try:
            yield
        except exceptions.TelegramRetryAfter as error:
            raise api_errors.TooFastError(error.retry_after) from None
        except exceptions.TelegramMigrateToChat as error:
            raise api_errors.MovedError(error.migrate_to_chat_id) from None
        except (exceptions.AiogramError, ClientError, OSError, *_PROXY_ERRORS) as error:
            reason = str(getattr(error, "message", "") or type(error).__name__)
            reason = reason.replace(self._bot.token.partition(":")[2], "…")[:_LONGEST_REASON]
            is_closed = any(words in reason for words in _CLOSED_CHATS)
            kind = api_errors.BlockedError if is_closed else _FAILURES.get(type(error), api_errors.ApiError)
            raise kind(reason) from None


def _is_photo(upload: Upload) -> bool:
    """A picture that is too large for a photo, such as a notebook with many notes, goes as a file."""
    if not upload.name.endswith(".png"):
        return False
    width, height = struct.unpack_from(">II", upload.content, _PNG_SIZE_AT)
    return bool(width + height <= _LARGEST_PHOTO)


def _keyboard(
    message: Message,
) -> types.InlineKeyboardMarkup | types.ReplyKeyboardMarkup | types.ReplyKeyboardRemove | None:
    if message.pad is None:
        return _inline(message.buttons)
    if not message.pad:
        return types.ReplyKeyboardRemove()
    keys = [[types.KeyboardButton(text=label) for label in row] for row in message.pad]
    return types.ReplyKeyboardMarkup(keyboard=keys, resize_keyboard=True)


def _inline(buttons: Buttons) -> types.InlineKeyboardMarkup | None:
    rows = [
        [types.InlineKeyboardButton(text=label, callback_data=data, url=url) for label, data, url in row]
        for row in buttons
    ]
    return types.InlineKeyboardMarkup(inline_keyboard=rows) if rows else None


def _read_update(raw: dict[str, Any]) -> Update:
    unused = Update(raw["update_id"])
    try:
        update = types.Update.model_validate(raw)
    except ValidationError:
        logger.warning("Telegram sent an update that cannot be read, and it was skipped")
        return unused
    if (message := update.message) and message.from_user:
        return _read_message(_from_chat(unused, message.chat, message.from_user), message)
    if (message := update.edited_message) and message.from_user and message.text:
        found = _read_message(_from_chat(unused, message.chat, message.from_user), message)
        return replace(found, is_edit=True)
    if (press := update.callback_query) and press.message:
        pressed = Press(press.id, press.data or "", press.message.message_id)
        found = _from_chat(unused, press.message.chat, press.from_user)
        return replace(found, mark=press.id, press=pressed, topic=_topic_of(press.message))
    if (change := update.my_chat_member) and change.chat.type in _GROUPS:
        was_out, is_out = (
            member.status in ("left", "kicked") for member in (change.old_chat_member, change.new_chat_member)
        )
        found = _from_chat(unused, change.chat, change.from_user)
        return replace(found, mark=str(change.date), is_welcome=was_out and not is_out)
    return unused


def _from_chat(update: Update, chat: types.Chat, user: types.User) -> Update:
    return replace(
        update,
        chat_id=chat.id if chat.type in ("private", *_GROUPS) else 0,
        person=Person(user.id, user.first_name, user.last_name or "", user.language_code),
        is_group=chat.type in _GROUPS,
        title=chat.title or "",
    )


def _read_message(update: Update, message: types.Message) -> Update:
    document = message.document
    return replace(
        update,
        mark=str(message.message_id),
        message_id=message.message_id,
        sent_at=message.edit_date or message.date.timestamp(),
        topic=_topic_of(message),
        text=message.text or "",
        file=File(document.file_id, document.file_size or 0) if document else None,
        moved_to=message.migrate_to_chat_id,
    )


def _topic_of(message: types.MaybeInaccessibleMessage) -> int | None:
    if isinstance(message, types.Message) and message.is_topic_message:
        return message.message_thread_id
    return None
