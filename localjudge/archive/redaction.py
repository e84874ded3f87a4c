"""Takes the user's text out of measurements and results."""

import json
from typing import Any

from msgspec.structs import replace

from localjudge.archive.columns import names_text
from localjudge.records import Focus, Measurement, Result


def redacted_measurement(measured: Measurement) -> Measurement:
    """Parts and statements are numbered instead, so the reason built from them holds no text either."""
    coverage, focus, similarity = measured.coverage, measured.focus, measured.similarity
    if coverage:
        parts = (replace(part, text=f"part {number}") for number, part in enumerate(coverage.parts, 1))
        coverage = replace(coverage, parts=tuple(parts))
    if focus:
        numbered = enumerate(focus.statements, 1)
        focus = Focus(tuple(replace(statement, text=f"statement {number}") for number, statement in numbered))
    if similarity:
        similarity = replace(similarity, reverse_questions=())
    return replace(measured, coverage=coverage, focus=focus, similarity=similarity)


def redacted_result(result: Result) -> Result:
    """For a result made from a redacted measurement. Other columns stay, unless they are named like a question or
    an answer, or quote one."""
    # A one-word answer such as "yes" is not looked for: it would blank labels that only happen to match.
    texts = [text.strip() for text in (result.question, result.answer) if text and not _is_one_word(text.strip())]
    texts += [json.dumps(text, ensure_ascii=escaped)[1:-1] for text in texts for escaped in (True, False)]
    return replace(result, question=None, answer=None, reverse_questions=None, meta=_without(result.meta, texts))


def _is_one_word(text: str) -> bool:
    return not text or (text.isascii() and len(text.split(maxsplit=1)) == 1)


def _without(value: Any, texts: list[str]) -> Any:
    if isinstance(value, dict):
        return {name: None if names_text(name) else _without(inner, texts) for name, inner in value.items()}
    if isinstance(value, list):
        return [_without(inner, texts) for inner in value]
    return None if isinstance(value, str) and any(text in value for text in texts) else value
