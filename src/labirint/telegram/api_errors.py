"""How a request to Telegram can fail. None of these holds the token."""


class ApiError(Exception):
    """As itself: Telegram is down or out of reach, and the same request may work later."""

    # How long Telegram has asked the bot to wait.
    seconds: float = 0


class TokenError(ApiError):
    """Telegram knows no bot with this token."""


class OtherPollerError(ApiError):
    """Another program takes this bot's updates."""


class BlockedError(ApiError):
    """The bot may not write to this chat."""


class RejectedError(ApiError):
    """The same request will never work."""


class TooFastError(ApiError):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"retry after {seconds}")
        self.seconds = seconds


class MovedError(ApiError):
    """The group has become a supergroup, with a new id."""

    def __init__(self, chat_id: int) -> None:
        super().__init__("the group has moved")
        self.chat_id = chat_id
