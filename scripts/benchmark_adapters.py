"""Times the same rows through the command line, the Python API, DeepEval and RAGAS.

    python scripts/benchmark_adapters.py --input answers.jsonl [--metrics coverage,focus,similarity] [--concurrency 48]

Each way runs in a process of its own, so that none finds another's prompts in the engine's cache. Loading the models
and importing the framework are timed apart. DeepEval has no similarity, so it is left out when that is asked for.
"""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, redirect_stdout
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from unittest import mock

from localjudge import Judge
from localjudge.archive.result_reading import read_results
from localjudge.archive.samples import read_samples
from localjudge.integrations.batching import in_worker

Rows = list[dict[str, str]]
Scoring = Callable[[], list[float]]  # gives the first metric's score for each row


def command_line(judge: Judge, rows: Rows, _: int | None) -> Scoring:
    from localjudge.cli import app, score_run

    Path("in.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))

    def scoring() -> list[float]:
        with mock.patch.object(score_run, "Judge", lambda **_: judge), mock.patch.object(judge, "close"):
            app(
                ["score", "in.jsonl", "-o", "out.jsonl", "--metrics", ",".join(judge.settings.metrics)],
                standalone_mode=False,
            )
        return [getattr(result, judge.settings.metrics[0]) for result in read_results(["out.jsonl"])]

    return scoring


def python_api(judge: Judge, rows: Rows, _: int | None) -> Scoring:
    return lambda: [getattr(result, judge.settings.metrics[0]) for result in judge.score_many(rows)]


def through_deepeval(judge: Judge, rows: Rows, concurrency: int | None) -> Scoring:
    from localjudge.integrations import deepeval as adapter  # isort: skip  # first, since it turns telemetry off
    from deepeval import evaluate
    from deepeval.evaluate import AsyncConfig, CacheConfig, ErrorConfig
    from deepeval.test_case import LLMTestCase

    kinds = {"coverage": adapter.AnswerCoverageMetric, "focus": adapter.AnswerRelevancyMetric}
    metrics = [kinds[name](judge=judge) for name in judge.settings.metrics]
    cases = [LLMTestCase(input=row["question"], actual_output=row["answer"]) for row in rows]
    configs = {"error_config": ErrorConfig(ignore_errors=True)}
    if concurrency:
        configs |= {
            "async_config": AsyncConfig(max_concurrent=concurrency),
            "cache_config": CacheConfig(write_cache=False),
        }
    return lambda: [result.metrics_data[0].score for result in evaluate(cases, metrics, **configs).test_results]


def through_ragas(judge: Judge, rows: Rows, concurrency: int | None) -> Scoring:
    from localjudge.integrations import ragas as adapter  # isort: skip
    from ragas import EvaluationDataset, RunConfig, evaluate

    kinds = {"coverage": adapter.AnswerCoverage, "focus": adapter.AnswerFocus, "similarity": adapter.AnswerRelevancy}
    metrics = [kinds[name](judge=judge) for name in judge.settings.metrics]
    dataset = EvaluationDataset.from_list([{"user_input": row["question"], "response": row["answer"]} for row in rows])
    config = RunConfig(max_workers=concurrency * len(metrics)) if concurrency else RunConfig()
    return lambda: evaluate(dataset, metrics, run_config=config)[metrics[0].name]


WAYS = {"cli": command_line, "api": python_api, "deepeval": through_deepeval, "ragas": through_ragas}


def time_way(way: str, rows: Rows, settings: dict[str, object], concurrency: int | None) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(sys.stderr), Judge(**settings) as judge:
        started = time.perf_counter()
        warm_up = partial(judge.score, "Is the judge warm, and since when?", "Yes, it is warm now.")
        in_worker(warm_up) if way in ("deepeval", "ragas") else warm_up()
        loaded = time.perf_counter()
        with chdir(folder):
            scoring = WAYS[way](judge, rows, concurrency)
            ready = time.perf_counter()
            scores = [score for score in scoring() if score is not None and score >= 0]
            finished = time.perf_counter()
        return {
            "way": way,
            "judge": judge.description,
            "load_seconds": round(loaded - started, 2),
            "import_seconds": round(ready - loaded, 2),
            "score_seconds": round(finished - ready, 3),
            "rows_scored": len(scores),
            f"mean_{judge.settings.metrics[0]}": round(fmean(scores), 4),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--input", required=True)
    parser.add_argument("--rows", type=int, default=100)
    parser.add_argument("--metrics", default="coverage,focus")
    parser.add_argument("--model")
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--allow-unfit", action="store_true")
    parser.add_argument(
        "--concurrency", type=int, help="rows in flight, with DeepEval's cache off; else their defaults"
    )
    options = parser.parse_args()

    usable = (sample for sample in read_samples([options.input]) if not (sample.error or sample.skipped))
    rows = [{"question": sample.question, "answer": sample.answer} for sample in islice(usable, options.rows)]
    settings = {name: getattr(options, name) for name in ("metrics", "model", "engine", "allow_unfit")}
    cli_seconds = None
    for way in WAYS:
        if way == "deepeval" and "similarity" in options.metrics:
            continue
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            timing = process.submit(time_way, way, rows, settings, options.concurrency).result()
        cli_seconds = cli_seconds or timing["score_seconds"]
        print(json.dumps(timing | {"times_cli": round(timing["score_seconds"] / cli_seconds, 2)}), flush=True)


if __name__ == "__main__":
    main()
