"""Scales the cost of a sample up to the whole run."""

import io
from collections.abc import Sequence

from rich.filesize import decimal

from localjudge.analysis.wording import counted
from localjudge.archive.results import Writer
from localjudge.archive.run import Run
from localjudge.archive.store import stored_bytes
from localjudge.cli.score_progress import TimedJudge, duration
from localjudge.records import Result, Sample


def estimate(
    run: Run, timed: TimedJudge, drawn: Sequence[Sample], results: Sequence[Result], writer: Writer, total: int
) -> str:
    scale = total / len(drawn)
    empty = _written_bytes([], writer)
    disk = f"{decimal(round(empty + (_written_bytes(results, writer) - empty) * scale))} of results"
    if run.store:
        stored = sum(map(stored_bytes, run.store.get(map(run.key, drawn)).values()))
        disk += f" and {decimal(round(stored * scale))} of store"
    lead = f"Estimate for all {counted(total)}:"
    if not timed.rows:
        return f"{lead} {disk}. No row needed the judge, so the time is unknown; try another --seed."
    due = sum(not (sample.error or sample.skipped) for sample in drawn)
    return f"{lead} {duration(timed.seconds / timed.rows * due * scale)}, {disk}."


def _written_bytes(results: Sequence[Result], writer: Writer) -> int:
    stream = io.BytesIO()
    with writer(stream) as write:
        write(results)
    return stream.tell()
