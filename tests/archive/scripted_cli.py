"""The real command line over the scripted judge, in this process (`score`) or in another (`COMMAND`)."""

import json
import os
import signal
import sys
from pathlib import Path
from unittest import mock

from localjudge.cli import main, score_run
from localjudge.records import Measurement
from tests.scripted import scripted_judge

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-c", "from tests.archive.scripted_cli import run; run()", "score"]
ENVIRONMENT = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, [str(ROOT), os.getenv("PYTHONPATH")]))}
BATCH_ROWS = 8


class WatchedJudge:
    """Logs what it measures to `measured.log`. A file named `fail`, `kill` or `interrupt` holds the id of a row at
    which that happens, once."""

    batch_rows = BATCH_ROWS

    def __init__(self, **settings):
        self._judge = scripted_judge(**settings)

    def __getattr__(self, name):
        return getattr(object.__getattribute__(self, "_judge"), name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._judge.close()

    def load(self):
        Path("loaded").touch()

    def measure(self, samples, metrics):
        ids = [sample.id for sample in samples]
        if _take_order("kill", ids):
            os.kill(os.getpid(), signal.SIGKILL)
        if _take_order("interrupt", ids):
            raise KeyboardInterrupt
        failing = _take_order("fail", ids)
        with Path("measured.log").open("a") as log:
            log.write(json.dumps({"ids": ids, "metrics": metrics, "process": os.getpid()}) + "\n")
        measurements = zip(ids, self._judge.measure(samples, metrics), strict=True)
        return [Measurement(error="failed") if row == failing else found for row, found in measurements]


def _take_order(name, ids):
    try:
        row = Path(name).read_text()
    except FileNotFoundError:
        return None
    if row not in ids:
        return None
    Path(name).unlink()
    return row


def measured():
    """The batches measured since the last call."""
    log = Path("measured.log")
    batches = list(map(json.loads, log.read_text().splitlines())) if log.exists() else []
    log.unlink(missing_ok=True)
    return batches


def measured_ids():
    return [row for batch in measured() for row in batch["ids"]]


def write_rows(name, count):
    rows = (
        {"question": f"When does shop {n} open?", "answer": f"Shop {n} opens at nine." + " Buy our socks." * (n % 3)}
        for n in range(1, count + 1)
    )
    Path(name).write_text("".join(f"{json.dumps(row)}\n" for row in rows))


def run():
    with mock.patch.object(score_run, "Judge", WatchedJudge):
        main()


def score(*arguments):
    """The exit status."""
    with mock.patch.object(sys, "argv", ["localjudge", "score", *arguments]), mock.patch("localjudge.cli.logging"):
        try:
            run()
        except SystemExit as stop:
            return stop.code
