import pytest

from localjudge.metrics.relevance import Case, case_sittings
from localjudge.metrics.statements import split_answer
from localjudge.metrics.wording import EXPLICIT, TERSE

QUESTION = "When do you open?"


@pytest.mark.parametrize(
    ("wording", "parts", "answer", "is_repeated"),
    [
        (TERSE, [QUESTION], "At nine.", False),
        (TERSE, [QUESTION], "Hello! At nine.", True),
        (TERSE, [QUESTION], "At nine" + ", or later" * 20, True),
        (TERSE, [QUESTION, "Where?"], "At nine.", True),
        (TERSE, ["On which days?"], "At nine.", True),
        (EXPLICIT, [QUESTION], "At nine.", True),
    ],
)
def test_only_one_short_sentence_on_a_whole_question_goes_without_its_part(wording, parts, answer, is_repeated):
    (sitting,) = case_sittings(wording, Case(QUESTION, split_answer(answer), parts, with_focus=False))
    cues = [query.cue for query in sitting.inquiry.queries if query.task == "part"]
    assert [part in cue for part, cue in zip(parts, cues, strict=True)] == [is_repeated] * len(parts)
