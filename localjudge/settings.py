"""What a user can choose about a judge."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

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
    threshold: float | None = None  # None: 0.7, or the embedder's own where similarity alone decides
    split: Split = "sentences"
    calibration: Path | None = None
    server_url: str | None = None
    models_dir: Path | None = None
    offline: bool = False
    allow_unfit: bool = False
