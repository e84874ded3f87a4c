"""An assertion for tests. It needs no plugin, and works under any test runner."""

from collections.abc import Iterator

from localjudge import records
from localjudge.api import Judge, pair
from localjudge.errors import InputError
from localjudge.integrations.judges import find_judge
from localjudge.metrics.conclusion import conclude
from localjudge.notebook import Result, displayable
from localjudge.settings import read_settings


def assert_relevant(
    question: str, answer: str, *, threshold: float | None = None, judge: Judge | None = None
) -> Result:
    """Fails unless the answer passes: no part missing, and coverage and focus at the threshold or above."""
    __tracebackhide__ = True
    judge = find_judge(None, judge)
    threshold = read_settings({"threshold": threshold}).threshold
    try:
        sample = pair(question, answer)
    except InputError as error:
        raise AssertionError(f"The answer was not judged. {error}") from None
    limit = judge.threshold if threshold is None else threshold
    result = conclude(sample, judge.measure([sample])[0], judge.settings.metrics, limit, judge.fingerprint)
    if result.error:
        raise AssertionError(f"The answer was not judged. {result.error}")
    if not result.passed:
        raise AssertionError("\n  ".join(_complaint(result, limit)))
    return displayable(result)


def _complaint(result: records.Result, threshold: float) -> Iterator[str]:
    scores = (f"{name} {score:.2f}" for name in records.METRICS if (score := getattr(result, name)) is not None)
    yield f"The answer is {result.failure}: {', '.join(scores)}, threshold {threshold:.2f}"
    yield f"Question: {result.question}"
    yield f"Answer: {result.answer}"
    for part in result.parts or ():
        if part.verdict != "ADDRESSED":
            yield f"{part.verdict.capitalize()}: {part.text}"
    yield from (f"Off topic: {statement.text}" for statement in result.statements or () if statement.verdict == "no")
