"""New games: a few questions with buttons in a private chat, or one command in a group."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from labirint.errors import LabirintError
from labirint.hosting import making
from labirint.hosting.making import Plan
from labirint.orders import quote
from labirint.presets import preset_named, presets_of
from labirint.table import PACES, Mode, Organiser
from labirint.table.setup import DAY
from labirint.telegram import buttons, entering, links, wording
from labirint.telegram.chat import Follow
from labirint.telegram.letters import Button, Html, as_html, bold
from labirint.telegram.talk import Talk
from labirint.text import LANGUAGES, say

_LONGEST_TITLE = 80
_RACE_LENGTHS = {"post": DAY, "live": 60 * 60}


class Kind(NamedTuple):
    """`preset` is the one that is offered first."""

    label: str
    plan: Plan
    preset: str


_KINDS = {
    "treasure": Kind("game-kind-treasure-solo", Plan("treasure", Mode.SOLO), "kids"),
    "ring": Kind("game-kind-ring-solo", Plan("ring", Mode.SOLO, autopilot=True), "first"),
    "duel": Kind("home-duel", Plan("treasure", Mode.DUEL), "normal"),
    "botduel": Kind("home-bot", Plan("treasure", Mode.DUEL, bots=("medium",)), "normal"),
    "group": Kind("home-ring", Plan("ring", Mode.GROUP), "evening"),
    "race": Kind("home-race", Plan("treasure", Mode.RACE), "normal"),
}
_PACED = (Mode.GROUP, Mode.RACE)


def choices(language: str) -> list[list[Button]]:
    kinds = [Button(say(language, kind.label), f"new:{name}") for name, kind in _KINDS.items()]
    return [*buttons.in_pairs(kinds), [Button(say(language, "home-daily"), "daily")]]


async def new(talk: Talk, name: str = "", preset: str = "", pace: str = "", *_: str) -> None:
    """Each answer so far is in the button's data."""
    language, kind = talk.language, _KINDS.get(name)
    if kind is None:
        talk.reply("telegram-which-game", choices(language))
    elif not preset:
        _ask_for_preset(talk, name, kind)
    elif kind.plan.mode in _PACED and pace not in PACES:
        talk.is_spent = True
        _ask_for_pace(talk, kind, f"new:{name}:{preset_named(kind.plan.game, preset).name}")
    else:
        talk.is_spent = True
        await _make_own(talk, _paced(replace(kind.plan, preset=preset), pace))


def _ask_for_preset(talk: Talk, name: str, kind: Kind) -> None:
    language = talk.language
    presets = sorted(presets_of(kind.plan.game), key=lambda preset: preset != kind.preset)
    titles = {preset: say(language, f"preset-{preset}") for preset in presets}
    keys = [Button(title, f"new:{name}:{preset}") for preset, title in titles.items()]
    talk.chat.write(
        bold(say(language, kind.label)),
        say(language, "telegram-which-labyrinth"),
        "",
        *(_described(title, say(language, f"preset-{preset}-about")) for preset, title in titles.items()),
        buttons=buttons.in_pairs(keys),
    )


def _ask_for_pace(talk: Talk, kind: Kind, data: str) -> None:
    language, lines, keys = talk.language, [], []
    for name, pace in PACES.items():
        if kind.plan.mode is Mode.RACE:
            about = say(language, "telegram-closes-in", span=wording.span(language, _RACE_LENGTHS[name]))
        else:
            about = say(
                language, f"setup-pace-{name}-hint", span=wording.span(language, pace.round_deadline_s)
            )
        keys.append(Button(say(language, f"setup-pace-{name}"), f"{data}:{name}"))
        lines.append(_described(keys[-1].label, about))
    talk.chat.write(say(language, "telegram-which-pace"), "", *lines, buttons=[keys])


def _described(title: str, about: str) -> Html:
    return Html(f"{bold(title)}. {as_html(about)}")


def _paced(plan: Plan, pace: str) -> Plan:
    if plan.mode is Mode.RACE:
        return replace(plan, closes_after_s=_RACE_LENGTHS[pace])
    return replace(plan, pace=PACES[pace]) if plan.mode is Mode.GROUP else plan


async def _make(talk: Talk, plan: Plan) -> str:
    talk.spend("games")
    entering.make_room(talk)
    return (await making.make_game(talk.hosting, plan, talk.language, talk.key)).id


async def _make_own(talk: Talk, plan: Plan) -> None:
    game_id = await _make(talk, replace(plan, name=next(entering.names_for(talk))))
    await entering.enter(talk, game_id, 0, is_organiser=True)
    if (await talk.hosting.game(game_id)).table.is_joinable:
        await entering.invite(talk)


async def daily(talk: Talk, *_: str) -> None:
    talk.spend("work")
    await entering.join(talk, (await making.daily_game(talk.hosting))[0])


async def rematch(talk: Talk, game_id: str) -> None:
    follow = talk.follow(game_id)
    assert follow.seat is not None
    talk.spend("games")
    name = (await talk.game(follow)).table.seats[follow.seat].name
    next_id = await making.rematch(talk.hosting, game_id, name)
    if next_id in talk.chat.follows:
        await entering.switch(talk, next_id)
        return
    entering.make_room(talk)
    await entering.enter(talk, next_id, (await talk.hosting.game(next_id)).table.seat_named(name).number)


async def open_ring(talk: Talk, *words: str) -> None:
    await _open_in_group(talk, _KINDS["group"], words)


async def open_race(talk: Talk, *words: str) -> None:
    await _open_in_group(talk, _KINDS["race"], words)


async def _open_in_group(talk: Talk, kind: Kind, words: Sequence[str]) -> None:
    chosen = {"preset": kind.preset, "pace": "post"} | _read_settings(talk.language, kind.plan.game, words)
    plan = replace(
        kind.plan,
        preset=chosen["preset"],
        organiser=Organiser.PLAYER,
        title=talk.update.title[:_LONGEST_TITLE],
        open_log="log" in chosen,
    )
    follow = await entering.follow_game(talk, await _make(talk, _paced(plan, chosen["pace"])), None)
    follow.organiser = talk.update.person.id
    await _announce(talk, follow)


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


async def bring_to_group(talk: Talk, parameter: str) -> None:
    """One of a game's own players has a group follow it."""
    game_id, person = parameter.removeprefix(links.INVITATION), talk.update.person.id
    if (follow := talk.chat.follows.get(game_id)) is None:
        own = (await talk.office.read(person)).follows.get(game_id)
        if own is None:
            raise LabirintError("telegram-players-only")
        talk.spend("joins")
        entering.make_room(talk)
        follow = await entering.follow_game(talk, game_id, None)
        follow.organiser = own.organiser
    await _announce(talk, follow)


async def _announce(talk: Talk, follow: Follow) -> None:
    game, language, office = await talk.game(follow), talk.language, talk.office
    view = game.view
    lines = [wording.pitch_of(language, game.table)]
    if view["preset"]:
        lines.append(say(language, "game-fact-generated", preset=say(language, f"preset-{view['preset']}")))
    lines += wording.terms_of(language, view, talk.hosting.clock())
    if view["joinable"]:
        lines += ["", say(language, "telegram-join-hint"), *office.site.invitation(language, game.id)]
    talk.chat.memory.heard = None
    talk.chat.write_about(
        follow, lines, buttons=[[buttons.join(language, office.name, game.id)]] if view["joinable"] else ()
    )
