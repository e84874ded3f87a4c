"""Has Ray Data's workers measure what the store lacks. Only the driver touches files and the store."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
import pyarrow
from msgspec.structs import replace

from localjudge.archive.ray_session import ray_session
from localjudge.archive.run import Job, Run
from localjudge.archive.source import Source
from localjudge.archive.store import content_key
from localjudge.errors import InputError, LocalJudgeError, ModelError
from localjudge.judge import Judge
from localjudge.metrics.conclusion import conclude
from localjudge.records import Measurement, Metric, Result, Sample

MOST_RETRIES = 3
ADDED_LATE = Measurement(error="The row appeared in the input during the run. Run the same command again.")


class Reply(msgspec.Struct, frozen=True):
    keys: list[bytes] = []
    measurements: list[Measurement] = []
    errors: dict[bytes, Measurement] = {}  # as `RemoteJudge` looks them up
    failure: str | None = None


class RemoteJudge:
    """The driver's view of the workers' judge. It is made where they run: the choice of model depends on the hardware,
    and the driver may have no GPU."""

    def __init__(self, judge: Judge) -> None:
        self.settings = judge.settings
        self.fingerprint = judge.fingerprint
        self.description = judge.description
        self.batch_rows = judge.batch_rows
        self._threshold = judge.threshold
        self.errors: dict[bytes, Measurement] = {}

    def measure(self, samples: Sequence[Sample], metrics: tuple[Metric, ...]) -> list[Measurement]:
        """Once all is collected, whatever the store still lacks is an error."""
        return [self.errors.get(content_key(self.fingerprint, sample), ADDED_LATE) for sample in samples]

    def conclude(self, sample: Sample, measurement: Measurement) -> Result:
        return conclude(sample, measurement, self.settings.metrics, self._threshold, self.fingerprint)


class Worker:
    def __init__(self, make_judge: Callable[[], Judge], fingerprint: str) -> None:
        self._make_judge = make_judge
        self._fingerprint = fingerprint
        self._judge: Judge | None = None

    def __call__(self, block: pyarrow.Table) -> pyarrow.Table:
        try:
            reply = self._measure(msgspec.msgpack.decode(_payload(block), type=Job))
        except LocalJudgeError as error:
            reply = Reply(failure=str(error))
        return _block(reply)

    def _measure(self, job: Job) -> Reply:
        self._judge = self._judge or self._make_judge()
        if self._judge.fingerprint != self._fingerprint:
            raise ModelError(
                f"The Ray workers chose different judges; one has: {self._judge.description}. "
                "Give --model, --engine and --precision, and install the same version everywhere."
            )
        measurements = self._judge.measure(job.samples, job.metrics)
        pairs = zip(job.samples, measurements, strict=True)
        errors = {content_key(self._fingerprint, sample): measured for sample, measured in pairs if measured.error}
        return Reply(job.keys, measurements, errors)


class Cluster:
    def __init__(self, ray: Any, workers: int | None, make_judge: Callable[[], Judge]) -> None:
        self._ray = ray
        self._make_judge = make_judge
        self._blocks: list[Any] = []
        self.workers, self._resources = share_out(ray.nodes(), workers)
        describe = ray.remote(lambda: RemoteJudge(make_judge())).options(**self._resources)
        self.judge: RemoteJudge = ray.get(describe.remote())

    def submit(self, run: Run, source: Source) -> int:
        """Puts each distinct row that needs the judge in Ray's object store, and counts them."""
        sent: set[bytes] = set()
        for batch in source.batches(self.judge.batch_rows):
            for job in run.jobs([sample for sample in batch if run.key(sample) not in sent]):
                sent.update(job.keys)
                self._blocks.append(self._ray.put(_block(replace(job, samples=list(map(_bare, job.samples))))))
        return len(sent)

    def collect(self, run: Run) -> Iterator[int]:
        """Stores each batch as it comes back, in any order, and yields its number of rows."""
        assert run.store
        if not self._blocks:
            return
        replies = self._ray.data.from_arrow_refs(self._blocks).map_batches(
            Worker,
            fn_constructor_args=(self._make_judge, self.judge.fingerprint),
            batch_size=None,
            batch_format="pyarrow",
            compute=self._ray.data.ActorPoolStrategy(size=self.workers, max_tasks_in_flight_per_actor=2),
            max_task_retries=MOST_RETRIES,
            **self._resources,
        )
        for block in replies.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
            reply = msgspec.msgpack.decode(_payload(block), type=Reply)
            if reply.failure:
                raise ModelError(reply.failure)
            run.record(reply.keys, reply.measurements, run.store.get(reply.keys))
            self.judge.errors |= reply.errors
            yield len(reply.keys)


@contextmanager
def open_cluster(address: str, workers: int | None, make_judge: Callable[[], Judge]) -> Iterator[Cluster]:
    with ray_session(address, workers or 1) as ray:
        try:
            yield Cluster(ray, workers, make_judge)
        except ray.exceptions.RayError as error:
            cause = getattr(error, "cause", error)
            if isinstance(cause, LocalJudgeError):
                raise LocalJudgeError(str(cause)) from None
            last_line = (str(cause).strip() or type(cause).__name__).splitlines()[-1]
            raise ModelError(f"A Ray worker failed: {last_line} The same command resumes.") from None


def share_out(nodes: list[dict[str, Any]], workers: int | None) -> tuple[int, dict[str, int]]:
    """The number of workers and what each gets: one GPU if there are any, and an even share of the cores."""
    machines = [node["Resources"] for node in nodes if node["Alive"] and node["Resources"].get("CPU")]
    gpus = int(sum(machine.get("GPU", 0) for machine in machines))
    if gpus:
        machines = [machine for machine in machines if machine.get("GPU")]
    room = gpus or int(sum(machine["CPU"] for machine in machines))
    workers = workers or gpus or len(machines) or 1
    if workers > room:
        raise InputError(f"Ray has {room} {'GPUs' if gpus else 'CPUs'}, and each of {workers} workers needs one.")
    each_machine = -(-workers // len(machines))
    cpus = min(machine["CPU"] // machine.get("GPU", each_machine) for machine in machines)
    return workers, {"num_gpus": min(gpus, 1), "num_cpus": max(int(cpus), 0 if gpus else 1)}


def _bare(sample: Sample) -> Sample:
    return Sample(id=sample.id, question=sample.question, answer=sample.answer, history=sample.history)


def _block(message: Job | Reply) -> pyarrow.Table:
    return pyarrow.table({"message": [msgspec.msgpack.encode(message)]})


def _payload(block: pyarrow.Table) -> bytes:
    (message,) = block["message"].to_pylist()
    return bytes(message)
