"""A bot in a seat of a game on a server."""

import time

from labirint.bots.bot import Bot, BotClass
from labirint.bots.remote import RemoteGame, TooLateError
from labirint.dice import Dice
from labirint.games import Json
from labirint.games.registry import game_named
from labirint.orders.writing import write_order

_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.05, 2.0


class LiveSeat:
    def __init__(self, game: RemoteGame, bot: BotClass, dice: Dice) -> None:
        self._game, self._bot_class, self._dice = game, bot, dice
        self._bot: Bot | None = None
        self._seq = 0

    def play(self) -> Json:
        """Play until the seat has no more to do, and give the game's view as it then is."""
        pause = _FIRST_PAUSE_S
        while not _is_done(view := self._game.get()):
            try:
                has_acted = self._act(view)
            except TooLateError:
                has_acted = False
            pause = _FIRST_PAUSE_S if has_acted else min(2 * pause, _LONGEST_PAUSE_S)
            if not has_acted:
                time.sleep(pause)
        if self._bot:
            self._catch_up(self._bot, view)
        return view

    def _act(self, view: Json) -> bool:
        you, labyrinths = view["you"], view["labyrinths"]
        if any(one["author"] == you["name"] and not one["commitment"] for one in labyrinths):
            self._game.post("/labyrinth")
            return True
        # Nobody waits for a sleeper, so it is never their turn. An order wakes them.
        if not (you["my_turn"] or you.get("asleep")):
            return False
        if view["status"] == "waiting" and you.get("tap"):
            # A person would pick a cell to start on. The bot leaves that to the dice, as in the arena.
            self._game.post_once("/orders", text=you["tap"].replace("{cell}", "anywhere"))
            return True
        if self._bot is None:
            options = view.get("options") or labyrinths[you["labyrinth"]]["options"]
            self._bot = self._bot_class(game_named(view["game"]).options().changed(options), self._dice)
        self._catch_up(self._bot, view)
        text = write_order(self._bot.order(), "en")
        self._game.post_once("/orders", text=text, after_seq=self._seq)
        return True

    def _catch_up(self, bot: Bot, view: Json) -> None:
        while self._seq < view["you"]["seq"]:
            for report in self._game.get(f"/reports?after={self._seq}")["reports"]:
                bot.observe(game_named(view["game"]).report_from_json(report))
                self._seq = report["seq"]


def _is_done(view: Json) -> bool:
    return bool(view["status"] == "over" or view["you"]["left"] or view["you"].get("outcome"))
