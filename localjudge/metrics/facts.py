"""`--split judge`: the judge rewrites each sentence as statements of one fact each."""

from collections.abc import Sequence

from localjudge.metrics.bench import Bench, Inquiry
from localjudge.metrics.language import WORD
from localjudge.metrics.lists import list_items, list_writing
from localjudge.metrics.statements import Span
from localjudge.metrics.windows import one_line

MOST_FACTS = 8
LEAST_WORDS_KEPT = 0.8
SHORTEST_SPLIT, LONGEST_SPLIT = 30, 600  # characters

FACTS_INSTRUCTION = """\
Break each sentence into statements of one fact each. Keep its words and language, and add nothing.

Sentence: The hostel has a garden, and breakfast costs five euros.
Statements:
- The hostel has a garden.
- Breakfast costs five euros.

Sentence: Der Zug fährt um neun Uhr in Basel ab.
Statements:
- Der Zug fährt um neun Uhr in Basel ab.

Sentence: Unplug the router for a minute, which clears its memory, and ask about our fibre deal!
Statements:
- Unplug the router for a minute.
- That clears its memory.
- Ask about our fibre deal!
"""


def split_into_facts(bench: Bench, answers: Sequence[Sequence[Span]]) -> list[list[Span]]:
    """A code block stays whole, and so does a sentence whose list runs into a limit or leaves out its words."""
    sentences = list({span.text: None for spans in answers for span in spans if _is_sentence(span)})
    facts = {}
    for sentence, (_, reply) in zip(sentences, bench.ask(list(map(_inquiry, sentences))), strict=True):
        items = list_items(reply.text)
        if not reply.cut_off and 1 < len(items) < MOST_FACTS and _keeps_words(sentence, items):
            facts[sentence] = [Span(item) for item in dict.fromkeys(items)]
    return [[fact for span in spans for fact in (span.asserts and facts.get(span.text)) or [span]] for spans in answers]


def _is_sentence(span: Span) -> bool:
    return span.asserts and SHORTEST_SPLIT <= len(span.text) <= LONGEST_SPLIT and "\n" not in span.text


def _keeps_words(sentence: str, facts: Sequence[str]) -> bool:
    words, kept = (set(WORD.findall(text.lower())) for text in (sentence, " ".join(facts)))
    return len(words & kept) >= LEAST_WORDS_KEPT * len(words)


def _inquiry(sentence: str) -> Inquiry:
    writing = list_writing("\nStatements:\n", 1, MOST_FACTS, 20 + len(sentence.encode()))
    return Inquiry(FACTS_INSTRUCTION, ("\nSentence: " + one_line(sentence),), writing=writing)
