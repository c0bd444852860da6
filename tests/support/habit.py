"""Playing the daily labyrinth and the ladder over HTTP."""

from datetime import UTC, datetime

from labirint.bots import bot_class
from labirint.bots.live import LiveSeat
from labirint.bots.remote import RemoteGame
from labirint.dice import Dice, seed_from
from tests.support.server import Game, ok


def moment(day, hour=12.0):
    """In March 2031, UTC."""
    return datetime(2031, 3, day, tzinfo=UTC).timestamp() + hour * 3600


def let_a_bot_play(game, token=None):
    """The strong bot plays the seat to its end. Gives the view."""
    remote = RemoteGame(str(game.client.http.base_url), game.id, "en")
    remote.token = token or game.token
    return LiveSeat(remote, bot_class(game.view()["game"], "strong"), Dice(seed_from(1), "bot")).play()


def todays(client):
    return Game(client, ok(client.post("/api/daily"))["id"])


def start(client, path, person=None, **body):
    made = ok(client.post(path, person, name="Ann", **body))
    return Game(client, made["id"], made["host_token"], made["token"])
