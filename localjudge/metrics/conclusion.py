"""Turns verdicts into scores, a pass or a failure, and a reason. Needs no model."""

from collections.abc import Collection, Iterable

from localjudge.records import Coverage, Failure, Focus, Measurement, Metric, Part, Result, Sample, Statement

CREDIT = {"ADDRESSED": 1.0, "PARTIAL": 0.5, "MISSING": 0.0}
MISSES = {
    "evasive": "The answer declines, defers or says nothing.",
    "adjacent": "The answer is on a neighbouring topic.",
    "off_topic": "The answer is about something else.",
}
MOST_QUOTES = 5
LONGEST_QUOTE = 200


def conclude(
    sample: Sample, measured: Measurement, metrics: Collection[Metric], threshold: float, judge: str
) -> Result:
    row = {
        "id": sample.id,
        "question": sample.question,
        "answer": sample.answer,
        "judge": judge,
        "id_supplied": sample.id_supplied,
        "meta": sample.meta,
    }
    if error := sample.error or measured.error:
        return Result(**row, error=error)  # type: ignore[arg-type]
    if sample.skipped or measured.skipped:
        return Result(**row, skipped=True)  # type: ignore[arg-type]

    coverage = measured.coverage if "coverage" in metrics else None
    focus = measured.focus if "focus" in metrics else None
    similarity = measured.similarity if "similarity" in metrics else None
    failure: Failure | None
    if similarity and not (coverage or focus):
        failure = "evasive" if similarity.noncommittal else "off_topic" if similarity.value < threshold else None
        side = "is under" if similarity.value < threshold else "reaches"
        reason = f"Similarity {similarity.value:.2f} {side} the threshold of {threshold:.2f}."
        if similarity.noncommittal:
            reason = MISSES["evasive"]
    else:
        failure = _coverage_failure(coverage, threshold) if coverage else None
        if focus and not failure and focus_score(focus) < threshold:
            failure = "padded" if coverage or focus_score(focus) else "off_topic" if focus.statements else "evasive"
        sentences = list(_explain_parts(coverage)) if coverage else []
        if focus and not (coverage and coverage.miss and focus_score(focus) == 1):  # no praise for a miss
            sentences += _explain_focus(focus)
        reason = " ".join(sentences)
    return Result(
        **row,  # type: ignore[arg-type]
        coverage=coverage_score(coverage) if coverage else None,
        any_missing=_any_missing(coverage) if coverage else None,
        parts=coverage.parts if coverage else None,
        focus=focus_score(focus) if focus else None,
        statements=focus.statements if focus else None,
        similarity=similarity.value if similarity else None,
        reverse_questions=similarity.reverse_questions if similarity else None,
        passed=failure is None,
        failure=failure,
        reason=reason,
    )


def coverage_score(coverage: Coverage) -> float:
    return sum(CREDIT[part.verdict] for part in coverage.parts) / len(coverage.parts)


def focus_score(focus: Focus) -> float:
    return sum(statement.verdict != "no" for statement in focus.statements) / (len(focus.statements) or 1)


def _any_missing(coverage: Coverage) -> bool:
    return any(part.verdict == "MISSING" for part in coverage.parts)


def _coverage_failure(coverage: Coverage, threshold: float) -> Failure | None:
    if _any_missing(coverage) or coverage_score(coverage) < threshold:
        return coverage.miss or "partial"
    return None


def _explain_parts(coverage: Coverage) -> Iterable[str]:
    missing = [part for part in coverage.parts if part.verdict == "MISSING"]
    partial = [part for part in coverage.parts if part.verdict == "PARTIAL"]
    if coverage.miss:
        yield MISSES[coverage.miss]
    if missing:
        yield (
            f"It does not address {_quoted(missing)}."
            if coverage.miss
            else f"The answer leaves out {_quoted(missing)}."
        )
    if partial:
        yield f"The answer only partly addresses {_quoted(partial)}."
    if not missing and not partial:
        count = len(coverage.parts)
        yield "The answer addresses the question." if count == 1 else f"The answer addresses all {count} parts."


def _explain_focus(focus: Focus) -> Iterable[str]:
    stray = [statement for statement in focus.statements if statement.verdict == "no"]
    if not focus.statements:
        yield "It makes no statement."
    elif stray:
        yield f"Not relevant ({len(stray)} of {len(focus.statements)} statements): {_quoted(stray)}."
    else:
        yield "Every statement is relevant."


def _quoted(items: list[Part] | list[Statement]) -> str:
    texts = (item.text if len(item.text) <= LONGEST_QUOTE else item.text[:LONGEST_QUOTE] + "…" for item in items)
    quotes = ", ".join(f'"{text}"' for text, _ in zip(texts, range(MOST_QUOTES), strict=False))
    return quotes if len(items) <= MOST_QUOTES else f"{quotes} and {len(items) - MOST_QUOTES} more"
