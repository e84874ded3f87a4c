"""Carries out a `score` command: opens the output, the store and the judge, and reports on standard error."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from typer import Exit

from localjudge.analysis.tally import Tally
from localjudge.analysis.wording import counted
from localjudge.archive.output import open_output
from localjudge.archive.results import Write, write_jsonl, writer_for
from localjudge.archive.run import TEXT_NOTE, Run
from localjudge.archive.selection import draw
from localjudge.archive.source import Source
from localjudge.archive.store import Store, open_store
from localjudge.cli.score_estimate import estimate
from localjudge.cli.score_progress import Progress, TimedJudge
from localjudge.cli.score_view import printable, show_results, summary
from localjudge.errors import InputError, LocalJudgeError
from localjudge.judge import Judge
from localjudge.records import Result

MOST_ERRORS_SHOWN = 3
BROKEN_PIPE_STATUS = 141


@dataclass(frozen=True)
class Request:
    source: Source
    settings: dict[str, Any]
    out: Path | None
    cache: Path | None
    keep_text: bool
    sample: int | None
    seed: int
    ray: str | None
    workers: int | None


def score_rows(request: Request) -> Tally:
    source, drawn_from = request.source, 0
    tally = Tally()
    sampled: list[Result] = []
    with _explained_stops(request), ExitStack() as stack:
        judge = None if request.ray else stack.enter_context(Judge(**request.settings))
        write = stack.enter_context(_destination(request.out))
        if request.sample:
            drawn, drawn_from = draw(source.samples(), request.sample, request.seed)
            source = replace(source, held=drawn)
        progress = Progress(source.count())
        store = stack.enter_context(_checked_store(request, request.cache)) if request.cache else None
        stack.callback(progress.hide)

        if judge:
            _say(f"Judge: {judge.description}")
            run, timed = Run(judge, store, request.keep_text), TimedJudge(judge, progress)
        else:
            run, timed = _measured_on_ray(request, store, progress), None
            progress = Progress(None)

        errors: list[str] = []
        for results in run.results(source.batches(run.judge.batch_rows), timed.measure if timed else None):
            if not request.out and sys.stdout.isatty():
                progress.hide()
            write(results)
            progress.advance(len(results))
            for result in results:
                tally.add(result)
                if result.error and len(errors) < MOST_ERRORS_SHOWN:
                    errors.append(printable(f"Row {result.id}: {result.error}"))
            sampled += results if request.sample else ()

        closing = [*errors, *summary(tally)]
        if run.reused and timed:
            closing.append(f"{counted(run.reused)} came from the store.")
        if sampled and timed:
            writer = writer_for(request.out) if request.out else write_jsonl
            closing.append(estimate(run, timed, list(source.samples()), sampled, writer, drawn_from))
    if request.out:
        closing.append(f"Wrote {request.out}{', which holds only the sample' if tally.rows < drawn_from else ''}.")
    _say("\n".join(closing))
    return tally


def _measured_on_ray(request: Request, store: Store | None, progress: Progress) -> Run:
    """Fills the store, and gives the run that reads the results from it."""
    from localjudge.archive.cluster import open_cluster

    assert request.ray
    with open_cluster(request.ray, request.workers, partial(Judge, **request.settings)) as cluster:
        _say(f"Judge: {cluster.judge.description}, in {counted(cluster.workers, 'Ray worker')}")
        run = Run(cluster.judge, store, request.keep_text)
        progress.total = cluster.submit(run, request.source)
        progress.start()
        for rows in cluster.collect(run):
            progress.advance(rows)
        progress.hide()
    return run


def _destination(out: Path | None) -> AbstractContextManager[Write]:
    if out:
        return open_output(out)
    return nullcontext(show_results) if sys.stdout.isatty() else write_jsonl(sys.stdout.buffer)


@contextmanager
def _checked_store(request: Request, path: Path) -> Iterator[Store]:
    with open_store(path) as store:
        if not request.keep_text and store.note(TEXT_NOTE):
            _say(f"Warning: {path} holds text from a run without --no-text. Delete it to remove that text.")
        if request.out:
            note, shard = f"shard of {request.out.resolve().as_uri()}", str(request.source.shard)
            if request.out.exists() and shard != "1/1" and (other := store.note(note)) not in (None, shard):
                raise InputError(f"{request.out} holds shard {other}. Give each shard an output of its own.")
            store.set_note(note, shard)
        yield store


@contextmanager
def _explained_stops(request: Request) -> Iterator[None]:
    resume = " The same command resumes." if request.cache else ""
    try:
        yield
    except KeyboardInterrupt:
        _say(f"Interrupted.{resume}")
        raise
    except BrokenPipeError:  # as in `score ... | head`; Python would fail again on flushing at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise Exit(BROKEN_PIPE_STATUS) from None
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise LocalJudgeError(f"A write failed: {error.strerror}. Free some space.{resume}") from None


def _say(text: str) -> None:
    print(text, file=sys.stderr)
