"""Chooses the rows that a page lists, and cuts each down to what the page shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

import numpy as np
from jinja2.utils import htmlsafe_json_dumps

from localjudge.analysis.groups import Grouper
from localjudge.analysis.run import outcome_of
from localjudge.analysis.slices import Dimension, slice_label
from localjudge.analysis.wording import clipped, counted
from localjudge.records import METRICS, Result

MOST_ROWS = 3000
MOST_BYTES = 8_000_000
WORST_OF_EACH = 20
LONGEST_ANSWER = 8000
LONGEST_TEXT = 2000
LONGEST_LABEL = 80
MOST_ITEMS = 30


@dataclass(frozen=True)
class Listing:
    grouper: Grouper
    dimensions: Sequence[Dimension]

    def rows(self) -> tuple[list[str], str]:
        """The rows as JSON that is safe in a script element, worst first, and a sentence on how they were chosen."""
        candidates = self._candidates()
        slices = self._slices(candidates)
        chosen: dict[int, str] = {}
        size = 0
        for row in candidates:
            text = htmlsafe_json_dumps(self._row(row, slices[row]), ensure_ascii=False, separators=(",", ":"))
            size += len(text.encode())
            if size > MOST_BYTES:
                break
            chosen[row] = text
        order = self.grouper.worst_first
        return [chosen[row] for row in order[np.isin(order, list(chosen))].tolist()], _how_chosen(
            len(chosen), len(order)
        )

    def _candidates(self) -> list[int]:
        random = np.random.default_rng(0)
        queues = [
            np.concatenate([rows[:WORST_OF_EACH], random.permutation(rows[WORST_OF_EACH:])])[:MOST_ROWS].tolist()
            for rows in map(self.grouper.ranked, self.grouper.members.values())
        ]
        in_turns = dict.fromkeys(row for turn in zip_longest(*queues) for row in turn if row is not None)
        return list(in_turns)[:MOST_ROWS]

    def _slices(self, rows: list[int]) -> dict[int, list[str]]:
        slices: dict[int, list[str]] = {row: [] for row in rows}
        for name, values, members, codes in self.dimensions:
            wanted = np.isin(members, rows)
            for row, code in zip(members[wanted].tolist(), codes[wanted].tolist(), strict=True):
                slices[row].append(slice_label(name, values[code]))
        return slices

    def _row(self, row: int, slices: list[str]) -> dict[str, Any]:
        results = self.grouper.fetch(row)
        first = next(filter(None, results))
        return {
            "id": clipped(first.id, LONGEST_LABEL),
            "question": clipped(first.question or "", LONGEST_TEXT),
            "groups": [title for title, members in self.grouper.members.items() if members[row]],
            "slices": slices[:MOST_ITEMS],
            "sides": [result and _side(result) for result in results],
        }


def _how_chosen(chosen: int, total: int) -> str:
    if chosen == total:
        return f"All {counted(total)}."
    return (
        f"The table holds {chosen:,} of {counted(total)}, drawn equally from each group in the Show menu: up to "
        f"{WORST_OF_EACH} of the group’s worst, then a random sample. The figures above count every row."
    )


def _side(result: Result) -> dict[str, Any]:
    answer = clipped(result.answer or "", LONGEST_ANSWER)
    pieces, unplaced = _marked(answer, result)
    return {
        "outcome": outcome_of(result),
        "scores": {metric: score for metric in METRICS if (score := getattr(result, metric)) is not None},
        "parts": [(part.verdict, clipped(part.text, LONGEST_TEXT)) for part in (result.parts or ())[:MOST_ITEMS]],
        "answer": pieces,
        "kept": result.answer is not None,
        "cut": answer != (result.answer or ""),
        "unplaced": [clipped(text, LONGEST_TEXT) for text in unplaced[:MOST_ITEMS]],
        "reason": clipped(result.error or result.reason or "", LONGEST_TEXT),
    }


def _marked(answer: str, result: Result) -> tuple[list[str], list[str]]:
    """The answer in pieces, every second one off topic, and the off-topic statements that are not quotes from it."""
    pieces, unplaced = [], []
    searched = emitted = 0
    for statement in result.statements or ():
        start = answer.find(statement.text, searched) if statement.text else -1
        if start >= 0:
            searched = start + len(statement.text)
        if statement.verdict == "no" and start >= 0:
            pieces += [answer[emitted:start], statement.text]
            emitted = searched
        elif statement.verdict == "no" and statement.text:
            unplaced.append(statement.text)
    return [*pieces, answer[emitted:]], unplaced
