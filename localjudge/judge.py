"""The one way in: samples go to a judge, and results come back."""

from collections.abc import Collection, Sequence
from threading import RLock
from typing import TYPE_CHECKING, Any, Self

from localjudge.errors import InputError
from localjudge.metrics.conclusion import conclude
from localjudge.models.lineup import Lineup
from localjudge.records import Measurement, Metric, Result, Sample
from localjudge.settings import DEFAULT_THRESHOLD, read_settings

if TYPE_CHECKING:
    from localjudge.metrics.bench import Bench
    from localjudge.metrics.questions import Asked, Message

CPU_BATCH_ROWS = 48
GPU_BATCH_ROWS = 2048


class Judge:
    """Takes the fields of `Settings` as keywords. It loads its models when first needed, and is safe from threads."""

    lineup_type = Lineup

    def __init__(self, **settings: Any) -> None:
        self.settings = read_settings(settings)
        self.lineup = self.lineup_type(self.settings)
        self.threshold = self._threshold()
        self.understood: dict[Message, Asked] = {}
        self._lock = RLock()
        self._bench: Bench | None = None

    @property
    def fingerprint(self) -> str:
        return self.lineup.fingerprint

    @property
    def description(self) -> str:
        return self.lineup.description

    @property
    def uses_gpu(self) -> bool:
        return self.lineup.choice.device == "cuda" and self.lineup.choice.engine != "server"

    @property
    def batch_rows(self) -> int:
        """How many rows `measure` should get at a time."""
        return GPU_BATCH_ROWS if self.uses_gpu or self.lineup.choice.engine == "server" else CPU_BATCH_ROWS

    def load(self) -> "Bench":
        """Loads the judge now. One that has not been measured must first pass the short probes."""
        from localjudge.calibration.fitness import require_fit

        with self._lock:
            if self._bench is None:
                self._bench = self.lineup.open_bench()
                try:
                    if not (self.settings.allow_unfit or self.lineup.is_measured):
                        require_fit(self)
                except BaseException:
                    self.close()
                    raise
            return self._bench

    def measure(self, samples: Sequence[Sample], metrics: Collection[Metric] | None = None) -> list[Measurement]:
        from localjudge.metrics.measure import measure, refusal

        refusals = list(map(refusal, samples))
        due = [sample for sample, refused in zip(samples, refusals, strict=True) if not refused]
        metrics = metrics or self.settings.metrics
        if not due:
            return [refused for refused in refusals if refused]
        with self._lock:
            bench, split = self.load(), self.settings.split
            measured = iter(measure(bench, self.lineup.embedder, due, metrics, split, self.understood))
        return [refused or next(measured) for refused in refusals]

    def conclude(self, sample: Sample, measurement: Measurement) -> Result:
        return conclude(sample, measurement, self.settings.metrics, self.threshold, self.fingerprint)

    def close(self) -> None:
        """Frees the models' memory. They are loaded again if the judge is used again."""
        with self._lock:
            if self._bench:
                self._bench.engine.close()
            self._bench = None
            self.lineup.forget_embedders()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _threshold(self) -> float:
        if self.settings.threshold is not None:
            return self.settings.threshold
        if self.settings.metrics != ("similarity",):
            return DEFAULT_THRESHOLD
        spec = self.lineup.embedder_spec
        if spec.similarity_threshold is None:
            raise InputError(f"No similarity threshold has been measured for {spec.hub_id}. Give one with --threshold.")
        return spec.similarity_threshold
