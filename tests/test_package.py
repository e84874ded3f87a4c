import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def python(*arguments, folder=ROOT):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True, check=True).stdout


def test_the_wheel_holds_every_data_file_and_runs_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path)
    sources = [file for file in (ROOT / "localjudge").rglob("*.*") if "__pycache__" not in file.parts]
    assert not [file for file in sources if not (tmp_path / file.relative_to(ROOT)).exists()]
    program = (
        "import localjudge; print(localjudge.__file__, len(localjudge.Judge(model='smollm2-1.7b').lineup.heads.stages))"
    )
    assert python("-c", program, folder=tmp_path).split() == [str(tmp_path / "localjudge/__init__.py"), "7"]


def test_help_loads_nothing_heavy():
    program = "import sys, localjudge.cli; print(*{'torch', 'numpy', 'transformers', 'pyarrow'} & set(sys.modules))"
    assert not python("-c", program).split()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_docs_name_only_pages_and_options_that_exist(page):
    from typer.main import get_command

    from localjudge.cli import app

    text = page.read_text(encoding="utf-8")
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text):
        assert (page.parent / target).exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", (page.parent / target).read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
    for words, rest in re.findall(
        r"(?<!from )localjudge ((?:models )?[a-z]+) ([^\n`|]*)", "\n".join(re.findall("```.*?```", text, re.DOTALL))
    ):
        command = get_command(app)
        for word in words.split():
            command = command.commands[word]
        known = {name for parameter in command.params for name in parameter.opts}
        assert set(re.findall(r"(?<!\S)--?[a-z][a-z-]*", rest)) <= known, rest
