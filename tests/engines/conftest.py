import pytest

from localjudge.engines import attention, triton_trial
from localjudge.engines.tokens import Prompter
from localjudge.models.catalog import catalog
from localjudge.models.hub import ModelSource


@pytest.fixture(scope="session")
def small_folder():
    return ModelSource(catalog().judge("smollm2-135m"), offline=False, bundle=None).folder


@pytest.fixture(scope="session")
def prompter(small_folder):
    return Prompter(small_folder, {}, context=1024)


@pytest.fixture(
    params=[
        "cpu",
        "cpu in a GPU's blocks",
        pytest.param("cpu in Triton's interpreter", marks=pytest.mark.triton),
        pytest.param("cuda", marks=pytest.mark.cuda),
        pytest.param("cuda without Triton", marks=pytest.mark.cuda),
    ]
)
def device(request, monkeypatch, caplog):
    if "blocks" in request.param:
        monkeypatch.setattr(attention, "CPU_BLOCKS", attention.GPU_BLOCKS)
    if "Triton" in request.param:
        monkeypatch.setattr(triton_trial, "triton_runs_on", lambda _: "interpreter" in request.param)
    yield request.param.split()[0]
    assert not [record for record in caplog.get_records("call") if record.name == triton_trial.__name__]
