"""models.yaml, validated."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta, Struct

from localjudge.errors import ModelError


class ModelSpec(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    hub_id: str  # or a folder, for a model that is not listed
    revision: Annotated[str, Meta(pattern="^[0-9a-f]{40}$")] | None = None
    licence: str
    languages: tuple[str, ...]
    memory_gb: Annotated[float, Meta(gt=0)] | None  # on each GPU

    @classmethod
    def unlisted(cls, name: str) -> Self:
        return cls(hub_id=name, licence="unknown", languages=(), memory_gb=None)


class JudgeSpec(ModelSpec, frozen=True, kw_only=True):
    weights_sha256: str | None = None  # recognises a copy in a folder
    heads: str | None = None
    quantised: bool = False
    template_options: dict[str, Any] = msgspec.field(default_factory=lambda: {"enable_thinking": False})
    vllm: dict[str, Any] = {}


class EmbedderSpec(ModelSpec, frozen=True, kw_only=True):
    similarity_threshold: Annotated[float, Meta(ge=0, le=1)] | None = None


class Catalog(Struct, frozen=True, forbid_unknown_fields=True):
    default_judges: Annotated[tuple[str, ...], Meta(min_length=1)]
    default_embedder: str
    judges: dict[str, JudgeSpec]
    embedders: dict[str, EmbedderSpec]

    def __post_init__(self) -> None:
        if not set(self.default_judges) <= set(self.judges) or self.default_embedder not in self.embedders:
            raise ValueError("a default is not among the models listed")

    def judge(self, name: str) -> JudgeSpec:
        return self.judges.get(_key(self.judges, name)) or JudgeSpec.unlisted(name)

    def embedder(self, name: str | None) -> EmbedderSpec:
        name = name or self.default_embedder
        return self.embedders.get(_key(self.embedders, name)) or EmbedderSpec.unlisted(name)


def _key(specs: dict[str, JudgeSpec] | dict[str, EmbedderSpec], name: str) -> str:
    return next((key for key, spec in specs.items() if name.lower() in (key, spec.hub_id.lower())), "")


def read_catalog(path: Path) -> Catalog:
    try:
        return msgspec.yaml.decode(path.read_bytes(), type=Catalog)
    except msgspec.DecodeError as error:
        raise ModelError(f"{path} is not valid: {error}") from None


@cache
def catalog() -> Catalog:
    in_wheel = Path(__file__).with_name("models.yaml")
    return read_catalog(in_wheel if in_wheel.exists() else Path(__file__).parents[2] / "models.yaml")
