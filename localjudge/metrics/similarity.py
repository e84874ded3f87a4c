"""Similarity: the judge writes questions to the answer alone, and the embedder compares them with the real one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from localjudge.engines.protocol import Embedder, Vector
from localjudge.metrics.bench import Bench, Inquiry, Query, embed_distinct, likeliest
from localjudge.metrics.clauses import QUESTION_MARKS
from localjudge.metrics.language import WORD, language_of
from localjudge.metrics.lists import list_items, list_writing
from localjudge.metrics.statements import Span
from localjudge.metrics.windows import windows
from localjudge.metrics.wording import Wording
from localjudge.records import Measurement, Similarity

QUESTIONS = 3
CUES = {  # the cue, what a question must begin with, and the tokens allowed
    "en": ("\nQuestions:\n", "", 96),
    "de": ("\nFragen auf Deutsch:\n", "(?:Wie|Wa|Wo|Wer|Welch|Ist|Kann|Gibt)", 96),
    "es": ("\nPreguntas en español:\n", "¿", 96),
    "fr": ("\nQuestions en français :\n", "", 96),
    "zh": ("\n中文问题：\n", "[\u4e00-\u9fff]", 128),
    "ja": ("\n日本語の質問：\n", "[\u3040-\u30ff\u4e00-\u9fff]", 128),
}
LONGEST_QUESTION = 120  # characters kept of one that the judge never ends
SHARED_WORDS = 0.6

Text = tuple[str, ...]  # the pieces of one window


class Reversed(NamedTuple):
    questions: tuple[str, ...] = ()
    noncommittal: bool = False
    error: str | None = None


def judge_similarity(bench: Bench, embedder: Embedder, rows: Sequence[tuple[str, Sequence[Span]]]) -> list[Measurement]:
    """Takes questions with their answers' spans. An answer of several windows gets the score of its best."""
    texts = [answer_texts(question, spans) for question, spans in rows]
    written = _reverse(bench, list({text: None for each in texts for text in each}))
    lines = [*(question for question, _ in rows), *(line for each in written.values() for line in each.questions)]
    vectors = embed_distinct(embedder, lines)
    return [
        _measurement(question, [written[text] for text in each], vectors)
        for (question, _), each in zip(rows, texts, strict=True)
    ]


def answer_texts(question: str, spans: Sequence[Span]) -> list[Text]:
    spans = list(without_restatement(question, spans))
    has_statements = any(span.asserts for span in spans)
    return [tuple(" " + piece.text for piece in window) for window in windows(spans)] if has_statements else []


def reverse_inquiry(wording: Wording, text: Text) -> Inquiry:
    query = Query("noncommittal", range(1 + len(text)), wording.noncommittal_cue)
    return Inquiry(wording.reverse_instruction, ("\nText:", *text), [query])


def without_restatement(question: str, spans: Sequence[Span]) -> Iterator[Span]:
    """Drops the question where the answer repeats it word for word, or asks it again in mostly the same words."""
    asked = WORD.findall(question.lower())
    repeated = f" {' '.join(asked)} "
    for span in spans:
        asks = span.text.rstrip('*"”').endswith(QUESTION_MARKS)
        if not (asks or all(map(span.text.casefold().__contains__, map(str.casefold, asked)))):
            yield span  # most spans, and far sooner than by their words
            continue
        words = list(map(str.lower, WORD.findall(span.text)))
        if asks and sum(map(set(asked).__contains__, words)) >= SHARED_WORDS * len(words):
            continue
        is_quotable = len(asked) > 2 and (question.rstrip().endswith(QUESTION_MARKS) or 2 * len(asked) >= len(words))
        before, is_repeated, _ = f" {' '.join(words)} ".partition(repeated) if is_quotable else ("", "", "")
        if is_repeated:
            found = list(WORD.finditer(span.text))
            rest = span.text[found[len(before.split()) + len(asked) - 1].end() :].lstrip('?？.:,*"” ')
            if WORD.search(rest):
                yield span._replace(text=rest)
        else:
            yield span


def _reverse(bench: Bench, texts: Sequence[Text]) -> dict[Text, Reversed]:
    """A judge that runs into its token limit is made to end that line, and goes on to the next."""
    written = dict.fromkeys(texts, Reversed())
    for attempt in range(QUESTIONS):
        inquiries = {}
        for text, (questions, _, error) in written.items():
            if not error and (lacking := QUESTIONS - len(questions)):
                opening = "".join(f"- {question}\n" for question in questions)
                cue, first, max_tokens = CUES[language_of("".join(text))]
                inquiry = reverse_inquiry(bench.wording, text)
                writing = list_writing(cue, lacking, lacking, max_tokens, opening, first)
                inquiries[text] = inquiry._replace(queries=() if attempt else inquiry.queries, writing=writing)
        for text, (verdicts, reply) in zip(inquiries, bench.ask(list(inquiries.values())), strict=True):
            lines = list_items(reply.text)
            if reply.cut_off and not reply.text.endswith("\n") and lines:
                is_last_attempt = attempt == QUESTIONS - 1
                lines = (
                    lines[:-1]
                    if len(lines) > 1 and not is_last_attempt
                    else [*lines[:-1], lines[-1][:LONGEST_QUESTION]]
                )
            noncommittal = likeliest(verdicts[0]) == "yes" if verdicts else written[text].noncommittal
            written[text] = Reversed((*written[text].questions, *lines), noncommittal, reply.error)
    return written


def _measurement(question: str, each: Sequence[Reversed], vectors: Mapping[str, Vector]) -> Measurement:
    scored = []
    for questions, noncommittal, error in each:
        if error or len(questions) != QUESTIONS:
            return Measurement(error=error or "The judge did not write three questions for this answer.")
        cosine = sum(float(vectors[line].dot(vectors[question])) for line in questions) / QUESTIONS
        scored.append(
            Similarity(0.0 if noncommittal else round(min(max(cosine, 0.0), 1.0), 4), questions, noncommittal)
        )
    best = max(scored, key=lambda similarity: (not similarity.noncommittal, similarity.value), default=None)
    return Measurement(similarity=best or Similarity(0.0, (), noncommittal=True))
