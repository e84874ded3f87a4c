"""Chooses the model, the engine and the precision together."""

from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace

from localjudge.errors import InputError, MissingExtraError
from localjudge.models.catalog import JudgeSpec, catalog
from localjudge.models.folders import remembered_sha256
from localjudge.models.hardware import Hardware
from localjudge.settings import Settings

Engine = Literal["vllm", "transformers", "server"]


class Choice(NamedTuple):
    spec: JudgeSpec
    engine: Engine
    device: str
    precision: str

    @property
    def heads(self) -> str | None:
        """Shipped heads read hidden states, which only the transformers engine gives."""
        return self.spec.heads if self.engine == "transformers" else None


def choose(settings: Settings, hardware: Hardware) -> Choice:
    if settings.server_url or settings.engine == "server":
        return _served(settings, hardware)
    spec = _spec(settings.model) if settings.model else _default_judge(hardware)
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


def _default_judge(hardware: Hardware) -> JudgeSpec:
    specs = [catalog().judges[name] for name in catalog().default_judges]
    return next((spec for spec in specs if (spec.memory_gb or 0) <= hardware.gpu_memory_gb), specs[-1])


def _spec(name: str) -> JudgeSpec:
    """A folder that holds a listed model's weights gets that model's heads and settings."""
    spec = catalog().judge(name)
    weights = Path(spec.hub_id).expanduser() / "model.safetensors"
    if weights.exists():
        for listed in catalog().judges.values():
            if listed.weights_sha256 == remembered_sha256(weights):
                return replace(listed, hub_id=name, revision=None)
    return spec


def _served(settings: Settings, hardware: Hardware) -> Choice:
    if not settings.server_url or settings.engine not in ("auto", "server"):
        raise InputError("--engine server and --server-url URL go together.")
    if settings.precision != "auto":
        raise InputError("The server decides its own precision. Leave --precision out.")
    if not settings.model:
        raise InputError("Give --model too: the hub id or folder of the model that the server runs, for its tokenizer.")
    return Choice(_spec(settings.model), "server", hardware.device, "the server's precision")
