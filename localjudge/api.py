"""The judge as Python code uses it: a pair, or rows in memory."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from localjudge import judge
from localjudge.archive.batches import batched
from localjudge.archive.columns import Columns
from localjudge.archive.samples import samples_from_rows
from localjudge.errors import InputError
from localjudge.notebook import Result, displayable
from localjudge.records import Sample

if TYPE_CHECKING:
    from localjudge.engines.protocol import Prompt, Reply, Vector


class Judge(judge.Judge):
    """Scores answers. Its keywords are the options of `localjudge score`: `metrics`, `model`, `threshold` and so on.

    It loads its models when first needed, is safe from threads, and frees them on `close` or at the end of a `with`.
    """

    @property
    def is_loaded(self) -> bool:
        return self._bench is not None

    def score(self, question: str, answer: str) -> Result:
        """A pair that cannot be judged gets an `error` and no scores."""
        return self._results([pair(question, answer)])[0]

    def score_many(
        self,
        rows: Iterable[Any],
        *,
        question_column: str | None = None,
        answer_column: str | None = None,
        id_column: str | None = None,
        batch_rows: int | None = None,
    ) -> Iterator[Result]:
        """Results in the order of `rows`: dicts, a pandas frame or a Hugging Face dataset, read a batch at a time."""
        if batch_rows is not None and batch_rows < 1:
            raise InputError(f"batch_rows must be at least 1, not {batch_rows}.")
        samples = samples_from_rows(_mappings(rows), Columns(question_column, answer_column, id_column))
        return (result for batch in batched(samples, batch_rows or self.batch_rows) for result in self._results(batch))

    def run_prompts(self, prompts: Sequence["Prompt"]) -> list["Reply"]:
        """The engine's replies to prompts of your own."""
        with self._lock:
            return self.load().engine.run(prompts)

    def embed(self, texts: Sequence[str]) -> "Vector":
        """One unit vector a text, from the embedder that similarity uses."""
        with self._lock:
            return self.lineup.embedder().embed(texts)

    def _results(self, samples: Sequence[Sample]) -> list[Result]:
        return list(map(displayable, map(self.conclude, samples, self.measure(samples))))


def pair(question: object, answer: object) -> Sample:
    if not (isinstance(question, str) and isinstance(answer, str)):
        given = f"{type(question).__name__} and {type(answer).__name__}"
        raise InputError(f"The question and the answer must be text, not {given}.")
    return Sample(id="1", question=question, answer=answer)


def _mappings(rows: Any) -> Iterable[Mapping[str, Any]]:
    if hasattr(rows, "itertuples"):  # iterating over a frame gives its column names
        names = list(map(str, rows.columns))
        return (dict(zip(names, values, strict=True)) for values in rows.itertuples(index=False, name=None))
    if isinstance(rows, str | bytes | PathLike | Mapping) or not isinstance(rows, Iterable):
        raise InputError(
            f"score_many takes rows, such as a list of dicts, a pandas frame or one split of a dataset, "
            f"not a {type(rows).__name__}. For a file, use `localjudge score`."
        )
    return rows
