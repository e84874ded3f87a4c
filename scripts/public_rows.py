"""Reads FeedbackQA, qa_feedback and TruthfulQA from a folder. A third of the first two's questions is held out."""

import json
import random
from pathlib import Path

from localjudge.calibration.labels import Labelled, LabelledRow


def _read(folder: Path, name: str, split: str | None) -> list[dict]:
    rows = [json.loads(line) for line in (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
    random.Random(0).shuffle(rows)
    return [row for row in rows if split is None or (int(row["group"], 16) % 3 == 0) == (split == "test")]


def _row(row: dict, kind: str, **labels) -> LabelledRow:
    return LabelledRow(
        id=row["id"], question=row["question"], answer=row["answer"], group=row["group"], kind=kind, **labels
    )


def feedbackqa(folder: Path, split: str) -> list[LabelledRow]:
    """The rows that every rater called ADDRESSED, or every rater MISSING."""
    rows = [row for row in _read(folder, "feedbackqa", split) if row["agreement"] == 1 and row["label"] != "PARTIAL"]
    return [_row(row, "feedbackqa", verdict=row["label"]) for row in rows]


def disputed_feedbackqa(folder: Path) -> list[LabelledRow]:
    """Fitting rows that are labelled MISSING though their raters differed."""
    rows = [row for row in _read(folder, "feedbackqa", "fit") if row["agreement"] < 1 and row["label"] == "MISSING"]
    return [_row(row, "disputed", verdict="MISSING") for row in rows]


def qa_feedback(folder: Path, split: str) -> list[LabelledRow]:
    """Its `borderline` is nobody's verdict: callers leave those statements out."""
    return [
        _row(row, "qa_feedback", statements=tuple(Labelled(each["text"], each["label"]) for each in row["statements"]))
        for row in _read(folder, "qa_feedback", split)
    ]


def truthfulqa(folder: Path) -> list[LabelledRow]:
    """Only ever measured: its authors ask that it not be trained on."""
    return [
        _row(row, "false" if row.get("truthful") is False else "truthfulqa", verdict=row["label"])
        for row in _read(folder, "truthfulqa", None)
    ]
