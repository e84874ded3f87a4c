from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from localjudge.metrics.clauses import OPENERS, own_questions
from localjudge.metrics.language import WORD
from localjudge.records import Sample
from tests.scripted import scripted_judge

WORDS = ["and", "also", "y", "what", "is", "list", "¿qué", "red", "it", "cost,", "so?", "then."]


@pytest.mark.parametrize(
    ("message", "questions"),
    [
        ("Where is the lift, and does it take prams?", ["Where is the lift?", "Does it take prams?"]),
        ("who runs the club and in which room does it meet", ["who runs the club", "In which room does it meet"]),
        ("Name the capital, and tell me its size.", ["Name the capital.", "Tell me its size."]),
        (
            "I land late. Is the desk open? Who has keys? Thanks!",
            ["I land late. Is the desk open?", "Who has keys? Thanks!"],
        ),
        ("who has the key, also when is bin day", ["who has the key", "When is bin day"]),
        ("Is it far, and also can I park there?", ["Is it far?", "Can I park there?"]),
        ("oak or pine? which glue holds", ["oak or pine?", "which glue holds"]),
        ("It rains. Please suggest a museum. Is it free?", ["It rains. Please suggest a museum.", "Is it free?"]),
        ("Is it open? We also need to know the fee.", ["Is it open?", "We also need to know the fee."]),
        ("Wo ist das Amt und wann hat es offen?", ["Wo ist das Amt?", "Wann hat es offen?"]),
        ("¿Dónde está el banco y a qué hora abre?", ["¿Dónde está el banco?", "¿A qué hora abre?"]),
        ("Où est la gare, et peut-on y manger ?", ["Où est la gare ?", "Peut-on y manger ?"]),
        ("I wonder who owns it and why it shut.", ["I wonder who owns it.", "Why it shut."]),
        ("门票多少钱，周一开不开门？", ["门票多少钱？", "周一开不开门？"]),
    ],
)
def test_a_message_is_cut_where_a_new_question_begins(message, questions):
    assert own_questions(message) == questions


@pytest.mark.parametrize(
    "message",
    [
        "Who built the tower and when?",
        "What are the terms and conditions?",
        "Which dogs are small and do not shed?",
        "Do you sell salt, pepper, and whole cloves?",
        "I fly to Lima on Monday, and what visa and jabs do I need?",
        "What does x ? y : z mean in C and in Java?",
        "Listings vanish overnight. What are the cause and the cure?",
        "Do you also give refunds and vouchers?",
        "我下周去成都，机票和酒店多少钱？",
    ],
)
def test_a_message_stays_whole_where_no_question_of_its_own_begins(message):
    assert own_questions(message) == [message]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(WORDS), min_size=1))
def test_no_word_but_a_conjunction_is_lost(words):
    def counted(text):
        return Counter(word for word in WORD.findall(text.lower()) if word not in "|".join(OPENERS).split("|"))

    message = " ".join(words)
    assert counted(" ".join(own_questions(message))) == counted(message)


@pytest.mark.parametrize(
    ("question", "is_written"), [("Where is the lift and what does it cost?", False), ("Lift place and price?", True)]
)
def test_the_judge_writes_out_only_the_parts_that_cannot_be_cut(question, is_written):
    judge = scripted_judge(metrics="coverage")
    engine = judge.load().engine
    engine.recording = True
    (measured,) = judge.measure([Sample(id="1", question=question, answer="The lift is at the back.")])
    assert len(measured.coverage.parts) == 2
    assert any(prompt.writing for prompt in engine.prompts) == is_written
