import pytest

from localjudge.analysis.question_types import question_type

EXAMPLES = {
    "yes/no": ["Can I pay by card?", "isn’t it free", "If it breaks, do you repair it?", "When I log in, is it saved?"],
    "how": ["How do I pay, and when?", "When I log in it crashes. How do I fix it?", "Can you tell me how to pay?"],
    "how much": ["How many days?", "And how long does it take?"],
    "why": ["WHY?", "How come it is late?", "Hi! When the app opens, why is it blank?"],
    "when": ["When is it due?", "When do I pay? It is urgent."],
    "where": ["My parcel is late.\nWhere is it?", "where's my order"],
    "who": ["Whose is it?", "Who wrote Dr. No?"],
    "which": ["In which year did it open?"],
    "what": ["What's the fee?", "What changed in v2.0 vs. v1.9?", "What is the U.S. rate?"],
    "request": ["List the fees.", "I am new here. Please explain the fees.", "Could you list the fees?"],
    "other": ["Wie zahle ich?", "怎么付款？", "Island hopping tips", "However you like", "I know what I want.", ""],
}


@pytest.mark.parametrize(("expected", "question"), [(kind, text) for kind in EXAMPLES for text in EXAMPLES[kind]])
def test_question_type(expected, question):
    assert question_type(question) == expected
