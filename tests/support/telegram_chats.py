"""People and groups at the Telegram stand-in, and a whole server with the bot in the test's own process."""

import math
import re
import threading
import time
from urllib.parse import parse_qs, urlsplit

import httpx
from sqlalchemy import func, select

from labirint.hosting.hosting import Hosting
from labirint.store.database import Database
from labirint.store.telegram_chats import followers_behind
from labirint.store.telegram_outbox import chats_with_messages
from labirint.telegram.service import Settings, TelegramBot
from labirint.telegram.timing import Timing
from labirint.telegram.website import WebSite
from labirint.text import say
from labirint.web import server
from labirint.web.limits import Limits
from labirint.web.visit import Site
from tests.support.server import PATIENCE, Client
from tests.support.telegram_stand_in import ANONYMOUS_ADMIN, BOT, START_PARAMETER, TOKEN

_SECONDS_TO_START = 3


def wait_until(condition, what="the condition"):
    """The condition's first true value. It looks often, since most are in memory and soon true."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.005)
    return value


def patient_timing(clock, **changes):
    """Telegram's real limits, on the stand-in's clock. Nothing gives up, however slow the machine is."""
    patience = dict.fromkeys(("request", "gathering", "backlog"), PATIENCE) | {"on_the_way": math.inf}
    pauses = {"look": 0.1, "first_retry": 0.02, "longest_retry": 0.2}
    return Timing(sleep=clock.sleep, **patience | pauses | changes)


def environment(telegram, token=TOKEN):
    """For a server in a process of its own."""
    telegram.clock.count_real_time()
    return {"LABIRINT_TELEGRAM_TOKEN": token, "LABIRINT_TELEGRAM_API": telegram.url}


class BotServer:
    """In a thread, since aiogram takes seconds to load in a new process. Its clock can be put forward."""

    def __init__(self, db, telegram, token=TOKEN, rate_limits=False, proxy="", **timing):
        self.db, self.output = str(db), []
        self._settings = Settings(token, telegram.url, patient_timing(telegram.clock, **timing), proxy)
        self._clock = telegram.clock
        self._rate_limits = rate_limits
        self._ahead = 0

    def __enter__(self):
        self._clock.skip(_SECONDS_TO_START)
        self.database = Database.open(self.db)
        listener = server.listen("127.0.0.1", 0)
        self.url = server.url_of(*listener.getsockname())
        self.bot = TelegramBot(self._settings, WebSite(self.url, is_shared=True), "en", self.output.append)
        self.hosting = Hosting(self.database, lambda: time.time() + self._ahead)
        self.site = site = Site(self.hosting, Limits(enforced=self._rate_limits), self.url, self.bot)
        is_ready = threading.Event()
        self._server = server.Server(site, is_ready.set, "127.0.0.1", None)
        self._thread = threading.Thread(target=self._server.run, args=([listener],))
        self._thread.start()
        assert is_ready.wait(PATIENCE)
        self.client = Client(httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False))
        return self

    def __exit__(self, *_):
        self.client.http.close()
        self._server.should_exit = True
        self._thread.join()
        self.database.close()

    def pass_time(self, seconds):
        self._ahead += seconds

    def says(self, words):
        return wait_until(
            lambda: [line for line in self.output if words in line], f"“{words}” from the server"
        )


class Screen:
    """A chat's messages, read from the top down: `hears` looks only past what it has already found."""

    def __init__(self, telegram, chat_id):
        self.telegram, self.id = telegram, chat_id
        self._place, self._text_read = (0, 0), ""

    @property
    def messages(self):
        return self.telegram.messages[self.id]

    @property
    def transcript(self):
        return "\n\n".join(message.text for message in self.messages)

    @property
    def pad(self):
        return next((message.pad for message in reversed(self.messages) if message.pad is not None), [])

    def hears(self, *phrases):
        """The message that has the last of them."""
        for phrase in phrases:
            try:
                message = wait_until(lambda phrase=phrase: self._find(phrase), f"“{phrase}”")
            except AssertionError as failure:
                raise AssertionError(f"{failure} in:\n{self.transcript}") from None
        return message

    def _find(self, phrase):
        first, start = self._place
        for number, message in enumerate(self.messages[first:], start=first):
            # A status is rewritten in place, so it is always read whole.
            is_read_on = number == first and self._text_read == message.text
            if (found := message.text.find(phrase, start if is_read_on else 0)) >= 0:
                self._place, self._text_read = (number, found + len(phrase)), message.text
                return message
        return None

    def button(self, label):
        """The newest one with that label, and its message."""

        def newest():
            shown = ((one, message) for message in reversed(self.messages) for one in message.buttons)
            return next(((one, message) for one, message in shown if label in one["text"]), None)

        return wait_until(newest, f"a button “{label}”")


