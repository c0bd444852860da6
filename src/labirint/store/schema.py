"""The tables as the newest migration leaves them. A `body` is JSON."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()
# The seat number of the organiser's token.
HOST_SEAT = -1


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
    sqlite_with_rowid=False,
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
    sqlite_with_rowid=False,
)

notices = Table(
    "notices",
    metadata,
    _game_id(),
    _number("seq"),
    Column("version", Integer, nullable=False),
    _body(),
    sqlite_with_rowid=False,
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
