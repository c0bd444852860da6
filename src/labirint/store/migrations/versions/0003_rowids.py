"""In SQLite, tables whose rows can be long get a rowid, so that a row of 1 kB no longer takes a page."""

from alembic import op

revision = "0003"
down_revision = "0002"

_TABLES = {
    "entries": """version INTEGER NOT NULL, "key" TEXT, body TEXT NOT NULL, PRIMARY KEY (game_id, version)""",
    "notices": "seq INTEGER NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL, "
    "PRIMARY KEY (game_id, seq)",
    "reports": "seat INTEGER NOT NULL, last_seq INTEGER NOT NULL, version INTEGER NOT NULL, "
    "body TEXT NOT NULL, deaths TEXT, PRIMARY KEY (game_id, seat, last_seq)",
}


def upgrade() -> None:
    if op.get_bind().dialect.name != "sqlite":
        return
    for table, columns in _TABLES.items():
        op.rename_table(table, "former")
        op.execute(f"CREATE TABLE {table} (game_id TEXT NOT NULL, {columns})")
        op.execute(f"INSERT INTO {table} SELECT * FROM former")
        op.drop_table("former")
    op.create_index("entries_key", "entries", ["game_id", "key"], unique=True)
