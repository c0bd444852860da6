"""Telling a chat what has happened in a game since it last heard."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from labirint.games import Json
from labirint.games.registry import game_named
from labirint.games.spec import Turns
from labirint.hosting.access import Access
from labirint.hosting.game import HostedGame
from labirint.hosting.hosting import Hosting
from labirint.hosting.labyrinths import measure
from labirint.hosting.news import steps_in
from labirint.hosting.worker import WorkError
from labirint.store import pages, queries
from labirint.store.database import Database
from labirint.table import Labyrinth, Mode
from labirint.table.setup import DAY
from labirint.telegram.chat import Chat, Follow
from labirint.telegram.context import Context
from labirint.telegram.delivery.talk import unheard_talk
from labirint.telegram.messages import buttons, wording
from labirint.telegram.messages.message import Attachment, Button, bold
from labirint.text import say
from labirint.text.notices import describe_notice
from labirint.text.reports import describe_reports

# A player who follows the game in the browser gets only the last few reports, with each call to move.
_REPORTS_WHEN_QUIET = 5
_QUICK_REPORTS = 200
_NOTICES_A_PAGE = 500
_BYTES_OF_NOTICES = 64_000
# With more players than this, nobody is told of each one's coming and going.
_CROWD = 20
COMINGS_AND_GOINGS = ("joined", "finished", "resigned")
# The player has heard these in other words.
_KNOWN_TO_THEIR_SUBJECT = (*COMINGS_AND_GOINGS, "order", "reports", "locked", "found_ring", "died", "scored")
_WORTH_A_SOUND = ("started", "over", "announcement", "rematch", "removed")
_SHARE_LEFT_AT_A_REMINDER = 1 / 3


@dataclass(frozen=True, slots=True)
class _Moment:
    """A game as one chat may know it, taken at once: the game itself can change at any `await`."""

    view: Json
    you: Json
    version: int
    labyrinth: int
    escaped_from: Labyrinth | None
    has_rounds: bool
    public_turns: int
    is_moving: bool
    is_finished: bool
    is_revealed: bool

    @classmethod
    def of(cls, game: HostedGame, follow: Follow, now: float) -> "_Moment":
        table, due_at = game.table, game.due_at()
        seat = None if follow.seat is None else table.seats[follow.seat]
        access = Access(game, seat)
        labyrinth = table.labyrinth_walked_by(seat) if seat else 0
        you = access.view()["you"] or {}
        has_rounds = not table.kind.walks_alone
        return cls(
            game.view,
            you,
            game.version,
            labyrinth,
            table.labyrinths[labyrinth] if you.get("outcome") == "escaped" else None,
            has_rounds,
            table.seats[0].seq if table.seats and table.kind.turns is Turns.IN_SEQUENCE else 0,
            is_moving=has_rounds and due_at is not None and due_at <= now,
            is_finished=table.over or (seat is not None and (seat.left or table.has_finished(seat))),
            is_revealed=table.is_revealed(labyrinth) and access.may_see(labyrinth),
        )

    @property
    def turn(self) -> str | None:
        """It differs for each time that the player must be called."""
        if not self.you["my_turn"]:
            return None
        return f"{self.view['status']} {self.you['seq'] if self.has_rounds else ''}"


async def catch_up(context: Context, chat: Chat, follow: Follow) -> None:
    now = context.hosting.clock()
    moment = _Moment.of(await context.hosting.game(follow.game_id), follow, now)
    if moment.is_moving:
        follow.held_until = follow.held_until or now + context.timing.gathering
        if now < follow.held_until:
            follow.wake_at = follow.held_until
            return
    follow.held_until, follow.version, chat.topic = None, moment.version, follow.topic
    news = _CatchUp(context, chat, follow, moment, now)
    await (news.tell_group() if follow.seat is None else news.tell_player())
    follow.wake_at = follow.remind_at


class _CatchUp:
    def __init__(self, context: Context, chat: Chat, follow: Follow, moment: _Moment, now: float) -> None:
        self._context, self._chat, self._follow, self._moment, self._now = context, chat, follow, moment, now
        self._language, self._view = chat.language, moment.view

    async def tell_group(self) -> None:
        chat, follow, view, language = self._chat, self._follow, self._view, self._language
        lines, kinds = await self._news(lambda _: True)
        turns = await self._public_turns()
        lines = [*turns, *lines] if self._moment.is_finished else [*lines, *turns]
        chat.write_about(follow, lines, is_silent=not _is_worth_a_sound(kinds))
        is_late = self._is_time_to_remind(view.get("deadline_at") or view.get("closes_at"))
        if self._moment.is_finished:
            self._tell_the_end()
            return
        status = wording.waiting_of(language, view) or say(language, "telegram-all-have-finished")
        if is_late:
            chat.write_about(follow, [f"⏰ {status} {self._time_left()}"])
        elif (turns or status != follow.status) and view["players"]:
            join = [buttons.join(language, self._context.name, view["id"])] if view["joinable"] else []
            row = join + (buttons.powers(language, view) if follow.shows_powers(view) else [])
            title = [bold(follow.title(language))] * (
                sum(not one.is_finished for one in chat.follows.values()) > 1
            )
            chat.write(
                *title,
                status,
                buttons=[*filter(None, [row, buttons.steps(view["id"]) * bool(view.get("to_move"))])],
                game_id=view["id"],
                is_status=True,
                is_silent=True,
            )
        follow.status = status

    async def _public_turns(self) -> list[str]:
        """Every seat hears the same turns, so the first one's reports will do, without their briefing."""
        follow, heard = self._follow, self._moment.public_turns
        after, follow.reports = max(follow.reports, heard - _QUICK_REPORTS), heard
        if after >= heard:
            return []
        stored = await self._context.hosting.query(
            queries.reports_after, follow.game_id, 0, after, heard - after
        )
        reports = (game_named(follow.game).report_from_json(report) for report in stored)
        return describe_reports(self._language, [report._replace(briefing=None) for report in reports])

    async def tell_player(self) -> None:
        chat, follow, moment, language = self._chat, self._follow, self._moment, self._language
        is_called = moment.turn is not None and moment.turn != follow.turn and not moment.is_moving
        is_late = self._is_time_to_remind(moment.you["deadline_at"])
        follow.turn = follow.turn if moment.is_moving else moment.turn
        news, kinds = await self._news(self._concerns_player)
        after_seq = follow.reports
        is_wanted = not follow.is_quiet or is_called or is_late or moment.is_finished
        reports, is_notable = await self._reports() if is_wanted else ([], False)
        is_notable = is_notable or (moment.is_finished and not follow.is_finished)
        reports += await self._par()
        # What ends a game comes after the last report; any other news explains the reports.
        lines = [*reports, "", *news] if moment.is_finished else [*news, "", *reports]
        if self._view["mode"] != Mode.SOLO and not is_crowded(self._view):
            lines += await unheard_talk(self._context.hosting, language, follow)
        call, rows = self._call(is_late) if is_called or is_late else ([], [])
        if (call or reports) and chat.current is not follow and not moment.is_finished:
            rows.append([buttons.action(language, "switch", follow.game_id)])
        if "organiser" in kinds and follow.shows_powers(self._view):
            is_notable = True
            rows += filter(None, [buttons.powers(language, self._view)])
        if "rematch" in kinds:
            rows.append([buttons.action(language, "rematch", follow.game_id)])
        chat.write_about(
            follow,
            [*lines, *call],
            buttons=rows,
            after_seq=after_seq if reports else None,
            is_silent=not (call or is_notable or _is_worth_a_sound(kinds)),
        )
        if moment.is_finished:
            self._tell_the_end()

    async def _news(self, is_of_concern: Callable[[Json], bool]) -> tuple[list[str], set[str]]:
        """The words of the unread notices, and their types. Only a page of them is held at a time."""
        follow, count = self._follow, self._view["notice_count"]
        after, follow.notices = follow.notices, count
        untold = COMINGS_AND_GOINGS if is_crowded(self._view) else ()
        lines: list[str] = []
        kinds: set[str] = set()
        while after < count and (
            page := await next_notices(self._context.hosting, follow.game_id, after, count)
        ):
            after += len(page)
            notices = [notice for notice in page if notice["type"] not in untold and is_of_concern(notice)]
            lines += await self._worded(notices)
            kinds.update(notice["type"] for notice in notices)
        return lines, kinds

    async def _worded(self, notices: list[Json]) -> list[str]:
        word = partial(_worded_notices, self._language, self._view["game"], notices)
        # One notice of an open log can hold a whole program's reports.
        is_long = sum(map(steps_in, notices)) > _QUICK_REPORTS
        return await self._context.hosting.play.run(word) if is_long else word()

    def _concerns_player(self, notice: Json) -> bool:
        you, kind = self._moment.you, notice["type"]
        if self._view["mode"] == Mode.SOLO and kind != "finished":
            return False
        if notice.get("name") == you["name"]:
            # In a game with rounds, no report tells a player that they have left.
            is_unsaid = kind == "resigned" and self._moment.has_rounds
            return is_unsaid or kind not in (*_KNOWN_TO_THEIR_SUBJECT, "rematch")
        if kind == "over":
            return bool(you["left"] or not self._moment.has_rounds)
        return not (you["left"] and self._moment.has_rounds)

    async def _reports(self) -> tuple[list[str], bool]:
        """Their lines, and whether anything notable happened in them."""
        follow, seq, hosting = self._follow, self._moment.you["seq"], self._context.hosting
        after, follow.reports = follow.reports, seq
        if after >= seq:
            return [], False
        assert follow.seat is not None
        told_from = max(after, seq - _REPORTS_WHEN_QUIET) if follow.is_quiet else after
        wanted = (self._language, follow.game, follow.game_id, follow.seat, after, told_from, seq)
        if seq - after > _QUICK_REPORTS:
            return await hosting.play.query(None, _worded_reports, *wanted)
        return await hosting.query(_worded_reports, *wanted)

    async def _par(self) -> list[str]:
        """Something to compare an escape with."""
        labyrinth = self._moment.escaped_from
        if labyrinth is None or self._follow.is_finished:
            return []
        try:
            par = (await measure(self._context.hosting, labyrinth))["par"]
        except WorkError:
            return []
        return [] if par is None else [say(self._language, "play-par", moves=par)]

    def _call(self, is_late: bool) -> tuple[list[str], list[list[Button]]]:
        language, view = self._language, self._view
        if view["mode"] == Mode.DUEL and view["status"] == "waiting":
            lines = [bold(say(language, "game-hand-in")), wording.duel_terms(language, view)]
            lines.append(say(language, "telegram-hand-in"))
            if self._follow.deadline_at:
                lines.append(f"{'⏰ ' * is_late}{self._time_left()}")
            return lines, [[Button(say(language, "game-generate"), f"generate:{view['id']}")]]
        if self._moment.you.get("tap") and not is_late:
            when = "start" if view["status"] == "waiting" else "again"
            return [say(language, f"chat-name-a-cell-{when}")], buttons.cells(view)
        if view["mode"] == Mode.SOLO and not is_late:
            return [], []
        call = say(language, "game-first-order" if view["status"] == "waiting" else "game-your-turn")
        if is_late:
            return [f"⏰ {call}. {self._time_left()}"], []
        is_pressing = self._moment.has_rounds and self._follow.deadline_at
        return [f"{call}. {self._time_left()}" if is_pressing else f"{call}."], []

    def _time_left(self) -> str:
        left = wording.span(self._language, (self._follow.deadline_at or 0) - self._now)
        return say(self._language, "telegram-time-left", span=left)

    def _is_time_to_remind(self, deadline_at: float | None) -> bool:
        follow, now = self._follow, self._now
        if self._moment.is_finished or self._view["status"] == "paused":
            deadline_at = None
        if deadline_at != follow.deadline_at:
            follow.deadline_at = deadline_at
            follow.remind_at = deadline_at and deadline_at - min(
                (deadline_at - now) * _SHARE_LEFT_AT_A_REMINDER, DAY
            )
        if deadline_at is None or follow.remind_at is None or now < follow.remind_at:
            return False
        follow.remind_at = None
        return now < deadline_at

    def _tell_the_end(self) -> None:
        """A run can end before its game does, and its labyrinth be revealed with either."""
        chat, follow, view, language = self._chat, self._follow, self._view, self._language
        is_over = view["status"] == "over"
        is_news = not follow.is_finished or (is_over and follow.status != "over")
        follow.is_finished, follow.status = True, view["status"]
        if (
            is_news
            and len(view["players"]) > 1
            and (results := wording.results_of(language, view, self._moment.you))
        ):
            chat.write_about(follow, [bold(say(language, "game-results")), *results], is_silent=True)
        if self._moment.is_revealed and not follow.is_revealed:
            follow.is_revealed = True
            duels_other = [1] if follow.seat is None and view["mode"] == Mode.DUEL else []
            for number in (self._moment.labyrinth, *duels_other):
                picture = Attachment("map", language, follow.seat, number)
                chat.attach(follow, say(language, "telegram-true-map"), picture)
        if is_news and follow.seat is not None:
            self._offer_more(is_over)

    def _offer_more(self, is_over: bool) -> None:
        follow, view, language = self._follow, self._view, self._language
        row = [buttons.action(language, "new")]
        if not is_over:
            lines = [say(language, "telegram-others-go-on")]
            if closes_at := view.get("closes_at"):
                lines.append(
                    say(language, "telegram-closes-in", span=wording.span(language, closes_at - self._now))
                )
                row += [buttons.action(language, "end", view["id"])] * (follow.organiser == self._chat.id)
            self._chat.write_about(follow, lines, buttons=[row], is_silent=True)
            return
        if view["mode"] == Mode.DUEL and view["player_count"] > 1:
            row.insert(0, buttons.action(language, "rematch", follow.game_id))
        if all(labyrinth["revealed"] for labyrinth in view["labyrinths"]):
            row.append(buttons.action(language, "record", follow.game_id))
        self._chat.write_about(follow, [say(language, "telegram-play-again")], buttons=[row], is_silent=True)


