"""Splits an answer where a reader would: sentences, list items, table rows and code blocks."""

import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from sentencex import segment

from localjudge.metrics.language import language_of

BLOCKS = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "reference", "lheading"])
BLOCK_SIGNS = ("```", "~~~", "|", "    ", "\t")  # without one, the slow parser has nothing to find
LINE_START = re.compile(r"[ \t>]*(?:(?P<heading>#{1,6} )|(?P<marker>(?:[-*+•]|\d{1,2}[.)]) ))?[ \t]*")
BOLD_HEADING = re.compile(r"\*\*[^*.!?。]+\*\*:?")
CITATION = re.compile(r"(?:(?:\[\^?[\d, ]+\]:?|<?https?://\S+)[ ,.]*+)++")
LEADING_CITATIONS = re.compile(r"(?:\[\^?[\d, ]+\] ?)+")
FOOTNOTE = re.compile(r"\[\^?\d+\]:? ")
REASONING = re.compile(r"\s*<(think|thinking)>.*?(?:</\1>|\Z)", re.DOTALL)
WRAPPED_LINE = 50  # a line this long that ends in mid-sentence was wrapped, not ended


class Span(NamedTuple):
    text: str
    marker: str = ""  # a list item's bullet or number
    asserts: bool = True  # headings, rules and citations are shown to the judge, and get no verdict


def without_reasoning(answer: str) -> str:
    reasoning = REASONING.match(answer)
    return answer[reasoning.end() :] if reasoning else answer


def split_answer(answer: str) -> list[Span]:
    spans = list(_spans(textwrap.dedent(answer.replace("\r\n", "\n").replace("\r", "\n")).strip("\n")))
    if any(span.asserts for span in spans):
        return spans
    return [span._replace(asserts=_has_words(span.text)) for span in spans]  # a lone heading or link is the answer


def _spans(answer: str) -> Iterator[Span]:
    lines, language, done = answer.split("\n"), language_of(answer), 0
    for token in BLOCKS.parse(answer) if any(map(answer.__contains__, BLOCK_SIGNS)) else ():
        if token.map and token.type in ("fence", "code_block", "table_open"):
            start, end = token.map
            yield from _prose(lines[done:start], language)
            if token.type == "table_open":
                yield Span(lines[start].strip(), asserts=False)
                yield from (Span(row.strip()) for row in lines[start + 2 : end])
            else:
                yield Span(textwrap.dedent("\n".join(lines[start:end])).strip())
            done = end
    yield from _prose(lines[done:], language)


def _prose(lines: list[str], language: str) -> Iterator[Span]:
    paragraph: list[str] = []
    marker = ""
    for line in (*lines, ""):
        start = LINE_START.match(line)
        assert start
        text = line[start.end() :].strip()
        if start["marker"] and (len(lines) == 1 or not text):  # "12. That is the most." is no list
            text, is_item = line.strip(), False
        else:
            is_item = bool(start["marker"])
        is_aside = bool(start["heading"] or (BOLD_HEADING.fullmatch(text) and not is_item) or FOOTNOTE.match(text))
        if paragraph and (is_item or is_aside or not text or not _continues(paragraph[-1], text)):
            yield from _sentences(" ".join(paragraph), marker, language)
            paragraph = []
        if is_aside and text:
            yield Span(text, asserts=False)
        elif text:
            marker = marker if paragraph else start["marker"] if is_item else ""
            paragraph.append(text)


def _continues(line: str, following: str) -> bool:
    return following[0].islower() or (len(line) >= WRAPPED_LINE and line[-1] != ":")


def _sentences(paragraph: str, marker: str, language: str) -> Iterator[Span]:
    sentences: list[str] = []
    for sentence in map(str.strip, segment(language, paragraph)):
        if sentences and (citations := LEADING_CITATIONS.match(sentence)):
            sentences[-1] += " " + citations[0].strip()
            sentence = sentence[citations.end() :]
        if sentence:
            sentences.append(sentence)
    for number, sentence in enumerate(sentences):
        yield Span(sentence, "" if number else marker, _has_words(sentence) and not CITATION.fullmatch(sentence))


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))
