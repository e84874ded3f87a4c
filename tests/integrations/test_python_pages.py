"""Runs the Python examples of the manual, each page as one script."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("page", ["python.md", "deepeval-and-ragas.md"])
def test_the_examples_run(page, engines):
    names = {"__name__": "example"}
    for example in re.findall(r"^```python\n(.*?)^```", (DOCS / page).read_text(), re.DOTALL | re.MULTILINE):
        exec(compile(example, page, "exec"), names)
    for name, test in names.items():
        if name.startswith("test_") and callable(test):
            test()
    assert any(engine.batches for engine in engines)