def is_crowded(view: Json) -> bool:
    return bool(view["mode"] == Mode.DAILY or view["player_count"] > _CROWD)


async def next_notices(hosting: Hosting, game_id: str, after: int, last: int) -> list[Json]:
    """One bounded page of those up to number `last`."""
    most = min(last - after, _NOTICES_A_PAGE)
    notices, _ = await hosting.query(pages.notices, game_id, after, most, _BYTES_OF_NOTICES)
    return notices


def _is_worth_a_sound(kinds: set[str]) -> bool:
    return not kinds.isdisjoint(_WORTH_A_SOUND)


def _worded_notices(language: str, game: str, notices: list[Json]) -> list[str]:
    return [describe_notice(language, game_named(game), notice) for notice in notices]


def _worded_reports(
    database: Database,
    language: str,
    game: str,
    game_id: str,
    seat: int,
    after: int,
    told_from: int,
    last: int,
) -> tuple[list[str], bool]:
    """Of the reports before `told_from`, only the last that moved the player elsewhere is told."""
    reports = list(
        map(
            game_named(game).report_from_json,
            queries.reports_after(database, game_id, seat, after, last - after),
        )
    )
    passed_over, told = reports[: told_from - after], reports[told_from - after :]
    lines = [say(language, "telegram-earlier-reports")] if passed_over else []
    if displaced := [report for report in passed_over if report.displaces]:
        lines.append(describe_reports(language, displaced[-1:])[0])
    return [*lines, *describe_reports(language, told)], any(
        event.displaces or event.is_notable for report in reports for event in report.events
    )
