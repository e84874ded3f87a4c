from typing import NamedTuple
from msgspec import Struct

class Labelled(NamedTuple):
    text: str
    label: str

class LabelledRow(Struct, frozen=True, kw_only=True):
    question: str
    answer: str
    parts: tuple[Labelled, ...] = ()
    statements: tuple[Labelled, ...] = ()
    passed: bool | None = None
    failure: str | None = None
    kind: str = ""
    group: str = ""
    language: str = ""
