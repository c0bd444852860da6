"""What does not belong to any one game."""

from labirint.web.answers import OPTIONAL, Answer, OpenAnswer, Options
from labirint.web.answers.view import Pace


class SiteFacts(Answer):
    address: str | None
    telegram_bot: str | None


class RuleBook(Answer):
    html: str


class Preset(OpenAnswer):
    name: str
    title: str
    about: str
    turns: int
    options: Options
    options_text: list[str]
    changes_text: list[str]


class OptionLimits(Answer):
    title: str
    default: bool | int | str
    least: int = OPTIONAL
    most: int = OPTIONAL
    choices: list[str] = OPTIONAL


class PadKey(Answer):
    name: str
    icon: str
    sign: str
    letter: str
    asks: str
    needs: str
    things: list[str]


class GameTraits(Answer):
    turns: str
    modes: list[str]
    fewest_seats: int
    place: int
    """In menus, which put the easiest game first."""
    pad: list[PadKey]
    runs: dict[str, dict[str, str]] | None
    """The order that runs each way, by language and then by letter. Null if the game has no gestures."""
    marks: list[str]
    has_surfaces: bool
    page_files: list[str]


class Traits(Answer):
    games: dict[str, GameTraits]


class GameChoices(Answer):
    presets: list[Preset]
    default_preset: str
    options: dict[str, OptionLimits]
    stops: dict[str, bool]


class Choices(Answer):
    games: dict[str, GameChoices]
    paces: dict[str, Pace]
    surfaces: list[str]
    strengths: list[str]
