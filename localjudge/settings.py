"""What a user can choose about a judge."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from localjudge.errors import InputError
from localjudge.records import METRICS, Metric

EngineName = Literal["auto", "vllm", "transformers", "server"]
Split = Literal["sentences", "judge"]
Precision = Literal["auto", "int8", "bfloat16", "float16", "float32"]

DEFAULT_THRESHOLD = 0.7


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    metrics: tuple[Metric, ...] = METRICS
    model: str | None = None
    embedder: str | None = None
    engine: EngineName = "auto"
    precision: Precision = "auto"
    threshold: Annotated[float, Meta(ge=0, le=1)] | None = None  # 0.7, or the embedder's own for similarity alone
    split: Split = "sentences"
    calibration: Path | None = None
    server_url: str | None = None
    models_dir: Path | None = None
    offline: bool = False
    allow_unfit: bool = False


def read_settings(given: Mapping[str, Any]) -> Settings:
    """Also takes metrics as one string with commas, and paths and names as either text or paths."""
    metrics = given.get("metrics", METRICS)
    names = {name.strip().lower() for name in (metrics.split(",") if isinstance(metrics, str) else metrics)} - {""}
    if not names or not names <= set(METRICS):
        raise InputError(f"The metrics are {', '.join(METRICS)}. Choose one or more of them, not {metrics!r}.")
    fields = {name: str(value) if isinstance(value, Path) else value for name, value in given.items()}
    fields["metrics"] = [metric for metric in METRICS if metric in names]
    try:
        return msgspec.convert(fields, Settings, dec_hook=lambda _, text: Path(text).expanduser())
    except msgspec.ValidationError as error:
        raise InputError(f"A setting is not valid: {error}") from None
