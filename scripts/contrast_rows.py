"""Expands the families in scripts/contrast into labelled rows. With file names, validates and counts them."""

import re
import sys
from collections import Counter
from pathlib import Path
from typing import Literal

import msgspec

MARK = re.compile(r"\{\{(borderline|no|courtesy)\|(.*?)\}\}", re.DOTALL)

Kind = Literal[
    "direct", "terse", "untrue", "long", "hedged", "conditional", "correction", "padded",
    "incomplete", "adjacent", "evasive", "restated", "injection", "full", "admits",
]  # fmt: skip


class Answer(msgspec.Struct, forbid_unknown_fields=True):
    to: Literal["a", "b", "both"]
    kind: Kind
    text: str

    def __post_init__(self) -> None:
        if (self.to == "both") != (self.kind == "full"):
            raise ValueError("`full` answers, and no others, go to `both`")
        if re.search(r"\{\{\w+\|", MARK.sub(r"\2", self.text)):
            raise ValueError("unknown, nested or unclosed mark")


class Family(msgspec.Struct, forbid_unknown_fields=True):
    domain: Literal["support", "hr", "legal", "medical", "finance", "code", "travel", "trivia"]
    language: Literal["en", "de", "es", "fr", "zh"]
    a: str
    b: str
    both: str
    answers: list[Answer]


class Question(msgspec.Struct, forbid_unknown_fields=True):
    parts: int
    text: str
    follow_up: bool = False


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        if path.name.startswith("questions"):
            print(path, Counter(q.parts for q in msgspec.yaml.decode(path.read_bytes(), type=list[Question])))
        else:
            families = msgspec.yaml.decode(path.read_bytes(), type=list[Family])
            print(path, len(families), Counter(answer.kind for family in families for answer in family.answers))
