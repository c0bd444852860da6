"""New games: a few questions with buttons in a private chat, or one command in a group."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from labirint.errors import LabirintError
from labirint.games.registry import all_offers
from labirint.hosting import new_games
from labirint.hosting.new_games import Plan
from labirint.orders import quote
from labirint.presets import preset_named, presets_of
from labirint.table import PACES, Mode, Organiser
from labirint.table.setup import DAY
from labirint.telegram import links
from labirint.telegram.chat import Follow
from labirint.telegram.handlers import joining
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages import buttons, wording
from labirint.telegram.messages.message import Button, Html, as_html, bold
from labirint.text import LANGUAGES, say

_LONGEST_TITLE = 80
_RACE_LENGTHS = {"post": DAY, "live": 60 * 60}


class Kind(NamedTuple):
    """`preset` is the one that is offered first."""

    label: str
    plan: Plan
    preset: str


_KINDS = {
    offer.name: Kind(
        offer.label, Plan(game, Mode(offer.mode), autopilot=offer.autopilot, bots=offer.bots), offer.preset
    )
    for game, offer in all_offers()
}
_PACED = (Mode.GROUP, Mode.RACE)


def choices(language: str) -> list[list[Button]]:
    kinds = [Button(say(language, kind.label), f"new:{name}") for name, kind in _KINDS.items()]
    return [*buttons.in_pairs(kinds), [Button(say(language, "home-daily"), "daily")]]


async def new(request: Request, name: str = "", preset: str = "", pace: str = "", *_: str) -> None:
    """Each answer so far is in the button's data."""
    language, kind = request.language, _KINDS.get(name)
    if kind is None:
        request.reply("telegram-which-game", choices(language))
    elif not preset:
        _ask_for_preset(request, name, kind)
    elif kind.plan.mode in _PACED and pace not in PACES:
        request.is_spent = True
        _ask_for_pace(request, kind, f"new:{name}:{preset_named(kind.plan.game, preset).name}")
    else:
        request.is_spent = True
        await _make_own(request, _paced(replace(kind.plan, preset=preset), pace))


def _ask_for_preset(request: Request, name: str, kind: Kind) -> None:
    language = request.language
    presets = sorted(presets_of(kind.plan.game), key=lambda preset: preset != kind.preset)
    titles = {preset: say(language, f"preset-{preset}", game=kind.plan.game) for preset in presets}
    keys = [Button(title, f"new:{name}:{preset}") for preset, title in titles.items()]
    request.chat.write(
        bold(say(language, kind.label)),
        say(language, "telegram-which-labyrinth"),
        "",
        *(
            _described(title, say(language, f"preset-{preset}-about", game=kind.plan.game))
            for preset, title in titles.items()
        ),
        buttons=buttons.in_pairs(keys),
    )


def _ask_for_pace(request: Request, kind: Kind, data: str) -> None:
    language, lines, keys = request.language, [], []
    for name, pace in PACES.items():
        if kind.plan.mode is Mode.RACE:
            about = say(language, "telegram-closes-in", span=wording.span(language, _RACE_LENGTHS[name]))
        else:
            about = say(
                language, f"setup-pace-{name}-hint", span=wording.span(language, pace.round_deadline_s)
            )
        keys.append(Button(say(language, f"setup-pace-{name}"), f"{data}:{name}"))
        lines.append(_described(keys[-1].label, about))
    request.chat.write(say(language, "telegram-which-pace"), "", *lines, buttons=[keys])


def _described(title: str, about: str) -> Html:
    return Html(f"{bold(title)}. {as_html(about)}")


def _paced(plan: Plan, pace: str) -> Plan:
    if plan.mode is Mode.RACE:
        return replace(plan, closes_after_s=_RACE_LENGTHS[pace])
    return replace(plan, pace=PACES[pace]) if plan.mode is Mode.GROUP else plan


async def _make(request: Request, plan: Plan) -> str:
    request.spend("games")
    joining.make_room(request)
    return (await new_games.make_game(request.hosting, plan, request.language, request.key)).id


