"""Finds the files that a user means, and opens them."""

import csv
import glob
import gzip
import io
import sys
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from localjudge.errors import InputError

STANDARD_STREAM = Path("-")
COMPRESSIONS = (".gz", ".zst", ".zstd")
MAX_ROW_BYTES = 64_000_000
READ_BYTES = 1 << 18
NOT_UTF8 = "is not UTF-8 text. Save the file as UTF-8"


def format_of(path: Path) -> str:
    """The suffix under any compression, in lower case."""
    return (path.with_suffix("") if is_compressed(path) else path).suffix.lower()


def is_compressed(path: Path) -> bool:
    return path.suffix.lower() in COMPRESSIONS


def is_stream(path: Path) -> bool:
    """Standard input and pipes can be read only once."""
    return path == STANDARD_STREAM or not path.is_file()


def name_of(path: Path) -> str:
    return "standard input" if path == STANDARD_STREAM else str(path).encode(errors="replace").decode()


def find_files(
    names: Iterable[str | Path], formats: Collection[str], wanted: Callable[[Path], bool] = lambda _: True
) -> list[Path]:
    """Each file once, in the order given. Folders and globs give their `wanted` files of these formats, by name."""
    files: dict[Path, Path] = {}
    for path in map(Path, names):
        if path == STANDARD_STREAM or (path.exists() and not path.is_dir()):
            found = [path]
        else:
            found = [file for file in _search(path) if format_of(file) in formats and wanted(file)]
        if not found and path.is_dir():
            raise InputError(f"{path} holds no file to read. Looked for: {', '.join(formats)}.")
        if not found:
            raise InputError(f"{path}: no such file.")
        for file in found:
            files.setdefault(file.resolve(), file)
    return list(files.values())


def _search(pattern: Path) -> Iterator[Path]:
    # Unlike Path.glob, glob.glob takes absolute patterns and passes over hidden files and folders.
    text = str(Path(glob.escape(str(pattern)), "**")) if pattern.is_dir() else str(pattern)
    for path in map(Path, sorted(glob.glob(text, recursive=True))):  # noqa: PTH207
        if path.is_file() and not path.name.startswith("~$"):  # Excel's lock files
            yield path
        elif path.is_dir() and "**" not in text:
            yield from _search(path)


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """Opens and decompresses a file. A failure while it is read becomes a message that names it."""
    try:
        with _open(path) as stream:
            yield stream
    except UnicodeDecodeError:
        raise InputError(f"{name_of(path)} {NOT_UTF8}.") from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name_of(path)} cannot be read: {getattr(error, 'strerror', None) or error}") from None


@contextmanager
def open_csv(path: Path) -> Iterator[IO[str]]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_BYTES))
    with open_bytes(path) as stream, io.TextIOWrapper(stream, encoding="utf-8-sig", newline="") as text:
        yield text


@contextmanager
def open_seekable(path: Path) -> Iterator[IO[bytes]]:
    with open_bytes(path) as stream:
        yield io.BytesIO(stream.read()) if is_compressed(path) or is_stream(path) else stream


def _open(path: Path) -> IO[bytes]:
    if path == STANDARD_STREAM:
        # Not sys.stdin itself: Python aborts at exit if a thread still waits on that.
        return open(sys.stdin.fileno(), "rb", closefd=False)
    if path.suffix.lower() == ".gz":
        return cast(IO[bytes], gzip.open(path))
    if is_compressed(path):
        import pyarrow

        return io.BufferedReader(pyarrow.input_stream(path, compression="zstd"))
    return path.open("rb", buffering=READ_BYTES)
