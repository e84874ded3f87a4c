"""localjudge's own cache folder, and the checksums that identify a model in a folder."""

import hashlib
import os
from pathlib import Path

from platformdirs import user_cache_path

MODEL_FILES = ("*.safetensors", "*.json", "*.txt", "*.model", "*.jinja")


def cache_folder(name: str) -> Path:
    """Holds int8 weights, compiled loops, checksums and the outcomes of probes, and never a user's text."""
    folder = Path(os.environ.get("LOCALJUDGE_CACHE") or user_cache_path("localjudge")) / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def loops_folder() -> Path:
    """Numba notices a change only in a loop's own file, and not in the one that the loops share."""
    return cache_folder("loops") / sha256(Path(__file__).parents[1] / "engines" / "kernels.py")[:16]


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def model_files(folder: Path) -> list[Path]:
    files = {file for pattern in MODEL_FILES for file in folder.rglob(pattern)}
    return sorted(file for file in files if not any(part.startswith(".") for part in file.relative_to(folder).parts))


def sha256(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def remembered_sha256(file: Path) -> str:
    """Reads the file again only if it has changed."""
    status = file.stat()
    note = cache_folder("checksums") / digest(file.resolve(), status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    if not note.exists() or note.stat().st_size == 0:
        note.write_text(sha256(file))
    return note.read_text()