async def _make_own(request: Request, plan: Plan) -> None:
    game_id = await _make(request, replace(plan, name=next(joining.names_for(request))))
    await joining.enter(request, game_id, 0, is_organiser=True)
    if (await request.hosting.game(game_id)).table.is_joinable:
        await joining.invite(request)


async def daily(request: Request, *_: str) -> None:
    request.spend("work")
    await joining.join(request, (await new_games.daily_game(request.hosting))[0])


async def rematch(request: Request, game_id: str) -> None:
    follow = request.follow(game_id)
    assert follow.seat is not None
    request.spend("games")
    name = (await request.game(follow)).table.seats[follow.seat].name
    next_id = await new_games.rematch(request.hosting, game_id, name)
    if next_id in request.chat.follows:
        await joining.switch(request, next_id)
        return
    joining.make_room(request)
    seat = (await request.hosting.game(next_id)).table.seat_named(name).number
    (await joining.enter(request, next_id, seat)).is_borrowed = follow.is_borrowed


async def open_in_group(name: str, request: Request, *words: str) -> None:
    kind = _KINDS[name]
    chosen = {"preset": kind.preset, "pace": "post"} | _read_settings(request.language, kind.plan.game, words)
    plan = replace(
        kind.plan,
        preset=chosen["preset"],
        organiser=Organiser.PLAYER,
        title=request.update.title[:_LONGEST_TITLE],
        open_log="log" in chosen,
    )
    follow = await joining.follow_game(request, await _make(request, _paced(plan, chosen["pace"])), None)
    follow.organiser = request.update.person.id
    await _announce(request, follow)


def _read_settings(language: str, game: str, words: Sequence[str]) -> dict[str, str]:
    """A command's words, in either language: a preset, a pace, and an open log."""
    settings = [*(("preset", name) for name in presets_of(game)), *(("pace", name) for name in PACES)]
    settings.append(("log", "open"))

    def word_for(setting: tuple[str, str], language: str) -> str:
        return say(language, "telegram-word", name=setting[1])

    known = {_plain(word_for(setting, one)): setting for setting in settings for one in LANGUAGES}
    for word in words:
        if _plain(word) not in known:
            offered = ", ".join(word_for(setting, language) for setting in settings)
            raise LabirintError("telegram-unknown-word", word=quote(word), known=offered)
    return dict(known[_plain(word)] for word in words)


def _plain(word: str) -> str:
    return word.lower().replace("ё", "е").strip(",")


async def bring_to_group(request: Request, parameter: str) -> None:
    """One of a game's own players has a group follow it."""
    game_id, person = parameter.removeprefix(links.INVITATION), request.update.person.id
    if (follow := request.chat.follows.get(game_id)) is None:
        if request.update.is_anonymous:
            bring = buttons.action(request.language, "bring", (await request.hosting.game(game_id)).id)
            request.reply("telegram-press-to-be-known", [[bring]])
            return
        own = (await request.context.read(person)).follows.get(game_id)
        if own is None:
            raise LabirintError("telegram-players-only")
        request.spend("joins")
        joining.make_room(request)
        follow = await joining.follow_game(request, game_id, None)
        follow.organiser = own.organiser
        request.is_spent = True
    await _announce(request, follow)


async def _announce(request: Request, follow: Follow) -> None:
    game, language, context = await request.game(follow), request.language, request.context
    view = game.view
    lines = [wording.pitch_of(language, game.table)]
    if view["preset"]:
        lines.append(
            say(
                language,
                "game-fact-generated",
                preset=say(language, f"preset-{view['preset']}", game=view["game"]),
            )
        )
    lines += wording.terms_of(language, view, request.hosting.clock())
    if view["joinable"]:
        lines += ["", say(language, "telegram-join-hint"), *context.site.invitation(language, game.id)]
    request.chat.memory.heard = None
    request.chat.write_about(
        follow, lines, buttons=[[buttons.join(language, context.name, game.id)]] if view["joinable"] else ()
    )
