import pytest

from localjudge.errors import InputError, MissingExtraError
from localjudge.models.choice import choose
from localjudge.models.folders import sha256
from localjudge.models.hardware import Hardware
from localjudge.settings import Settings
from tests.models.fakes import CPU_JUDGE, GPU_JUDGE, SMALL, fake_model, gpu

X86 = Hardware(has_int8=True)
SERVER = {"server_url": "http://localhost:8000"}


@pytest.mark.parametrize(
    ("hardware", "settings", "expected"),
    [
        (X86, {}, (CPU_JUDGE, "transformers", "int8", True)),
        (X86._replace(has_vllm=True), {"model": SMALL}, (SMALL, "transformers", "int8", False)),
        (X86, {"precision": "float32"}, (CPU_JUDGE, "transformers", "float32", True)),
        (Hardware(), {}, (CPU_JUDGE, "transformers", "float32", True)),
        (Hardware("mps"), {}, (CPU_JUDGE, "transformers", "float16", True)),
        (gpu(), {}, (GPU_JUDGE, "vllm", "bfloat16", False)),
        (gpu(16, has_bfloat16=False), {}, (GPU_JUDGE, "vllm", "float16", False)),
        (gpu(has_vllm=False), {}, (GPU_JUDGE, "transformers", "bfloat16", False)),
        (gpu(), {"engine": "transformers"}, (GPU_JUDGE, "transformers", "bfloat16", False)),
        (gpu(8), {}, (CPU_JUDGE, "transformers", "bfloat16", True)),
        (gpu(8), {"engine": "vllm"}, (CPU_JUDGE, "vllm", "bfloat16", False)),
        (gpu(80), {"model": "qwen3-32b-awq"}, ("Qwen/Qwen3-32B-AWQ", "vllm", "float16", False)),
        (X86, SERVER | {"model": CPU_JUDGE}, (CPU_JUDGE, "server", "the server's precision", False)),
    ],
)
def test_model_engine_precision_and_heads_suit_the_machine(hardware, settings, expected):
    choice = choose(Settings(**settings), hardware)
    assert (choice.spec.hub_id, choice.engine, choice.precision, bool(choice.heads)) == expected


@pytest.mark.parametrize(
    ("hardware", "settings", "error", "message"),
    [
        (X86, {"engine": "vllm"}, MissingExtraError, r"localjudge\[gpu\]"),
        (gpu(has_vllm=False), {"model": "qwen3-32b-awq"}, MissingExtraError, "AWQ needs"),
        (gpu(), {"precision": "int8"}, InputError, "x86 CPU"),
        (Hardware(), {"precision": "int8"}, InputError, "x86 CPU"),
        (X86, {"engine": "server"}, InputError, "go together"),
        (X86, SERVER | {"engine": "vllm"}, InputError, "go together"),
        (X86, SERVER, InputError, "Give --model"),
        (X86, SERVER | {"model": SMALL, "precision": "float16"}, InputError, "own precision"),
    ],
)
def test_what_cannot_run_is_refused(hardware, settings, error, message):
    with pytest.raises(error, match=message):
        choose(Settings(**settings), hardware)


@pytest.mark.usefixtures("machine")
def test_only_a_folder_with_a_listed_judges_weights_gets_its_heads(relist):
    relist("smollm2-1.7b", weights_sha256=sha256(fake_model("copy") / "model.safetensors"))
    assert choose(Settings(model="copy"), X86).heads == "smollm2-1.7b.json"
    assert choose(Settings(model=str(fake_model("tuned"))), X86).heads is None
