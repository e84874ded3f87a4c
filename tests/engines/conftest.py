import pytest

from localjudge.engines.tokens import Prompter
from localjudge.models.catalog import catalog
from localjudge.models.hub import ModelSource


@pytest.fixture(scope="session")
def small_folder():
    return ModelSource(catalog().judge("smollm2-135m"), offline=False, bundle=None).folder


@pytest.fixture(scope="session")
def prompter(small_folder):
    return Prompter(small_folder, {}, context=1024)
