"""The judge, embedder, heads and prompts that a run uses. Naming them loads no model."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from localjudge.errors import InputError
from localjudge.metrics.wording import EXPLICIT, METHOD_VERSION, TERSE
from localjudge.models.bundle import Bundle
from localjudge.models.catalog import ModelSpec, catalog
from localjudge.models.choice import choose
from localjudge.models.folders import digest, sha256
from localjudge.models.hardware import hardware
from localjudge.models.hub import ModelSource
from localjudge.settings import Settings

if TYPE_CHECKING:
    from localjudge.calibration.heads import Heads
    from localjudge.engines.protocol import Embedder, Engine
    from localjudge.metrics.bench import Bench

SHIPPED_HEADS = Path(__file__).with_name("heads")


class Lineup:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._bundle = Bundle(settings.models_dir) if settings.models_dir else None
        self.choice = choose(settings, hardware(), self._bundle)
        self.wording = TERSE if self.choice.heads else EXPLICIT
        bundled_embedder = self._bundle.manifest.embedders[0].name if self._bundle else None
        self.embedder_spec = catalog().embedder(settings.embedder or bundled_embedder)
        self.judge_source = self._source(self.choice.spec, needs_weights=self.choice.engine != "server")
        self._embedders: dict[str, Embedder] = {}
        self._heads_file = settings.calibration or (SHIPPED_HEADS / self.choice.heads if self.choice.heads else None)
        if settings.calibration:
            self._check_calibration(settings.calibration)

    @property
    def is_measured(self) -> bool:
        """Whether docs/accuracy.md speaks for this judge."""
        return bool(self.choice.heads)

    @property
    def description(self) -> str:
        spec, engine, device, precision = self.choice
        place = (
            f"the server at {self.settings.server_url}" if engine == "server" else f"{engine} ({device}, {precision})"
        )
        fitted = (
            " with your calibration" if self.settings.calibration else " with fitted heads" if self.choice.heads else ""
        )
        return f"{spec.hub_id}{fitted} on {place}"

    @cached_property
    def fingerprint(self) -> str:
        return digest(
            self.judge_source.identity,
            self._source(self.embedder_spec).identity,
            self.choice.precision,
            self.choice.spec.template_options,
            self.choice.spec.vllm.get("quantization"),
            self.wording.identity,
            METHOD_VERSION,
            self.settings.split,
            self._heads_file and sha256(self._heads_file),
        )

    @cached_property
    def heads(self) -> "Heads":
        from localjudge.calibration.heads import Heads, read_heads

        return read_heads(self._heads_file) if self._heads_file else Heads()

    def open_bench(self) -> "Bench":
        from localjudge.metrics.bench import Bench

        # A missing embedder is found, and its memory taken, before the judge loads.
        if "similarity" in self.settings.metrics:
            self.embedder()
        if self.heads.embedder:
            self.embedder(self.heads.embedder)
        return Bench(self.open_engine(), self.wording, self.heads, lambda: self.embedder(self.heads.embedder))

    def open_engine(self) -> "Engine":
        folder = self.judge_source.folder  # before the slow imports, so that a missing model is told at once
        from localjudge.models.runtime import open_engine

        return open_engine(self.choice, folder, self.judge_source.identity, self.settings.server_url)

    def open_embedder(self, spec: ModelSpec) -> "Embedder":
        folder, _ = self._source(spec).folder, self.judge_source.folder
        from localjudge.models.runtime import open_embedder

        return open_embedder(folder, self.choice.device)

    def embedder(self, name: str | None = None) -> "Embedder":
        spec = catalog().embedder(name) if name else self.embedder_spec
        if spec.hub_id not in self._embedders:
            self._embedders[spec.hub_id] = self.open_embedder(spec)
        return self._embedders[spec.hub_id]

    def forget_embedders(self) -> None:
        self._embedders.clear()

    def _source(self, spec: ModelSpec, needs_weights: bool = True) -> ModelSource:
        return ModelSource(spec, self.settings.offline, self._bundle, needs_weights)

    def _check_calibration(self, path: Path) -> None:
        if self.heads.model != self.judge_source.identity:
            problem = f"for another model ({self.heads.model})"
        elif self.heads.layers and self.choice.engine != "transformers":
            problem = "from hidden states, which only --engine transformers gives"
        elif self.heads.prompts != self.wording.identity:
            problem = "with other prompts"
        else:
            return
        raise InputError(f"{path} was made {problem}. Run `calibrate` again with this judge.")
