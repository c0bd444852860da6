"""The tables as the newest migration leaves them. A `body` is JSON.

In SQLite only tables of small rows go without a rowid: there, a row over 1 kB takes a page of 4 kB besides.
"""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()
# The seat number of the organiser's token.
HOST_SEAT = -1
# A revoked token keeps its row, so that its holder is told why, and a key cannot bring it back.
REVOKED_SEAT = -2


def _game_id() -> Column[str]:
    return Column("game_id", Text, primary_key=True)


def _number(name: str) -> Column[int]:
    return Column(name, Integer, primary_key=True, autoincrement=False)


def _body() -> Column[str]:
    return Column("body", Text, nullable=False)


settings = Table(
    "settings", metadata, Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
)

# Small, since every command rewrites it. `listing` is set while a public game is open to join.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("due_at", Double),
    Column("is_over", Boolean, nullable=False),
    Column("listing", Text),
    Index(
        "games_due",
        "due_at",
        sqlite_where=text("due_at IS NOT NULL"),
        postgresql_where=text("due_at IS NOT NULL"),
    ),
    Index(
        "games_listed",
        "updated_at",
        sqlite_where=text("listing IS NOT NULL"),
        postgresql_where=text("listing IS NOT NULL"),
    ),
    sqlite_with_rowid=False,
)

# The setup and the snapshot: all that opening a game reads, besides its tokens.
parts = Table("parts", metadata, _game_id(), Column("key", Text, primary_key=True), _body())

# The commands of each version. `key` is the hash of the sender's key, which plays only once.
entries = Table(
    "entries",
    metadata,
    _game_id(),
    _number("version"),
    Column("key", Text),
    _body(),
    Index("entries_key", "game_id", "key", unique=True),
)

# A row is a run of one seat's reports. `deaths` is for the referee, so it lies apart from them.
reports = Table(
    "reports",
    metadata,
    _game_id(),
    _number("seat"),
    _number("last_seq"),
    Column("version", Integer, nullable=False),
    _body(),
    Column("deaths", Text),
)

notices = Table(
    "notices",
    metadata,
    _game_id(),
    _number("seq"),
    Column("version", Integer, nullable=False),
    _body(),
)

tokens = Table(
    "tokens",
    metadata,
    _game_id(),
    Column("hash", Text, primary_key=True),
    Column("seat", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# A player's own merges and pencil marks.
notebooks = Table(
    "notebooks", metadata, _game_id(), _number("seat"), Column("revision", Integer, nullable=False), _body()
)


def _chat_id() -> Column[int]:
    return Column("chat_id", BigInteger, primary_key=True, autoincrement=False)


# A private chat or a group. Its `revision` guards every change to it, to its games and to its outbox.
telegram_chats = Table(
    "telegram_chats",
    metadata,
    _chat_id(),
    Column("revision", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("is_blocked", Boolean, nullable=False),
    _body(),
)

# A chat's game, and the `version` of it that the chat has been told of. A group has no `seat`.
telegram_follows = Table(
    "telegram_follows",
    metadata,
    _chat_id(),
    _game_id(),
    Column("seat", Integer),
    Column("version", Integer, nullable=False),
    Column("wake_at", Double),
    _body(),
    Index("telegram_follows_game", "game_id"),
    Index("telegram_follows_wake", "wake_at"),
)

# Messages that wait to be sent. One with reports has the `seq` of the report before them as `after_seq`.
telegram_outbox = Table(
    "telegram_outbox",
    metadata,
    _chat_id(),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("game_id", Text),
    Column("after_seq", Integer),
    _body(),
)

# The updates that have been answered, for as long as Telegram may send them again.
telegram_updates = Table(
    "telegram_updates", metadata, Column("key", Text, primary_key=True), Column("at", Double, nullable=False)
)

# The hash of the one-use code that links a seat to a chat.
telegram_links = Table(
    "telegram_links",
    metadata,
    _game_id(),
    _number("seat"),
    Column("hash", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("telegram_links_hash", "hash", unique=True),
)

# `hash` is that of the person's key, and `link_hash` that of the one-use code that links a Telegram user.
people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    Column("hash", Text, nullable=False),
    Column("name", Text),
    Column("updated_at", Double, nullable=False),
    Column("telegram_user", BigInteger),
    Column("link_hash", Text),
    Column("link_expires_at", Double),
    Index("people_hash", "hash", unique=True),
    Index("people_telegram_user", "telegram_user", unique=True),
    Index("people_link_hash", "link_hash", unique=True),
)

# Whose a seat is, or the organiser's role. Here and in talk, `game_id` may be a room's, and `seat` a member.
# `seen_version` is the game's when the seat's result was last looked for, and null once there is no need to.
ties = Table(
    "ties",
    metadata,
    _game_id(),
    _number("seat"),
    Column("person_id", Text, nullable=False),
    Column("is_host", Boolean, nullable=False),
    Column("seen_version", Integer),
    Index("ties_person", "person_id", "game_id", "is_host", unique=True),
    Index("ties_seen", "seen_version"),
)

# The tokens that were given to the bearer of a person's key, and are revoked with it.
opened_tokens = Table(
    "opened_tokens",
    metadata,
    _game_id(),
    Column("hash", Text, primary_key=True),
    Column("person_id", Text, nullable=False),
    Index("opened_tokens_person", "person_id"),
)

# It outlives its game, so it has no `game_id`. `label` says which one of its `kind` it was: a daily's date.
results = Table(
    "results",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("played_id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("game", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("label", Text),
    Column("among_friends", Boolean, nullable=False),
    Column("name", Text, nullable=False),
    Column("place", Integer),
    _body(),
    Index("results_played", "played_id"),
)

# `mode` is null until the organiser sets it. `muted` is a JSON list of seats.
talks = Table(
    "talks",
    metadata,
    _game_id(),
    Column("last_seq", Integer, nullable=False),
    Column("mode", Text),
    Column("muted", Text, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    _game_id(),
    _number("seq"),
    Column("seat", Integer, nullable=False),
    Column("key", Text),
    _body(),
    Index("messages_key", "game_id", "key", unique=True),
)

# An idle room loses its `code` when another draws the same.
rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text),
    Column("version", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    _body(),
    Index("rooms_code", "code", unique=True),
)

room_games = Table("room_games", metadata, _game_id(), Column("room_id", Text, nullable=False))
