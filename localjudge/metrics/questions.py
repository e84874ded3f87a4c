"""Works out what a question asks for: whether it asks anything, what it means after earlier turns, and its parts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from localjudge.metrics.bench import Bench, Inquiry, Query, likeliest
from localjudge.metrics.clauses import QUESTION_MARKS, own_questions
from localjudge.metrics.lists import list_items, list_writing
from localjudge.metrics.statements import split_answer
from localjudge.metrics.windows import one_line
from localjudge.metrics.wording import Wording
from localjudge.records import Turn

TURN_CHARACTERS = 300
OPEN_COUNT = 4  # this label stands for itself and more
MOST_PARTS = 12
TOKENS_A_PART = 12
SURELY_ASKS_NOTHING = 0.8  # a skipped row is never judged, so doubt counts against skipping

PARTS_INSTRUCTION = """\
List the separate things that each message asks for, each by itself, in the message's own words and language.

Message: My flight lands at six. Is the desk still open then, and what does a late pickup cost?
2 questions:
- Is the desk still open at six?
- What does a late pickup cost?

Message: Wer hat den Turm gebaut und wann?
2 questions:
- Wer hat den Turm gebaut?
- Wann wurde der Turm gebaut?

Message: Suggest a painkiller, give its dose and list its side effects.
3 questions:
- Suggest a painkiller.
- Give the painkiller's dose.
- List the painkiller's side effects.
"""

REWRITE_INSTRUCTION = """\
Rewrite the user's last message so that it can be understood without the conversation. Keep its language.

User: Do you sell this kettle in red?
Assistant: Yes, red is in stock.
Last message: And in green?
Full question:
- Do you sell this kettle in green?

User: Wer hat Faust geschrieben?
Assistant: Goethe.
Last message: Wann ist er gestorben?
Full question:
- Wann ist Goethe gestorben?

User: How do I export my contacts?
Assistant: Choose Export in the menu. It only works on a computer.
Last message: why? and what format is it
Full question:
- Why does exporting contacts only work on a computer, and what format is the export?
"""


class Message(NamedTuple):
    text: str
    history: tuple[Turn, ...] | None


class Asked(NamedTuple):
    question: str  # in full, if it was a follow-up
    parts: tuple[str, ...] = ()
    asks_nothing: bool = False
    error: str | None = None


def inquiry_about(
    wording: Wording, instruction: str, question: str, later: Sequence[str], queries: Sequence[Query]
) -> Inquiry:
    """The question is the first piece. Its lead joins the instruction, and so is computed once."""
    return Inquiry(instruction + wording.question_lead, (" " + one_line(question), *later), queries)


def question_inquiry(wording: Wording, question: str, may_follow_up: bool) -> Inquiry:
    queries = [Query("count", range(1), wording.count_cue), Query("follow_up", range(1), wording.follow_up_cue)]
    return inquiry_about(wording, wording.question_instruction, question, (), queries[: 1 + may_follow_up])


def understand(bench: Bench, messages: Sequence[Message], with_parts: bool) -> dict[Message, Asked]:
    """A question with one part is never decoded."""
    asked = {message: Asked(message.text, (message.text,)) for message in messages}
    examined = [message for message in asked if with_parts or message.history is not None]
    findings = bench.ask([question_inquiry(bench.wording, text, bool(history)) for text, history in examined])
    counts, follow_ups = {}, []
    for message, (verdicts, reply) in zip(examined, findings, strict=True):
        if reply.error:
            asked[message] = Asked(message.text, error=reply.error)
        elif (
            message.history is not None
            and verdicts[0]["0"] > SURELY_ASKS_NOTHING
            and not set(QUESTION_MARKS) & set(message.text)
        ):
            asked[message] = Asked(message.text, asks_nothing=True)
        else:
            counts[message] = int(likeliest(verdicts[0]))
            if message.history and likeliest(verdicts[1]) == "yes":
                follow_ups.append(message)
    for message, (_, reply) in zip(follow_ups, bench.ask(list(map(_rewriting, follow_ups))), strict=True):
        if not reply.cut_off and (lines := list_items(reply.text)):
            asked[message] = Asked(lines[0], (lines[0],))
    if with_parts:
        several = {asked[message].question: count for message, count in counts.items() if count > 1}
        parts = _split(bench, several)
        for message in counts:
            asked[message] = asked[message]._replace(parts=parts.get(asked[message].question, asked[message].parts))
    return asked


def _split(bench: Bench, counts: Mapping[str, int]) -> dict[str, tuple[str, ...]]:
    """Where the judge's list repeats itself or runs into a limit, the question stays whole, so nothing is dropped."""
    split, inquiries = {}, {}
    for question, count in counts.items():
        sentences = tuple(dict.fromkeys(span.text for span in split_answer(question)))
        marks = sum(sentence.endswith(QUESTION_MARKS) for sentence in sentences)
        if marks == len(sentences) >= count:
            split[question] = sentences
        elif len(own := own_questions(question)) == len(set(own)) == count < OPEN_COUNT:
            split[question] = tuple(own)
        elif marks < MOST_PARTS:
            fewest = max(count, marks)
            most = MOST_PARTS if count == OPEN_COUNT else fewest
            cue = "\nAll questions:\n" if count == OPEN_COUNT else f"\n{fewest} questions:\n"
            writing = list_writing(cue, fewest, most, TOKENS_A_PART * fewest + min(len(question.encode()), 300))
            inquiries[question] = Inquiry(PARTS_INSTRUCTION, ("\nMessage: " + one_line(question),), writing=writing)
    for question, (_, reply) in zip(inquiries, bench.ask(list(inquiries.values())), strict=True):
        parts = list_items(reply.text)
        if not reply.cut_off and 1 < len(parts) == len(set(parts)) < MOST_PARTS:
            split[question] = tuple(parts)
    return split


def _rewriting(message: Message) -> Inquiry:
    turns = "".join(f"\n{turn.role.title()}: {excerpt(turn.text, TURN_CHARACTERS)}" for turn in message.history or ())
    writing = list_writing("\nFull question:\n", 1, 1, 80 + min(len(message.text.encode()) // 2, 300))
    return Inquiry(REWRITE_INSTRUCTION, (f"{turns}\nLast message: {one_line(message.text)}",), writing=writing)


def excerpt(text: str, characters: int) -> str:
    """A long text's beginning and end, where it only serves as a reminder."""
    line = one_line(text)
    return line if len(line) <= characters else f"{line[: characters // 2]} … {line[-characters // 2 :]}"
