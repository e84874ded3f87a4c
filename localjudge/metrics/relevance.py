"""Coverage and focus. The judge reads an answer once, and gives its verdicts on short branches along the way."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from localjudge.calibration.heads import LABELS, Task
from localjudge.metrics.bench import Bench, Finding, Inquiry, Probabilities, Query, likeliest, rounded
from localjudge.metrics.conclusion import CREDIT
from localjudge.metrics.questions import excerpt, inquiry_about
from localjudge.metrics.statements import Span
from localjudge.metrics.windows import windows
from localjudge.metrics.wording import Wording
from localjudge.records import Coverage, Focus, Measurement, Part, Statement

CUE_CHARACTERS = 240
LEADING_PIECES = 2  # the question and the answer's lead


class Case(NamedTuple):
    question: str
    spans: Sequence[Span]
    parts: Sequence[str] | None  # None: no coverage
    with_focus: bool


class Sitting(NamedTuple):
    """One window's inquiry, and the number of the part or span that each of its queries is about."""

    inquiry: Inquiry
    subjects: list[int]


def judge_relevance(bench: Bench, cases: Sequence[Case]) -> list[Measurement]:
    sittings = [list(case_sittings(bench.wording, case)) for case in cases]
    findings = iter(bench.ask([sitting.inquiry for each in sittings for sitting in each]))
    return [
        _measurement(case, each, list(islice(findings, len(each)))) for case, each in zip(cases, sittings, strict=True)
    ]


def case_sittings(wording: Wording, case: Case) -> Iterator[Sitting]:
    if not ((case.parts or case.with_focus) and any(span.asserts for span in case.spans)):
        return
    is_whole = tuple(case.parts or ()) == (case.question,)  # otherwise only its cue tells which part is meant
    for window in windows(case.spans):
        queries: list[tuple[int, Query]] = []
        for place, (number, text) in enumerate(window if case.with_focus else (), LEADING_PIECES):
            if case.spans[number].asserts:
                own = range(place, place + 1)
                queries.append((number, Query("statement", own, wording.statement_cue, case.question, (text,))))
                if len(case.spans[number].text) <= wording.longest_courtesy:
                    queries.append((number, Query("courtesy", own, wording.courtesy_cue)))
        if case.parts:
            whole, said = range(LEADING_PIECES, LEADING_PIECES + len(window)), tuple(piece.text for piece in window)
            for number, part in enumerate(case.parts):
                cue = wording.part_cue.format(excerpt(part, CUE_CHARACTERS))
                queries.append((number, Query("part", whole, cue, part, said, cue_is_optional=is_whole)))
            queries.append((0, Query("miss", whole, wording.miss_cue, case.question, said)))
        if queries:
            pieces, asked = (wording.answer_lead, *(" " + piece.text for piece in window)), [q for _, q in queries]
            inquiry = inquiry_about(wording, wording.answer_instruction, case.question, pieces, asked)
            yield Sitting(inquiry, [number for number, _ in queries])


Verdicts = defaultdict[tuple[Task, int], list[Probabilities]]  # one from each window that saw the subject


def _measurement(case: Case, sittings: Sequence[Sitting], findings: Sequence[Finding]) -> Measurement:
    verdicts: Verdicts = defaultdict(list)
    for (inquiry, subjects), finding in zip(sittings, findings, strict=True):
        if finding.reply.error:
            return Measurement(error=finding.reply.error)
        for query, subject, probabilities in zip(inquiry.queries, subjects, finding.verdicts, strict=True):
            verdicts[query.task, subject].append(probabilities)
    return Measurement(
        coverage=_coverage(case.parts, verdicts) if case.parts else None,
        focus=Focus(tuple(_statements(case.spans, verdicts))) if case.with_focus else None,
    )


def _coverage(texts: Sequence[str], verdicts: Verdicts) -> Coverage:
    """A part gets the best verdict of any window. An answer that says nothing has no window."""
    unanswered = {label: float(label == "MISSING") for label in LABELS["part"]}
    parts = []
    for number, text in enumerate(texts):
        best = max(verdicts["part", number], key=lambda p: (CREDIT[likeliest(p)], -p["MISSING"]), default=unanswered)
        verdict: Any = likeliest(best)
        parts.append(Part(text, verdict, rounded(best)))
    if any(part.verdict != "MISSING" for part in parts):
        return Coverage(tuple(parts))
    misses = verdicts["miss", 0]
    miss: Any = max(LABELS["miss"], key=lambda label: sum(p[label] for p in misses)) if misses else "evasive"
    return Coverage(tuple(parts), miss)


def statement_verdict(probabilities: Probabilities) -> Any:
    """Focus counts yes and borderline alike, so `no` must outweigh the two together."""
    return "no" if probabilities["no"] > 0.5 else likeliest(probabilities | {"no": 0})


def _statements(spans: Sequence[Span], verdicts: Verdicts) -> Iterator[Statement]:
    for number, span in enumerate(spans):
        if span.asserts and not any(p["yes"] > 0.5 for p in verdicts["courtesy", number]):
            best = min(verdicts["statement", number], key=lambda p: p["no"])
            yield Statement(span.text, statement_verdict(best), rounded(best))
