"""Shows how far a run has come: a bar on a terminal, and a line now and then in a log."""

import sys
from collections.abc import Sequence
from time import monotonic
from typing import TYPE_CHECKING

from localjudge.records import Measurement, Metric, Sample

if TYPE_CHECKING:
    from localjudge.judge import Judge

SECONDS_BETWEEN_LINES = 30


def duration(seconds: float) -> str:
    minutes = round(seconds / 60)
    if seconds < 90:
        return f"{seconds:.1f} s" if seconds < 10 else f"{seconds:.0f} s"
    return f"{minutes} min" if minutes < 60 else f"{minutes // 60:,} h {minutes % 60:02} min"


class Progress:
    """It starts once there is work for the model, so neither loading nor resumed rows distort the rate."""

    def __init__(self, total: int | None) -> None:
        self.total = total
        self.done = 0
        self._done_at_start = 0
        self._started_at: float | None = None
        self._printed_at = 0.0
        self._bar = _Bar(total) if sys.stderr.isatty() else None

    @property
    def started(self) -> bool:
        return self._started_at is not None

    @property
    def rate(self) -> float | None:
        if self._started_at is None or self.done == self._done_at_start:
            return None
        return (self.done - self._done_at_start) / max(monotonic() - self._started_at, 1e-9)

    def start(self) -> None:
        self._done_at_start = self.done
        self._started_at = self._printed_at = monotonic()
        self.advance(0)

    def advance(self, rows: int) -> None:
        self.done += rows
        if self.started and self._bar:
            self._bar.show(self.done, str(self))
        elif self.started and monotonic() - self._printed_at >= SECONDS_BETWEEN_LINES:
            self._printed_at = monotonic()
            print(self, file=sys.stderr)

    def hide(self) -> None:
        if self._bar:
            self._bar.hide()

    def __str__(self) -> str:
        words = [f"{self.done:,} rows" if self.total is None else f"{self.done:,} of {self.total:,} rows"]
        if rate := self.rate:
            words.append(f"{rate:,.{2 if rate < 10 else 0}f} rows/s")
            if self.total is not None:
                words.append(f"{duration(max(self.total - self.done, 0) / rate)} left")
        return ", ".join(words)


class _Bar:
    def __init__(self, total: int | None) -> None:
        from rich import progress
        from rich.console import Console

        columns = (progress.SpinnerColumn(), progress.BarColumn(), progress.TextColumn("{task.description}"))
        self._live = progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
        self._task = self._live.add_task("", total=total)

    def show(self, done: int, text: str) -> None:
        self._live.update(self._task, completed=done, description=text)
        self._live.start()

    def hide(self) -> None:
        if self._live.live.is_started:
            self._live.stop()


class TimedJudge:
    """Loads the judge when a row first needs it, and times its work apart from the loading."""

    def __init__(self, judge: "Judge", progress: Progress) -> None:
        self._judge = judge
        self._progress = progress
        self.rows = 0
        self.seconds = 0.0

    def measure(self, samples: Sequence[Sample], metrics: tuple[Metric, ...]) -> Sequence[Measurement]:
        if not self._progress.started:
            self._judge.load()
            self._progress.start()
        started = monotonic()
        measurements = self._judge.measure(samples, metrics)
        self.seconds += monotonic() - started
        self.rows += len(samples)
        return measurements