class Group(Screen):
    def __init__(self, telegram, title="Friends"):
        super().__init__(telegram, -1_000_000_000_000 - telegram.new_id())
        self.chat = {"id": self.id, "type": "supergroup", "title": title}
        telegram.open_chats.add(self.id)


class Person(Screen):
    """Each deed gives its update. By default it waits until the bot has confirmed that."""

    def __init__(self, telegram, name, language="en"):
        super().__init__(telegram, 5_000_000_000 + telegram.new_id())
        self.user = {"id": self.id, "is_bot": False, "first_name": name, "language_code": language}
        self.chat = {"id": self.id, "type": "private"}

    def says(self, text, group=None, **more):
        return self.sends(group, text=text, **more)

    def sends(self, group=None, wait=True, **content):
        if group is None:
            self.telegram.open_chats.add(self.id)
        return self._do(wait, message=self._message(self.telegram.new_id(), group) | content)

    def edits(self, update, text):
        return self._do(
            True, edited_message=update["message"] | {"text": text, "edit_date": int(time.time())}
        )

    def says_anonymously(self, text, group):
        self.telegram.anonymous_admins.add((group.id, self.id))
        return self.says(text, group, **{"from": ANONYMOUS_ADMIN, "sender_chat": group.chat})

    def sends_file(self, content, size=None, **more):
        name = f"file{self.telegram.new_id()}"
        self.telegram.files[name] = content
        return self.sends(
            document={"file_id": name, "file_unique_id": name, "file_size": size or len(content)}, **more
        )

    def taps(self, label):
        """A key of the pad."""
        key = wait_until(lambda: next((key for key in self.pad if label in key), None), f"a key “{label}”")
        return self.says(key)

    def presses(self, label, group=None, expired=False):
        button, message = (group or self).button(label)
        if "url" in button:
            return self.opens(button["url"])
        return self.presses_data(button["callback_data"], message.id, group, expired)

    def presses_data(self, data, message_id=1, group=None, expired=False):
        press = {"id": str(self.telegram.new_id()), "from": self.user, "chat_instance": "1", "data": data}
        if expired:
            self.telegram.expired_presses.add(press["id"])
        return self._do(True, callback_query=press | {"message": self._message(message_id, group)})

    def opens(self, url, group=None):
        link = urlsplit(url)
        assert (link.netloc, link.path) == ("t.me", f"/{BOT['username']}")
        (parameter,) = parse_qs(link.query)["startgroup" if group else "start"]
        assert START_PARAMETER.fullmatch(parameter)
        return self.says(f"/start@{BOT['username']} {parameter}" if group else f"/start {parameter}", group)

    def joins(self, game_id):
        return self.opens(f"https://t.me/{BOT['username']}?start=g_{game_id}")

    def _message(self, message_id, group):
        return {
            "message_id": message_id,
            "date": int(time.time()),
            "chat": (group or self).chat,
            "from": self.user,
        }

    def _do(self, wait, **content):
        update = self.telegram.push(**content)
        if wait:
            confirmed(self.telegram, update)
        return update


def confirmed(telegram, update):
    wait_until(lambda: update not in telegram.unconfirmed, "the update to be confirmed")


def link_in(message):
    return re.search(r"https?://\S+", message.text)[0]


def game_id_in(link):
    return re.search(r"(?:g_|/g/)([a-z2-7]{16})", link)[1]


def words(message, language="en", **arguments):
    return say(language, message, **arguments)


def seated(server, person, game, text=None, **plan):
    """A referee's game that the person has joined in Telegram."""
    made = server.client.make(game, map=text, **plan)
    person.joins(made.id)
    person.hears(words("telegram-your-name", name=person.user["first_name"]))
    return made


def moves_of(game, person):
    return game.state()["players"][person.user["first_name"]]["moves"]


def count_rows(server, table):
    with server.database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def all_sent(server):
    """Wait until every chat has been told of everything, and sent it."""
    database = server.database
    wait_until(
        lambda: not followers_behind(database) and not chats_with_messages(database), "an empty outbox"
    )
