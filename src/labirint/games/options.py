"""What the games' options have in common: their limits, and changing them with a check."""

from collections.abc import Mapping
from dataclasses import Field, asdict, dataclass, field, fields, replace
from typing import Any, Self

from labirint.errors import GameError
from labirint.games import Json

MAX_NUMBER = 1000


def number(default: int, *, least: int = 0, most: int = MAX_NUMBER) -> int:
    return field(default=default, metadata={"least": least, "most": most})


def one_of(*choices: str) -> str:
    """The first choice is the default."""
    return field(default=choices[0], metadata={"choices": choices})


@dataclass(frozen=True, slots=True)
class Options:
    @classmethod
    def describe(cls) -> dict[str, Json]:
        """By option: its `default`, and its `least` and `most` or its `choices`."""
        return {option.name: {"default": option.default, **option.metadata} for option in fields(cls)}

    def changed(self, changes: Mapping[str, object]) -> Self:
        """Raises GameError at the first name or value that the game does not allow."""
        known = {option.name: option for option in fields(self)}
        for name, value in changes.items():
            if name not in known:
                raise GameError("table-option-unknown", option=name, known=", ".join(known))
            _check(known[name], value)
        return replace(self, **changes)

    def to_json(self) -> Json:
        return asdict(self)

    def differences(self) -> Json:
        """The options that are not at their defaults."""
        defaults = type(self)().to_json()
        return {name: value for name, value in self.to_json().items() if value != defaults[name]}


def _check(option: Field[Any], value: object) -> None:
    limits = option.metadata
    if "least" in limits:
        if type(value) is not int or not limits["least"] <= value <= limits["most"]:
            raise GameError("table-option-number", option=option.name, **limits)
    elif "choices" in limits:
        if value not in limits["choices"]:
            raise GameError("table-option-choice", option=option.name, choices=", ".join(limits["choices"]))
    elif not isinstance(value, bool):
        raise GameError("table-option-choice", option=option.name, choices="true, false")
