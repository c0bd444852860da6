"""A stand-in for Telegram's Bot API, on loopback. It is as strict as Telegram's reference and bot FAQ.

What Telegram would refuse is refused in its words, and also noted in `offences` if the bot is to blame.
"""

import asyncio
import json
import re
import threading
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from html import unescape
from itertools import count

from aiohttp import web

from tests.support.telegram_clock import Clock

TOKEN = "4242:stand-in_SECRET-token"
BOT = {"id": 4242, "is_bot": True, "first_name": "Labirint", "username": "Labirint_test_bot"}
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
START_PARAMETER = re.compile(r"[A-Za-z0-9_-]{1,64}")
_MARKUP = re.compile(r"<(/?)(b|strong|i|em|code|pre)>|&(?:lt|gt|amp|quot|#\d+);|[<>&]")


class Refusal(Exception):  # noqa: N818 - Telegram's answer, not a fault of the stand-in
    def __init__(self, status, description, **parameters):
        self.status, self.description, self.parameters = status, description, parameters


@dataclass
class Message:
    """What a person sees. `pad` is a keyboard that came with it; an empty one was a removal."""

    id: int
    chat_id: int
    text: str
    buttons: list = field(default_factory=list)
    pad: list | None = None
    file: bytes | None = None
    topic: int | None = None
    is_silent: bool = False


def plain_text(html):
    """Raises ValueError as Telegram's HTML mode does."""
    opened = []
    for found in _MARKUP.finditer(html):
        if len(found[0]) == 1:
            raise ValueError(f"a stray {found[0]}")
        if found[2] and not found[1]:
            opened.append(found[2])
        elif found[2] and (not opened or opened.pop() != found[2]):
            raise ValueError(f"an unexpected {found[0]}")
    if opened:
        raise ValueError(f"{opened} are never closed")
    return unescape(re.sub("<[^>]*>", "", html))


