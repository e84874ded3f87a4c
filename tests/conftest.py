import os
from importlib.util import find_spec

import pytest

from localjudge.models.folders import loops_folder

os.environ["NUMBA_CACHE_DIR"] = str(loops_folder())  # tests with a cache of their own need not compile again


def pytest_runtest_setup(item):
    if item.get_closest_marker("vllm") and not find_spec("vllm"):
        pytest.skip("vLLM is not installed here; scripts/test.sh runs this in its own environment")
    if item.get_closest_marker("triton") and not os.environ.get("TRITON_INTERPRET"):
        pytest.skip("scripts/test.sh runs this in Triton's interpreter")
    if item.get_closest_marker("cuda"):
        import torch

        if not torch.cuda.is_available():
            pytest.skip("no CUDA GPU")


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """No outcome of the probes is remembered from elsewhere."""
    monkeypatch.setenv("LOCALJUDGE_CACHE", str(tmp_path / "cache"))
