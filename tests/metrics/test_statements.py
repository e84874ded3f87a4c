import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from localjudge.metrics.language import language_of
from localjudge.metrics.statements import split_answer, without_reasoning
from localjudge.metrics.windows import WINDOW_BYTES, windows


def statements(answer):
    return [span.text for span in split_answer(answer) if span.asserts]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("It opens at nine. Bring ID", ["It opens at nine.", "Bring ID"]),
        ("Dr. Lee charges $3.50, e.g. on Mondays. Pay cash.", ["Dr. Lee charges $3.50, e.g. on Mondays.", "Pay cash."]),
        (
            "See https://example.com/a.b?c=1 for more. It is free.",
            ["See https://example.com/a.b?c=1 for more.", "It is free."],
        ),
        ("It is red [1]. It is big. [2] It is old.", ["It is red [1].", "It is big. [2]", "It is old."]),
        ("It is red.\n\n[1] A Book of Colours, p. 4\nhttps://example.com", ["It is red."]),
        ("## Steps\n1. Open it\n2. Shut it. Wait.\n- done", ["Open it", "Shut it.", "Wait.", "done"]),
        ("**Steps:**\n\nOpen it.\n\n---\n", ["Open it."]),
        ("Run:\n```sh\nls. Then\n\ncd ..\n```\nDone.", ["Run:", "```sh\nls. Then\n\ncd ..\n```", "Done."]),
        ("| Plan | Cost |\n|---|---|\n| Basic | 5 |\n| Plus | 9 |", ["| Basic | 5 |", "| Plus | 9 |"]),
        (
            "The line was wrapped\nin the middle.\r\nThis was not.",
            ["The line was wrapped in the middle.", "This was not."],
        ),
        ("九点开门。请带证件！好吗？", ["九点开门。", "请带证件！", "好吗？"]),
        ("九時に開きます。身分証が必要です。", ["九時に開きます。", "身分証が必要です。"]),
        ("Das ist z. B. am 3. Mai so. Es gilt bis Juni.", ["Das ist z. B. am 3. Mai so.", "Es gilt bis Juni."]),
        ("¿Hoy? El Sr. Gil abre a las nueve.", ["¿Hoy?", "El Sr. Gil abre a las nueve."]),
        ("42", ["42"]),
        ("42.", ["42."]),
        ("# Lisbon", ["Lisbon"]),
        ("**Lisbon**", ["**Lisbon**"]),
        ("**Lisbon**\n\nIt lies on the Tagus.", ["It lies on the Tagus."]),
        ("https://example.com/reset", ["https://example.com/reset"]),
        (" \n\t", []),
        ("...", []),
    ],
)
def test_an_answer_splits_where_a_reader_would(answer, expected):
    assert statements(answer) == expected


@pytest.mark.parametrize(
    ("answer", "judged"),
    [
        ("<think>Hm. Nine?</think>\nAt nine.", "\nAt nine."),
        ("<think>Hm, and it never ends", ""),
        ("Write <think> tags like </think> so.", "Write <think> tags like </think> so."),
    ],
)
def test_only_reasoning_before_the_answer_is_left_out(answer, judged):
    assert without_reasoning(answer) == judged


FRAGMENTS = [
    "word",
    "Other",
    " ",
    ". ",
    "\n",
    "\n\n",
    "- ",
    "1. ",
    "# ",
    "```",
    "|",
    "|-|\n",
    "> ",
    "    ",
    "**",
    "[1]",
    "好。",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4), max_size=25).map("".join))
def test_no_letter_is_lost_or_moved(answer):
    shown = "".join(piece.text for window in windows(split_answer(answer)) for piece in window)
    assert [c for c in shown if c.isalpha()] == [c for c in answer if c.isalpha()]


@pytest.mark.parametrize("answer", ["A short one. " * 900, "word " * 3000, "x" * 9000, "好" * 5000])
def test_windows_fit_and_hold_everything(answer):
    cut = windows(split_answer(answer))
    assert all(sum(len(piece.text.encode()) + 1 for piece in window) <= WINDOW_BYTES for window in cut)
    assert "".join(piece.text for window in cut for piece in window).replace(" ", "") == answer.replace(" ", "")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Lisbon", "en"),
        ("The word 你好 is a greeting that you can use at any time.", "en"),
        ("Die Erstattung erfolgt nach fünf Tagen.", "de"),
        ("El pedido llega en dos días.", "es"),
        ("Le colis arrive dans deux jours.", "fr"),
        ("两天后到。", "zh"),
    ],
)
def test_language(text, language):
    assert language_of(text) == language
