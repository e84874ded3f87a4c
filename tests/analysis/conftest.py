import pytest

from tests.analysis.made_up import Command


@pytest.fixture
def report(tmp_path):
    return Command("report", tmp_path)


@pytest.fixture
def compare(tmp_path):
    return Command("compare", tmp_path)
