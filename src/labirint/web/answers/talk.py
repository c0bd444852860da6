"""Talk at a table or in a room."""

from labirint.web.answers import Answer


class Message(Answer):
    seq: int
    seat: int | None
    """In a room, the member's number. Null for an organiser who speaks from no seat."""
    name: str
    own: bool
    text: str
    """For a reaction, its sign."""
    reaction: str | None
    at: float


class Reaction(Answer):
    name: str
    sign: str
    title: str


class TalkRules(Answer):
    mode: str
    """`open`, `reactions` or `off`."""
    last_seq: int
    may_write: bool
    note_text: str
    """Why the reader may not write, or empty."""
    max_length: int
    reactions: list[Reaction]
    """Those that the reader may send."""
    muted: list[int]
    """Seats. Only the organiser is told."""


class Messages(Answer):
    messages: list[Message]
    more: bool
    talk: TalkRules
