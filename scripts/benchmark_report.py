"""Times `report` and `compare` on synthetic results, and the opening of their pages.

python scripts/benchmark_report.py [ROWS]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from browser import open_browser

from localjudge.archive.results import writer_for
from localjudge.metrics.conclusion import conclude
from localjudge.records import METRICS, Coverage, Focus, Measurement, Part, Result, Sample, Similarity, Statement

OPENINGS = ("How do I", "Can I", "Why can't I", "When can I", "My parcel is late. Where do I", "What is the way to")


def synthetic_results(rows: int, seed: int) -> Iterator[Result]:
    """About 1.5 kB a row as JSONL: one or two parts, four statements and three reverse questions."""
    draw = random.Random(seed)

    def probabilities(*labels: str) -> dict[str, float]:
        return {label: round(draw.random(), 4) for label in labels}

    for number in range(rows):
        asks = [f"{OPENINGS[number % 6]} change the address on order {number}?", "Is there a fee for that?"]
        asks = asks[: 1 + (number % 5 == 0)]
        verdicts = draw.choices(("ADDRESSED", "PARTIAL", "MISSING"), (16, 1, 3), k=len(asks))
        parts = [
            Part(ask, verdict, probabilities("ADDRESSED", "PARTIAL", "MISSING"))
            for ask, verdict in zip(asks, verdicts, strict=True)
        ]
        statements = [
            Statement(
                f"Open order {draw.getrandbits(40)} in your account and choose Edit.",
                "no" if draw.random() < 0.1 else "yes",
                probabilities("yes", "borderline", "no"),
            )
            for _ in range(4)
        ]
        miss = draw.choice(("evasive", "adjacent", "off_topic")) if set(verdicts) == {"MISSING"} else None
        measured = Measurement(
            coverage=Coverage(tuple(parts), miss),
            focus=Focus(tuple(statements)),
            similarity=Similarity(draw.betavariate(5, 2), (asks[0],) * 3),
        )
        meta = {"topic": f"topic {number % 12}", "faithfulness": round(draw.random() ** 0.3, 3)}
        answer = " ".join(statement.text for statement in statements)
        sample = Sample(id=f"r{number}", question=" ".join(asks), answer=answer, id_supplied=True, meta=meta)
        yield conclude(sample, measured, METRICS, 0.7, "synthetic")


def write(path: Path, rows: int, seed: int = 0) -> Path:
    results = synthetic_results(rows, seed)
    with path.open("wb") as stream, writer_for(path)(stream) as write_batch:
        while batch := list(islice(results, 1000)):
            write_batch(batch)
    return path


def measure(title: str, page: Path, *arguments: str | Path) -> None:
    started = time.perf_counter()
    command = [sys.executable, "-m", "localjudge", *arguments, "--by", "topic", "--html", page]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - started
    if status:
        raise SystemExit(f"{title} failed")
    with open_browser() as browser:
        tab = browser.new_page()
        started = time.perf_counter()
        tab.goto(page.as_uri())
        tab.wait_for_selector("#listed tr")
        opening = time.perf_counter() - started
    print(
        f"{title:<16} {wall:5.1f} s wall {usage.ru_utime + usage.ru_stime:5.1f} s CPU {usage.ru_maxrss / 1024:5.0f} MB"
        f"   page {page.stat().st_size / 1e6:.1f} MB, opens in {opening:.2f} s",
        flush=True,
    )


def main(rows: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        page = folder / "page.html"
        for suffix in ("jsonl", "parquet", "csv"):
            results = write(folder / f"before.{suffix}", rows)
            measure(f"report {suffix}", page, "report", results, "--faithfulness", "faithfulness")
        measure("compare jsonl", page, "compare", folder / "before.jsonl", write(folder / "after.jsonl", rows, seed=1))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
