"""Measures everything but the models: `localjudge score` over an instant engine, at two sizes.

Run it from the top of the repository: python scripts/benchmark_archive.py [--rows 100000 1000000]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
# An installed package has its bytecode.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
REAL = ["-m", "localjudge"]
INSTANT = ["scripts/instant_judge.py"]
# The instant engine has this model's fingerprint, so the real command finds its verdicts in the store.
SAME_JUDGE = ["--model", "smollm2-135m", "--engine", "transformers", "--allow-unfit"]
WORDS = "order parcel refund invoice battery account password delivery warranty discount address payment".split()  # noqa: SIM905
CACHED_ROWS = 1000


def write_rows(path: Path, count: int) -> None:
    """Distinct rows of about 75 tokens: a question and three sentences."""
    chance = random.Random(0)
    with path.open("w") as file:
        for number in range(count):
            topic = " ".join(chance.sample(WORDS, 2))
            sentences = (f"The {topic} {number} needs your {' '.join(chance.sample(WORDS, 10))}." for _ in range(3))
            row = {"question": f"How do I change the {topic} {number}?", "answer": " ".join(sentences), "team": "shop"}
            file.write(json.dumps(row) + "\n")


def timed(*arguments: str | Path) -> dict[str, float]:
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], cwd=ROOT, env=ENVIRONMENT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {arguments}")
    return {
        "wall_seconds": round(time.perf_counter() - started, 2),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 2),
        "peak_megabytes": round(usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)),
    }


def score(folder: Path, rows: int, program: list[str]) -> dict[str, float]:
    write_rows(folder / "in.jsonl", rows)
    figures = timed(*program, "score", folder / "in.jsonl", *SAME_JUDGE, "-o", folder / "out.jsonl")
    rates = {f"rows_per_{clock}_second": round(rows / figures[f"{clock}_seconds"]) for clock in ("wall", "cpu")}
    print(f"{rows} rows: {figures}", file=sys.stderr)
    return figures | rates


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[100_000, 1_000_000])
    sizes = parser.parse_args().rows
    report = {"help": min((timed(*REAL, "--help") for _ in range(5)), key=lambda figures: figures["wall_seconds"])}
    with tempfile.TemporaryDirectory() as folder:
        score(Path(folder), CACHED_ROWS, INSTANT)
        report[f"cached rerun of {CACHED_ROWS} rows"] = score(Path(folder), CACHED_ROWS, REAL)
    for rows in sizes:
        with tempfile.TemporaryDirectory() as folder:
            report[f"{rows} rows"] = score(Path(folder), rows, INSTANT)
    first, last = report[f"{sizes[0]} rows"], report[f"{sizes[-1]} rows"]
    report["last size over first"] = {name: round(last[name] / first[name], 2) for name in report["help"]}
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
