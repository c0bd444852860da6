"""People with their seats and results, talk, and rooms."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _create_people()
    _create_talk()
    _create_rooms()


def _create_people() -> None:
    op.create_table(
        "people",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("telegram_user", sa.BigInteger),
        sa.Column("link_hash", sa.Text),
        sa.Column("link_expires_at", sa.Double),
    )
    op.create_index("people_hash", "people", ["hash"], unique=True)
    op.create_index("people_telegram_user", "people", ["telegram_user"], unique=True)
    op.create_index("people_link_hash", "people", ["link_hash"], unique=True)
    op.create_table(
        "ties",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("person_id", sa.Text, nullable=False),
        sa.Column("is_host", sa.Boolean, nullable=False),
        sa.Column("seen_version", sa.Integer),
    )
    op.create_index("ties_person", "ties", ["person_id", "game_id", "is_host"], unique=True)
    op.create_index("ties_seen", "ties", ["seen_version"])
    op.create_table(
        "opened_tokens",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("person_id", sa.Text, nullable=False),
    )
    op.create_index("opened_tokens_person", "opened_tokens", ["person_id"])
    op.create_table(
        "results",
        sa.Column("person_id", sa.Text, primary_key=True),
        sa.Column("played_id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("label", sa.Text),
        sa.Column("among_friends", sa.Boolean, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("place", sa.Integer),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("results_played", "results", ["played_id"])


def _create_talk() -> None:
    op.create_table(
        "talks",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("last_seq", sa.Integer, nullable=False),
        sa.Column("mode", sa.Text),
        sa.Column("muted", sa.Text, nullable=False),
    )
    op.create_table(
        "messages",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("key", sa.Text),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("messages_key", "messages", ["game_id", "key"], unique=True)


def _create_rooms() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("rooms_code", "rooms", ["code"], unique=True)
    op.create_table(
        "room_games",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("room_id", sa.Text, nullable=False),
    )
