"""Keeps measurements in SQLite, by content and judge, so that no work is done twice."""

import hashlib
import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from localjudge.errors import InputError
from localjudge.records import Measurement, Sample

APPLICATION_ID = 0x4C4A4447  # "LJDG"
FORMAT_VERSION = 1
SCHEMA = (
    "CREATE TABLE measurements (key BLOB NOT NULL UNIQUE, measurement BLOB NOT NULL)",
    "CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
KEYS_PER_QUERY = 500
SECONDS_BETWEEN_COMMITS = 1.0
MOST_ROWS_WAITING = 1000
SECONDS_TO_WAIT_FOR_LOCK = 120

_encoder = msgspec.msgpack.Encoder()
_decoder = msgspec.msgpack.Decoder(Measurement)


def content_key(fingerprint: str, sample: Sample, keep_text: bool = True) -> bytes:
    content = _encoder.encode((fingerprint, keep_text, sample.question, sample.answer, sample.history))
    return hashlib.sha256(content).digest()[:16]


def stored_bytes(measurement: Measurement) -> int:
    """Roughly, with the key, its index entry and the unused ends of pages."""
    return round(len(_encoder.encode(measurement)) * 1.1) + 50


def store_path(cache: Path | None, out: Path | None) -> Path | None:
    if cache:
        return cache / "localjudge.cache" if cache.is_dir() else cache
    return out.with_name(f"{out.name}.cache") if out else None


class Store:
    """A batch that took a second or more is committed at once. Quicker ones share a commit."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._waiting: dict[bytes, Measurement] = {}
        self._committed_at = time.monotonic()

    def get(self, keys: Iterable[bytes]) -> dict[bytes, Measurement]:
        wanted = list(keys)
        found = {}
        for start in range(0, len(wanted), KEYS_PER_QUERY):
            some = wanted[start : start + KEYS_PER_QUERY]
            query = f"SELECT key, measurement FROM measurements WHERE key IN ({','.join('?' * len(some))})"
            for key, packed in self._database.execute(query, some).fetchall():
                try:
                    found[key] = _decoder.decode(packed)
                except (msgspec.DecodeError, UnicodeDecodeError):
                    raise sqlite3.DatabaseError("a measurement is malformed") from None
        return found | {key: self._waiting[key] for key in wanted if key in self._waiting}

    def put(self, measurements: Mapping[bytes, Measurement]) -> None:
        self._waiting.update(measurements)
        if len(self._waiting) >= MOST_ROWS_WAITING or time.monotonic() - self._committed_at >= SECONDS_BETWEEN_COMMITS:
            self.commit()

    def commit(self) -> None:
        rows = [(key, _encoder.encode(measurement)) for key, measurement in self._waiting.items()]
        with self._database:
            self._database.executemany("INSERT OR REPLACE INTO measurements VALUES (?, ?)", rows)
        self._waiting.clear()
        self._committed_at = time.monotonic()

    def note(self, name: str) -> str | None:
        rows = self._database.execute("SELECT value FROM notes WHERE name = ?", (name,)).fetchall()
        return str(rows[0][0]) if rows else None

    def set_note(self, name: str, value: str) -> None:
        if self.note(name) != value:
            with self._database:
                self._database.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, value))


@contextmanager
def open_store(path: Path) -> Iterator[Store]:
    """Uses SQLite's rollback journal: unlike its write-ahead log, that is safe on a network file system."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    try:
        with closing(sqlite3.connect(path, SECONDS_TO_WAIT_FOR_LOCK, isolation_level="IMMEDIATE")) as database:
            _prepare(database, path)
            store = Store(database)
            try:
                yield store
            finally:
                store.commit()
    except sqlite3.OperationalError as error:
        raise InputError(
            f"The store {path} cannot be used: {error}. Once that is mended, the same command resumes."
        ) from None
    except sqlite3.DatabaseError as error:
        raise InputError(
            f"{path} is damaged or is no store of localjudge ({error}). Move it away, or give another --cache."
        ) from None


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")  # two runs may find the same new store
        if not database.execute("SELECT 1 FROM sqlite_master").fetchall():
            path.chmod(0o600)
            for statement in SCHEMA:
                database.execute(statement)
    application, version = database.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchall()[0]
    if application != APPLICATION_ID:
        raise sqlite3.DatabaseError("another program made it")
    if version != FORMAT_VERSION:
        raise InputError(
            f"The store {path} has format {version}, and this localjudge reads format {FORMAT_VERSION}. "
            "Use the version that made it, or give another --cache."
        )
