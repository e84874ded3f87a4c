"""What every reader gives."""

import logging
from functools import cache
from typing import Any

from msgspec import Struct

from localjudge.errors import InputError


class BrokenRowError(InputError):
    """The row cannot be read, whatever its columns."""


class Row(Struct, frozen=True):
    place: str  # "logs.jsonl, line 7"
    values: dict[str, Any] = {}
    error: str | None = None


@cache
def warn_once(message: str) -> None:
    """A run reads its files twice: to count the rows, and to score them."""
    logging.getLogger(__name__).warning("Warning: %s", message)
