"""Games, their records, tokens and notebooks."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _key(name: str, kind: Any = sa.Text) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _needed(name: str, kind: Any = sa.Text) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _of_a_game(name: str, *columns: sa.Column[Any], rowid: bool = False) -> None:
    op.create_table(name, _key("game_id"), *columns, sqlite_with_rowid=rowid)


def _index_where_set(name: str, column: str, set_column: str) -> None:
    is_set = sa.text(f"{set_column} IS NOT NULL")
    op.create_index(name, "games", [column], sqlite_where=is_set, postgresql_where=is_set)


def upgrade() -> None:
    settings = op.create_table("settings", _key("name"), _needed("value"))
    op.bulk_insert(settings, [{"name": "secret", "value": secrets.token_hex(32)}])
    op.create_table(
        "games",
        _key("id"),
        _needed("version", sa.Integer),
        _needed("updated_at", sa.Double),
        sa.Column("due_at", sa.Double),
        _needed("is_over", sa.Boolean),
        sa.Column("listing", sa.Text),
        sqlite_with_rowid=False,
    )
    _index_where_set("games_due", "due_at", "due_at")
    _index_where_set("games_listed", "updated_at", "listing")
    _of_a_game("parts", _key("key"), _needed("body"), rowid=True)
    _of_a_game("entries", _key("version", sa.Integer), sa.Column("key", sa.Text), _needed("body"))
    op.create_index("entries_key", "entries", ["game_id", "key"], unique=True)
    _of_a_game(
        "reports",
        _key("seat", sa.Integer),
        _key("last_seq", sa.Integer),
        _needed("version", sa.Integer),
        _needed("body"),
        sa.Column("deaths", sa.Text),
    )
    _of_a_game("notices", _key("seq", sa.Integer), _needed("version", sa.Integer), _needed("body"))
    _of_a_game("tokens", _key("hash"), _needed("seat", sa.Integer))
    _of_a_game(
        "notebooks", _key("seat", sa.Integer), _needed("revision", sa.Integer), _needed("body"), rowid=True
    )