class StandIn:
    """Use it in a `with`."""

    def __init__(self):
        self.clock = Clock()
        # In real seconds. It is short, so that a quiet week need not be waited for.
        self.longest_poll = 0.4
        # By group and person. Only a bot that is itself an admin of the group is told of them.
        self.anonymous_admins, self.bot_is_admin_of = set(), set()
        self.messages = defaultdict(list)
        self.offences = []
        self.requests = []
        self.menus = {}
        self.files = {}
        # Chats that the bot may write to, those that it may not, and groups' new ids.
        self.open_chats, self.blocked, self.moved = set(), set(), {}
        # By method or chat: what the next requests meet. Each is a status, or "lost" for no answer.
        self.troubles = defaultdict(deque)
        # Methods and chats whose requests hang for as long as they are listed here.
        self.stalled = set()
        self.is_down = False
        self.presses, self.expired_presses = {}, set()
        self.unconfirmed = []
        self.next_update_id = 500
        self._ids = count(1)
        self._sent_at = defaultdict(list)
        self._barred_until = {}
        self._poller, self._offset, self._polled_at = None, 0, -1
        self._wanted = None
        self._stirred = asyncio.Event()
        self._lock = threading.Lock()

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._listen(), self._loop).result()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def new_id(self):
        return next(self._ids)

    def push(self, **content):
        with self._lock:
            update = {"update_id": self.next_update_id, **content}
            self.next_update_id += 1
            if update["update_id"] >= self._offset and (not self._wanted or content.keys() & self._wanted):
                self.unconfirmed = [*self.unconfirmed, update]
        self._loop.call_soon_threadsafe(self._stirred.set)
        return update

    def repeat(self, update):
        """As when the bot's confirmation never arrived."""
        with self._lock:
            self.unconfirmed = [*self.unconfirmed, update]
        self._loop.call_soon_threadsafe(self._stirred.set)

    async def _listen(self):
        app = web.Application(client_max_size=50_000_000)
        app.router.add_post("/bot{token}/{method}", self._serve)
        app.router.add_get("/file/bot{token}/{path}", self._serve_file)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _serve_file(self, request):
        content = self.files.get(request.match_info["path"]) if request.match_info["token"] == TOKEN else None
        return web.Response(body=content, status=404 if content is None else 200)

    async def _serve(self, request):
        method = request.match_info["method"]
        form = {
            name: value.file.read() if isinstance(value, web.FileField) else value
            for name, value in (await request.post()).items()
        }
        chat_id = int(form["chat_id"]) if "chat_id" in form else None
        self.requests.append((method, chat_id))
        try:
            if request.match_info["token"] != TOKEN:
                raise Refusal(401, "Unauthorized")
            trouble = await self._meet_trouble(method, chat_id)
            result = await getattr(self, f"_{re.sub('[A-Z]', lambda c: '_' + c[0].lower(), method)}")(form)
        except Refusal as refusal:
            if refusal.status == 502:
                return web.Response(status=502, text=f"<html>Bad Gateway at {request.path}</html>")
            answer = {"ok": False, "error_code": refusal.status, "description": refusal.description}
            return web.json_response(answer | {"parameters": refusal.parameters}, status=refusal.status)
        if trouble == "lost":
            request.transport.abort()
        return web.json_response({"ok": True, "result": result})

    async def _meet_trouble(self, method, chat_id):
        while self.stalled & {method, chat_id}:  # noqa: ASYNC110 - a test's thread changes the set
            await asyncio.sleep(0.01)
        planned = self.troubles[method] or self.troubles[chat_id]
        trouble = 502 if self.is_down else planned.popleft() if planned else None
        if trouble == 429:
            self._barred_until[chat_id] = self.clock.now() + 1
            raise Refusal(429, "Too Many Requests: retry after 1", retry_after=1)
        if isinstance(trouble, int):
            raise Refusal(trouble, "Trouble")
        return trouble

    def _offend(self, description, status=400, **parameters):
        self.offences.append(description)
        raise Refusal(status, description, **parameters)

    async def _get_me(self, _):
        return BOT

    async def _set_my_commands(self, form):
        commands = {command["command"]: command["description"] for command in json.loads(form["commands"])}
        if not all(
            re.fullmatch("[a-z0-9_]{1,32}", name) and 0 < len(it) <= 256 for name, it in commands.items()
        ):
            self._offend("Bad Request: BOT_COMMAND_INVALID")
        self.menus[json.loads(form["scope"])["type"], form.get("language_code")] = commands
        return True

    async def _get_updates(self, form):
        poller = self._poller = object()
        self._stirred.set()
        offset, now = int(form.get("offset", 0)), self.clock.now()
        limit = 1 if offset == self._offset and now < self._polled_at + 0.5 else 100
        with self._lock:
            self._offset, self._polled_at = offset, now
            self._wanted = json.loads(form.get("allowed_updates", "null")) or self._wanted
            self.unconfirmed = [update for update in self.unconfirmed if update["update_id"] >= offset]
        with suppress(TimeoutError):
            async with asyncio.timeout(min(int(form.get("timeout", 0)), self.longest_poll)):
                while not self.unconfirmed and self._poller is poller:
                    self._stirred.clear()
                    await self._stirred.wait()
        if self._poller is not poller:
            self._offend("Conflict: terminated by other getUpdates request", 409)
        if not self.unconfirmed:
            self.requests.append(("nothing new", None))
        return self.unconfirmed[:limit]

    async def _get_chat_member(self, form):
        chat_id, user_id = int(form["chat_id"]), int(form["user_id"])
        user = {"id": user_id, "is_bot": False, "first_name": "Somebody"}
        if (chat_id, user_id) not in self.anonymous_admins:
            return {"status": "member", "user": user}
        if chat_id not in self.bot_is_admin_of:
            return {"status": "left", "user": user}
        return {"status": "creator", "user": user, "is_anonymous": True}

    async def _get_file(self, form):
        return {"file_id": form["file_id"], "file_unique_id": form["file_id"], "file_path": form["file_id"]}

    async def _answer_callback_query(self, form):
        press = form["callback_query_id"]
        if press in self.expired_presses or press in self.presses:
            raise Refusal(400, "Bad Request: query is too old and response timeout expired")
        if len(form.get("text", "")) > 200:
            self._offend("Bad Request: MESSAGE_TOO_LONG")
        self.presses[press] = form.get("text")
        return True

    async def _send_message(self, form):
        return self._post(form, self._text(form, "text", 4096))

    async def _send_photo(self, form):
        picture = form[form["photo"].removeprefix("attach://")]
        width, height = (int.from_bytes(picture[place : place + 4]) for place in (16, 20))
        if not picture.startswith(b"\x89PNG") or width + height > 10_000 or len(picture) > 10_000_000:
            self._offend("Bad Request: PHOTO_INVALID_DIMENSIONS")
        return self._post(form, self._text(form, "caption", 1024), picture)

    async def _send_document(self, form):
        document = form[form["document"].removeprefix("attach://")]
        return self._post(form, self._text(form, "caption", 1024), document)

    async def _edit_message_text(self, form):
        message, text = self._find(form), self._text(form, "text", 4096)
        buttons, _ = self._keyboards(form)
        self._admit(message.chat_id)
        if (text, buttons) == (message.text, message.buttons):
            raise Refusal(400, "Bad Request: message is not modified")
        message.buttons, message.text = buttons, text
        return True

    async def _edit_message_reply_markup(self, form):
        self._find(form).buttons = self._keyboards(form)[0]
        return True

    def _find(self, form):
        for message in self.messages[int(form["chat_id"])]:
            if message.id == int(form["message_id"]):
                return message
        raise Refusal(400, "Bad Request: message to edit not found")

    def _text(self, form, name, limit):
        text = form.get(name, "")
        try:
            text = plain_text(text) if form.get("parse_mode") == "HTML" else text
        except ValueError as fault:
            self._offend(f"Bad Request: can't parse entities: {fault}")
        if len(text.encode("utf-16-le")) // 2 > limit:
            self._offend(f"Bad Request: {name} is too long")
        if name == "text" and not text.strip():
            self._offend("Bad Request: message text is empty")
        return text

    def _keyboards(self, form):
        markup = json.loads(form.get("reply_markup", "{}"))
        buttons = [button for row in markup.get("inline_keyboard", ()) for button in row]
        for button in buttons:
            if "url" not in button and not 0 < len(button["callback_data"].encode()) <= 64:
                self._offend("Bad Request: BUTTON_DATA_INVALID")
            if "url" in button and not START_PARAMETER.fullmatch(button["url"].partition("=")[2]):
                self._offend("Bad Request: BUTTON_URL_INVALID")
        keys = [key["text"] for row in markup.get("keyboard", ()) for key in row]
        return buttons, keys if keys or markup.get("remove_keyboard") else None

    def _admit(self, chat_id):
        now = self.clock.now()
        if chat_id in self.moved:
            raise Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=self.moved[chat_id])
        if chat_id in self.blocked:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        if chat_id not in self.open_chats:
            self._offend("Forbidden: bot can't initiate conversation with a user", 403)
        if now < self._barred_until.get(chat_id, 0):
            self._offend("Too Many Requests: retry_after was ignored", 429, retry_after=1)
        limits = [(chat_id, 1, 1), (None, 30, 1), *([(chat_id, 20, 60)] if chat_id < 0 else [])]
        for scope, most, seconds in limits:
            if len(sent := self._sent_at[scope]) >= most and now - sent[-most] < seconds:
                self._offend(f"Too Many Requests: over {most} in {seconds} s to {scope}", 429, retry_after=1)
        self._sent_at[chat_id].append(now)
        self._sent_at[None].append(now)

    def _post(self, form, text, file=None):
        chat_id, (buttons, pad) = int(form["chat_id"]), self._keyboards(form)
        self._admit(chat_id)
        topic = int(form["message_thread_id"]) if "message_thread_id" in form else None
        is_silent = form.get("disable_notification") == "true"
        message = Message(self.new_id(), chat_id, text, buttons, pad, file, topic, is_silent)
        self.messages[chat_id].append(message)
        return {"message_id": message.id, "date": 1, "chat": {"id": chat_id, "type": "private"}}
