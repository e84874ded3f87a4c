"""Scores the helpdesk example, then refreshes the output quoted in docs/reading-results.md and the screenshot.

python scripts/make_example.py [--keep-scores]
"""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from browser import open_browser

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples" / "helpdesk"
GUIDE = ROOT / "docs" / "reading-results.md"
SCREENSHOT = ROOT / "docs" / "report.png"
TRANSCRIPT = re.compile(r"(```console\n\$ localjudge (.*)\n)(?s:.*?)```")


def localjudge(*arguments: str | Path) -> str:
    command = [sys.executable, "-m", "localjudge", *arguments]
    return subprocess.run(command, cwd=EXAMPLE, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def score(scratch: Path) -> None:
    for run in ("before", "after", "oracle"):
        localjudge("score", f"{run}.csv", "-o", f"{run}.jsonl", "--cache", scratch / "example.cache")


def refresh_transcripts() -> None:
    guide = GUIDE.read_text(encoding="utf-8")
    guide = TRANSCRIPT.sub(lambda block: f"{block[1]}{localjudge(*shlex.split(block[2]))}```", guide)
    GUIDE.write_text(guide, encoding="utf-8")


def take_screenshot(scratch: Path) -> None:
    """From the top of the page to the end of the slices."""
    page = scratch / "report.html"
    localjudge("report", "before.jsonl", "--html", page)
    with open_browser() as browser:
        tab = browser.new_page(viewport={"width": 1200, "height": 900}, device_scale_factor=1.5)
        tab.goto(page.as_uri())
        slices = tab.locator("section:has(.slices)").bounding_box()
        area = {"x": 0, "y": 0, "width": 1200, "height": slices["y"] + slices["height"] + 14}
        tab.screenshot(path=SCREENSHOT, full_page=True, clip=area)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep-scores", action="store_true", help="use the result files that are there")
    keep_scores = parser.parse_args().keep_scores
    with tempfile.TemporaryDirectory() as folder:
        if not keep_scores:
            score(Path(folder))
        refresh_transcripts()
        take_screenshot(Path(folder))
