store-unavailable = The server cannot reach its database just now. Try again in a moment.
store-bad-location = The database must be a file’s path, or a URL like postgresql://user:password@host/name.
store-no-driver = PostgreSQL needs the extra “postgres”: pip install ".[postgres]" in the project’s folder.
store-cannot-open = Cannot open the database { $name }: { $reason }
store-in-use = Another labirint is using { $name }. Stop it, or choose another file with --db. Several servers can share only PostgreSQL.
store-newer = { $name } was written by a newer labirint. Update this one.
store-foreign = { $name } is not a database of labirint. Choose another with --db.
store-other-version = { $name } belongs to another version of labirint. Use that version, or start this one’s server on it once.
store-not-empty = { $name } already has games in it. Copy into an empty database.
store-exists = { $name } already exists. Choose another name for the backup.
store-copied = Copied to { $name }. Games: { $games }.
store-would-remove = Abandoned games: { $games }. Nothing has been removed; add --delete to remove them for good.
store-removed = Games removed: { $games }.
store-encoding = The encoding of { $name } is { $encoding }, and players’ text needs UTF8. Make another database: createdb --encoding=UTF8 --template=template0 --locale=C NAME
store-old-sqlite = This Python has SQLite { $found }, and { $needed } or newer is needed. Install a newer Python, or use PostgreSQL.
