"""Cuts an answer into windows that fit the judge's context, and words its spans for a prompt."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from localjudge.metrics.statements import Span

WINDOW_BYTES = 2000  # a token is at least one byte, whatever the language


class Piece(NamedTuple):
    span: int  # its number in the answer; a span longer than a window has several pieces
    text: str


def one_line(text: str) -> str:
    """Only the prompt's own words begin a line, so a user's text cannot pose as them."""
    return " ".join(text.split())


def windows(spans: Sequence[Span]) -> list[list[Piece]]:
    cut: list[list[Piece]] = []
    room = 0
    for number, span in enumerate(spans):
        for text in _slices(span.marker + one_line(span.text)):
            size = len(text.encode()) + 1
            if size > room:
                cut.append([])
                room = WINDOW_BYTES
            cut[-1].append(Piece(number, text))
            room -= size
    return cut


def _slices(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        fitting = text[start : start + WINDOW_BYTES].encode()[: WINDOW_BYTES - 1].decode(errors="ignore")
        if start + len(fitting) < len(text) and (space := fitting.rfind(" ")) > len(fitting) // 2:
            fitting = fitting[:space]
        yield fitting.strip()
        start += len(fitting)
