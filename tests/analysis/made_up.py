"""Results with chosen verdicts, and the commands run on them."""

import json
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from typer.testing import CliRunner

from localjudge.archive.results import writer_for
from localjudge.cli import app
from localjudge.metrics.conclusion import conclude
from localjudge.records import METRICS, Coverage, Focus, Measurement, Part, Result, Sample, Similarity, Statement

# The verdicts on the parts and on the statements.
KINDS = {
    "passed": (["ADDRESSED"], ["yes"]),
    "passed_both": (["ADDRESSED", "ADDRESSED"], ["yes"]),
    "partial": (["ADDRESSED", "MISSING"], ["yes"]),
    "padded": (["ADDRESSED"], ["yes", "no", "no", "no"]),
    "adjacent": (["MISSING"], ["yes"]),
    "off_topic": (["MISSING"], ["no"]),
    "evasive": (["MISSING"], ["yes"]),
    "error": ([], []),
    "skipped": ([], []),
}


def row(kind: str, name: Any = 1, *, metrics=METRICS, threshold=0.7, similarity=0.6, **fields: Any) -> Result:
    part_verdicts, statement_verdicts = KINDS[kind]
    parts = tuple(Part(f"Ask {n}?", verdict, {}) for n, verdict in enumerate(part_verdicts))
    statements = tuple(Statement(f"Claim {n}.", verdict, {}) for n, verdict in enumerate(statement_verdicts))
    measured = Measurement(
        coverage=Coverage(parts, kind if part_verdicts == ["MISSING"] else None),
        focus=Focus(statements),
        similarity=Similarity(similarity, ()),
        error="The answer is null." if kind == "error" else None,
        skipped=kind == "skipped",
    )
    answer = " ".join(statement.text for statement in statements)
    sample = Sample(id=str(name), question=f"What is item {name}?", answer=answer, id_supplied=True)
    return replace(conclude(sample, measured, metrics, threshold, "judge-a"), **fields)


def rows(start: int = 1, fields: dict[str, Any] | None = None, **counts: int) -> list[Result]:
    kinds = [kind for kind, count in counts.items() for _ in range(count)]
    return [row(kind, number, **fields or {}) for number, kind in enumerate(kinds, start)]


def write(path: Path, results: list[Result]) -> Path:
    with path.open("wb") as stream, writer_for(path)(stream) as write_batch:
        write_batch(results)
    return path


class Command:
    """Runs a command on lists of results. Errors are raised, not printed."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.folder = name, folder

    def __call__(self, *arguments: Any):
        words = [
            str(write(self.folder / f"run{position}.jsonl", argument) if isinstance(argument, list) else argument)
            for position, argument in enumerate(arguments)
        ]
        return CliRunner().invoke(app, [self.name, *words], catch_exceptions=False)

    def json(self, *arguments: Any) -> Any:
        return json.loads(self(*arguments, "--json").stdout)
