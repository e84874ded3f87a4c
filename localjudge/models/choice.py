"""Chooses the model, the engine and the precision together."""

from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace

from localjudge.errors import InputError, MissingExtraError
from localjudge.models.bundle import FROM_FOLDER, Bundle
from localjudge.models.catalog import JudgeSpec, catalog
from localjudge.models.folders import remembered_sha256
from localjudge.models.hardware import Hardware
from localjudge.settings import Settings

Engine = Literal["vllm", "transformers", "server"]
WEIGHTS = "model.safetensors"


class Choice(NamedTuple):
    spec: JudgeSpec
    engine: Engine
    device: str
    precision: str

    @property
    def heads(self) -> str | None:
        """Shipped heads read hidden states, which only the transformers engine gives."""
        return self.spec.heads if self.engine == "transformers" else None


def choose(settings: Settings, hardware: Hardware, bundle: Bundle | None = None) -> Choice:
    name = settings.model or (bundle.manifest.judge.name if bundle else None)
    named = judge_spec(name, bundle) if name else None
    if settings.server_url or settings.engine == "server":
        return _served(settings, hardware, named)
    spec = named or default_judge(hardware)
    suits_vllm = hardware.device == "cuda" and hardware.has_vllm and not spec.heads
    engine: Engine = (
        "vllm" if settings.engine == "vllm" or (settings.engine == "auto" and suits_vllm) else "transformers"
    )
    if (engine == "vllm" or spec.quantised) and not hardware.has_vllm:
        raise MissingExtraError("The vLLM engine" if engine == "vllm" else spec.hub_id, "gpu")
    can_int8 = engine == "transformers" and hardware.device == "cpu" and hardware.has_int8
    if settings.precision == "int8" and not can_int8:
        raise InputError("--precision int8 needs the transformers engine on an x86 CPU. Leave the option out.")
    precision: str = settings.precision
    if precision == "auto":
        on_gpu = "bfloat16" if hardware.has_bfloat16 and not spec.quantised else "float16"
        precision = "int8" if can_int8 else "float32" if hardware.device == "cpu" else on_gpu
    return Choice(spec, engine, hardware.device, precision)


def default_judge(hardware: Hardware) -> JudgeSpec:
    specs = [catalog().judges[name] for name in catalog().default_judges]
    return next((spec for spec in specs if (spec.memory_gb or 0) <= hardware.gpu_memory_gb), specs[-1])


def judge_spec(name: str, bundle: Bundle | None = None) -> JudgeSpec:
    """A folder that holds a listed model's weights gets that model's heads and settings, in a bundle too."""
    spec = catalog().judge(name)
    weights = Path(spec.hub_id).expanduser() / WEIGHTS
    if bundle and (bundled := bundle.find(spec.hub_id)):
        checksum = bundled.files.get(WEIGHTS) if bundled.name.startswith(FROM_FOLDER) else None
    else:
        checksum = remembered_sha256(weights) if weights.exists() else None
    for listed in catalog().judges.values():
        if checksum and listed.weights_sha256 == checksum:
            return replace(listed, hub_id=spec.hub_id, revision=None)
    return spec


def _served(settings: Settings, hardware: Hardware, spec: JudgeSpec | None) -> Choice:
    if not settings.server_url or settings.engine not in ("auto", "server"):
        raise InputError("--engine server and --server-url URL go together.")
    if settings.precision != "auto":
        raise InputError("The server decides its own precision. Leave --precision out.")
    if not spec:
        raise InputError("Give --model too: the hub id or folder of the model that the server runs, for its tokenizer.")
    return Choice(spec, "server", hardware.device, "the server's precision")
