"""What every reader gives."""

from typing import Any

from msgspec import Struct


class Row(Struct, frozen=True):
    place: str  # "logs.jsonl, line 7"
    values: dict[str, Any] = {}
    error: str | None = None
