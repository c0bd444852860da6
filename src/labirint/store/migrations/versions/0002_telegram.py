"""Telegram's chats, their games and their outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "telegram_chats",
        sa.Column("chat_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("is_blocked", sa.Boolean, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "telegram_follows",
        sa.Column("chat_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("wake_at", sa.Double),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("telegram_follows_game", "telegram_follows", ["game_id"])
    op.create_index("telegram_follows_wake", "telegram_follows", ["wake_at"])
    op.create_table(
        "telegram_outbox",
        sa.Column("chat_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("game_id", sa.Text),
        sa.Column("after_seq", sa.Integer),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "telegram_updates",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "telegram_links",
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_index("telegram_links_hash", "telegram_links", ["hash"], unique=True)
