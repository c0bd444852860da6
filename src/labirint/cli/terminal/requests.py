"""The few words that ask something of the terminal and are no order."""

from enum import Enum


class Request(Enum):
    HELP = ("help", "?", "помощь", "справка")
    RULES = ("rules", "правила")
    MAP = ("map", "notebook", "карта", "блокнот")
    UNTRIED = ("untried", "к неизведанному", "неизведанное")
    QUIT = ("quit", "exit", "q", "выйти")


def request_in(line: str) -> Request | None:
    word = line.strip().removeprefix("/").casefold()
    return next((request for request in Request if word in request.value), None)
