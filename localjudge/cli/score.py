"""The `score` command's options."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option
from typer.core import TyperCommand

from localjudge.cli import gate_options, options
from localjudge.errors import InputError
from localjudge.records import METRICS
from localjudge.settings import read_settings

ALL_METRICS = ",".join(METRICS)


class ScoreCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Typer has no option with an optional value, so a `--ray` without an address is given one."""

        def is_bare(word: str, following: str) -> bool:
            return word == "--ray" and (following.startswith("-") or Path(following).exists())

        words = ["--ray=local" if is_bare(*pair) else pair[0] for pair in pairwise([*args, "-"])]
        return super().parse_args(ctx, words)


def score(
    inputs: Annotated[
        list[str] | None, Argument(metavar="INPUT", help="Files, folders, globs, or - for JSONL on standard input.")
    ] = None,
    out: Annotated[
        Path | None, Option("--out", "--output", "-o", metavar="OUT", help="A .jsonl, .csv or .parquet file.")
    ] = None,
    question: Annotated[str | None, Option(help="Score this one question, with --answer.")] = None,
    answer: Annotated[str | None, Option(help="The answer to --question.")] = None,
    question_column: options.Column = None,
    answer_column: options.Column = None,
    id_column: options.Column = None,
    metrics: options.Metrics = ALL_METRICS,
    threshold: options.Threshold = None,
    split: options.SplitOption = "sentences",
    model: options.Model = None,
    embedder: options.Embedder = None,
    engine: options.Engine = "auto",
    precision: options.PrecisionOption = "auto",
    calibration: options.Calibration = None,
    server_url: options.ServerUrl = None,
    models_dir: options.ModelsDir = None,
    offline: options.Offline = False,
    allow_unfit: options.AllowUnfit = False,
    cache: Annotated[Path | None, Option(help="The store that lets a run resume.  [default: OUT.cache]")] = None,
    no_text: Annotated[bool, Option("--no-text", help="Keep questions and answers out of results and store.")] = False,
    sample: Annotated[
        int | None, Option(metavar="N", min=1, help="Score N random rows, and estimate the whole run's time and disk.")
    ] = None,
    seed: Annotated[int, Option(help="Chooses the rows of --sample.")] = 0,
    shard: Annotated[str, Option(metavar="3/8", show_default=False, help="Score the third of every 8 rows.")] = "1/1",
    ray: Annotated[
        str | None, Option(metavar="[ADDRESS]", help="Judge on Ray: on this machine, or on the cluster at ADDRESS.")
    ] = None,
    workers: Annotated[int | None, Option(min=1, help="Ray workers.  [default: one for each GPU, or 1]")] = None,
    fail_under: gate_options.FailUnder = None,
    max_any_missing: gate_options.MaxAnyMissing = None,
    junit: gate_options.Junit = None,
    markdown: gate_options.Markdown = None,
) -> None:
    """Score question and answer pairs.

    Without -o, a terminal gets a readable view and a pipe gets JSONL. With -o or --cache, the same command resumes
    an interrupted run.

    Exit status: 0 done, 1 a gate failed, 2 bad usage or input, 3 some rows have an error.
    """
    from localjudge.analysis.gates import parse_gates
    from localjudge.archive.columns import Columns
    from localjudge.archive.files import STANDARD_STREAM
    from localjudge.archive.output import refuse_overwrites
    from localjudge.archive.selection import Shard
    from localjudge.archive.source import Source
    from localjudge.archive.store import store_path
    from localjudge.cli.score_run import Request, score_rows

    if question is None and answer is None and inputs:
        source = Source.of_files(inputs, Columns(question_column, answer_column, id_column), Shard.parse(shard))
    elif question is not None and answer is not None and not inputs:
        source = Source.of_pair(question, answer)
    else:
        raise InputError("Give either files to score (- is standard input), or both --question and --answer.")
    out = None if out == STANDARD_STREAM else out
    cache = store_path(cache, out)
    refuse_overwrites(source.paths, {"-o": out, "--cache": cache, "--junit": junit, "--markdown": markdown})
    if workers and not ray:
        raise InputError("--workers counts Ray workers. Add --ray.")
    if ray and (not cache or source.is_live or sample):
        raise InputError("--ray needs files as input and -o or --cache, and does not go with --sample.")

    settings = options.judge_settings(locals())
    gates = parse_gates(fail_under, max_any_missing, read_settings(settings).metrics)
    tally = score_rows(Request(source, settings, out, cache, not no_text, sample, seed, ray, workers))
    gate_options.finish(tally, gates, junit, markdown)
