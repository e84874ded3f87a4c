"""Writes OUT whole or not at all, and never over an input."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import combinations
from pathlib import Path

from filelock import FileLock, Timeout

from localjudge.archive.files import STANDARD_STREAM, name_of
from localjudge.archive.results import Write, writer_for
from localjudge.errors import InputError


def refuse_overwrites(inputs: Iterable[Path], outputs: Mapping[str, Path | None]) -> None:
    """`outputs` holds each path that the run writes, under its option."""
    written = {option: path for option, path in outputs.items() if path}
    for (option, path), (other_option, other) in combinations(written.items(), 2):
        if path.resolve() == other.resolve():
            raise InputError(f"{option} and {other_option} are both {path}. Give each a file of its own.")
    for source in inputs:
        status = os.fstat(sys.stdin.fileno()) if source == STANDARD_STREAM else source.stat()
        for option, path in written.items():
            if path.is_file() and os.path.samestat(status, path.stat()):
                raise InputError(f"{option} {path} would replace an input ({name_of(source)}). Choose another name.")


@contextmanager
def open_output(path: Path) -> Iterator[Write]:
    """Results go to a hidden file that takes the name `path` when the block ends without an error."""
    writer = writer_for(path)
    target = path.resolve()
    if target.exists() and not target.is_file():
        raise InputError(f"{path} is not a regular file. Choose another name for the output.")
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.partial")
    with _only_run(target):
        try:
            with partial.open("wb") as stream:
                with suppress(FileNotFoundError):
                    shutil.copymode(target, partial)
                with writer(stream) as write:
                    yield write
                stream.flush()
                os.fsync(stream.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def _only_run(target: Path) -> Iterator[None]:
    # The system drops the lock when its process dies, so a killed run never blocks the next.
    try:
        held = FileLock(target.with_name(f".{target.name}.lock")).acquire(timeout=0)
    except Timeout:
        raise InputError(f"Another run is writing {target}. Wait for it, or choose another output.") from None
    with held:
        yield
