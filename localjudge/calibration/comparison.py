"""Sets a judge's verdicts beside the labels of rows, parts and statements."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from localjudge.calibration.agreement import Agreement, Judged, agreement
from localjudge.calibration.examples import Example, gather_examples
from localjudge.calibration.heads import LABELS, Matrix, Task
from localjudge.calibration.labels import LabelledRow
from localjudge.errors import InputError
from localjudge.metrics.bench import likeliest
from localjudge.metrics.relevance import statement_verdict
from localjudge.records import Result

if TYPE_CHECKING:
    from localjudge.judge import Judge

Advance = Callable[[int], object]
LEVELS: dict[Task, str] = {"part": "parts", "statement": "statements"}


def compare_with_labels(judge: "Judge", rows: Sequence[LabelledRow], advance: Advance) -> dict[str, Agreement]:
    bench = judge.load()
    verdicts, passes, examples = [], [], []
    for start in range(0, len(rows), judge.batch_rows):
        batch = rows[start : start + judge.batch_rows]
        whole = [row for row in batch if row.verdict or row.passed is not None]
        for row, measured in zip(whole, judge.measure([row.sample for row in whole]), strict=True):
            result = judge.conclude(row.sample, measured)
            if result.error:
                raise InputError(f"Row {row.id}: {result.error}")
            if row.verdict and not result.skipped:
                verdicts.append(judged_row(row, result))
            elif not result.skipped:
                passes.append(_judged_pass(row, result))
        detailed = [replace(row, verdict=None, passed=None) for row in batch if row.parts or row.statements]
        examples += gather_examples(bench, detailed, bench.heads.layers, bench.heads.embedder is not None)
        advance(len(batch))
    found = {"rows": (verdicts, LABELS["part"]), "pass or fail": (passes, ("pass", "fail"))}
    for task, level in LEVELS.items():
        if chosen := [example for example in examples if example.task == task]:
            probabilities = bench.heads.probabilities(task, [example.evidence for example in chosen])
            found[level] = judged_examples(chosen, probabilities), LABELS[task]
    return {level: agreement(items, labels) for level, (items, labels) in found.items() if items}


def judged_examples(examples: Sequence[Example], probabilities: Matrix) -> list[Judged]:
    items = []
    for (task, label, _, row, text), values in zip(examples, probabilities.tolist(), strict=True):
        named = dict(zip(LABELS[task], values, strict=True))
        verdict = statement_verdict(named) if task == "statement" else likeliest(named)
        shown = text if task == "statement" else row.answer
        asked = row.question if task == "statement" else text
        items.append(Judged(label, verdict, values[0] + values[1] / 2, named[verdict], row.group, row.id, asked, shown))
    return items


def judged_row(row: LabelledRow, result: Result) -> Judged:
    """A row is ADDRESSED or MISSING if all its parts are, and otherwise PARTIAL."""
    parts = result.parts or ()
    verdict = "ADDRESSED" if result.coverage == 1 else "MISSING" if result.coverage == 0 else "PARTIAL"
    credit = sum(part.probabilities["ADDRESSED"] + part.probabilities["PARTIAL"] / 2 for part in parts) / len(parts)
    confidence = min(part.probabilities[part.verdict] for part in parts)
    return Judged(row.verdict or "", verdict, credit, confidence, row.group, row.id, row.question, row.answer)


def _judged_pass(row: LabelledRow, result: Result) -> Judged:
    label, verdict = ("pass" if passed else "fail" for passed in (row.passed, result.passed))
    score = min(judged_row(row, result).score, result.focus or 0)
    return Judged(label, verdict, score, None, row.group, row.id, row.question, row.answer)
