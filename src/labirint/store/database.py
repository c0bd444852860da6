"""Opening a database, bringing it up to date, and its transactions."""

import logging
import math
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Table, create_engine, event, exc, func, inspect, make_url, select
from sqlalchemy.dialects import postgresql, sqlite

from labirint.errors import LabirintError
from labirint.store import migrations
from labirint.store.schema import settings

logger = logging.getLogger(__name__)

# PostgreSQL's advisory locks are named by numbers; ours begin with "LABI".
LOCK_FAMILY = 0x4C414249
_MIGRATION_LOCK = 1
_BUSY_SECONDS = 5
_POOL_SIZE = 8
# The first with ON CONFLICT.
_OLDEST_SQLITE = (3, 24)
# After a wait in vain, those who have queued behind it are refused at once, and do not each wait in turn.
_REST_AFTER_SILENCE = 2


class StoreError(LabirintError):
    """The database cannot be opened or used. `reason`, where given, is for the operator."""


class UnavailableError(StoreError):
    """The database does not answer, or refuses to write. Trying again later may work."""


class ConflictError(Exception):
    """Another write came first."""


def parse_location(location: str) -> URL:
    """A file's path, or a sqlite:// or postgresql:// URL."""
    if "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser().absolute()))
    try:
        url = make_url(location)
    except (exc.ArgumentError, ValueError):
        raise StoreError("store-bad-location") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("store-bad-location")
    return URL.create("sqlite", database=url.database)


class Database:
    def __init__(self, location: str) -> None:
        url = parse_location(location)
        # Several servers may share PostgreSQL. A SQLite file has one.
        self.is_shared = url.get_backend_name() == "postgresql"
        self.path = None if self.is_shared else Path(url.database or "")
        self.name = str(self.path or url.set(drivername="postgresql", query={}).render_as_string())
        if self.path and sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            needed = ".".join(map(str, _OLDEST_SQLITE))
            raise StoreError("store-old-sqlite", found=sqlite3.sqlite_version, needed=needed)
        self._file_lock: FileLock | None = None
        # Marks this server's news, which it need not hear.
        self.sender = secrets.token_hex(8)
        self._silent_at = -math.inf
        waits = {} if self.is_shared else {"timeout": _BUSY_SECONDS}
        try:
            self.engine = create_engine(url, connect_args=waits, pool_size=_POOL_SIZE, hide_parameters=True)
        except ImportError:
            raise StoreError("store-no-driver") from None
        if self.is_shared:
            event.listen(self.engine, "do_connect", _connect_to_postgres)
        else:
            event.listen(self.engine, "connect", _configure_sqlite)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @classmethod
    def open(cls, location: str, *, create: bool = True) -> Self:
        """Open and migrate. A SQLite file that a server has open is refused."""
        with cls(location)._closing_on_failure() as database:
            if database.path:
                database._find_file(database.path, create=create)
                database._lock_file(database.path)
            database._migrate()
        return database

    @classmethod
    def visit(cls, location: str, *, any_version: bool = False) -> Self:
        """Open a database that a server may be using, and so never migrate it."""
        with cls(location)._closing_on_failure() as database:
            if database.path:
                database._find_file(database.path, create=False)
            with database._opening() as connection:
                revision = migrations.revision_of(connection)
            if revision is None:
                raise StoreError("store-foreign", name=database.name)
            if revision != migrations.newest_revision() and not any_version:
                raise StoreError("store-other-version", name=database.name)
        return database

    def close(self) -> None:
        self.engine.dispose()
        if self._file_lock:
            self._file_lock.release()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._translating_errors(), self.engine.connect() as connection:
            if self.is_shared:
                # Saves two round trips; no read of ours needs a transaction.
                connection.execution_options(isolation_level="AUTOCOMMIT")
            yield connection

    # On PostgreSQL a lone statement is a transaction, on disk when it returns.
    one_statement = reading

    @contextmanager
    def reading_at_one_moment(self) -> Iterator[Connection]:
        with self._translating_errors(), self.engine.connect() as connection:
            if self.is_shared:
                connection.execution_options(isolation_level="REPEATABLE READ")
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on disk when the block ends. A broken unique key raises ConflictError."""
        with self._translating_errors(), self.engine.begin() as connection:
            yield connection

    def lift_time_limits(self, connection: Connection) -> None:
        """For work on the whole database. The connection leaves the pool, and is closed after it."""
        if self.is_shared:
            driver: Any = connection.connection.driver_connection
            connection.detach()
            driver.limit_waits(None)

    def insert_into(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that can take ON CONFLICT."""
        return postgresql.insert(table) if self.is_shared else sqlite.insert(table)

    def setting(self, name: str) -> str | None:
        with self.reading() as connection:
            value: str | None = connection.scalar(select(settings.c.value).where(settings.c.name == name))
        return value

    @contextmanager
    def _closing_on_failure(self) -> Iterator[Self]:
        try:
            yield self
        except BaseException:
            self.close()
            raise

    def _migrate(self) -> None:
        with self._opening() as connection:
            if self.is_shared:
                self.lift_time_limits(connection)
                connection.execute(select(func.pg_advisory_xact_lock(LOCK_FAMILY, _MIGRATION_LOCK)))
            else:
                # The driver would run DDL outside any transaction, and a crash would leave half of it.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            revision = migrations.revision_of(connection)
            if revision is None and self.path and inspect(connection).get_table_names():
                raise StoreError("store-foreign", name=self.name)
            if revision is None and self.is_shared:
                self._check_encoding(connection)
            if revision and not migrations.is_known(revision):
                raise StoreError("store-newer", name=self.name)
            migrations.upgrade(connection)

    def _check_encoding(self, connection: Connection) -> None:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
        if encoding != "UTF8":
            raise StoreError("store-encoding", name=self.name, encoding=encoding)

    @contextmanager
    def _opening(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except exc.DBAPIError as error:
            raise StoreError("store-cannot-open", name=self.name, reason=reason_of(error)) from None

    def _find_file(self, path: Path, *, create: bool) -> None:
        try:
            if create and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                # It holds the secret maps, so it is its owner's alone.
                path.touch(0o600)
            path.stat()
        except OSError as error:
            raise StoreError("store-cannot-open", name=self.name, reason=error.strerror or "") from None

    def _lock_file(self, path: Path) -> None:
        lock = FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise StoreError("store-in-use", name=self.name) from None
        except OSError as error:
            raise StoreError("store-cannot-open", name=self.name, reason=error.strerror or "") from None
        self._file_lock = lock

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        if time.monotonic() - self._silent_at < _REST_AFTER_SILENCE:
            raise UnavailableError("store-unavailable")
        try:
            yield
        except exc.IntegrityError:
            raise ConflictError from None
        except (exc.DBAPIError, exc.TimeoutError) as error:
            logger.warning("The database failed: %s", reason_of(error))
            if self.is_shared and _is_silence(error):
                self._silent_at = time.monotonic()
            raise UnavailableError("store-unavailable") from None


def reason_of(error: Exception) -> str:
    """The driver's first line. Later ones may quote a row, and rows hold secrets."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _connect_to_postgres(_dialect: Any, _record: Any, arguments: Any, options: Any) -> Any:
    from labirint.store.postgres import connect

    return connect(*arguments, **options)


def _is_silence(error: Exception) -> bool:
    from psycopg.errors import ConnectionTimeout

    return isinstance(getattr(error, "orig", None), ConnectionTimeout)


def _configure_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
