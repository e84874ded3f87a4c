import pytest

from localjudge import Judge
from localjudge.errors import InputError
from localjudge.integrations.pytest import assert_relevant
from tests.integrations.scripted_api import FULL, HALF, PADDED, QUESTION

pytestmark = pytest.mark.usefixtures("engines")


def test_assertions_share_one_model(engines):
    assert assert_relevant(QUESTION, FULL).coverage == 1
    assert assert_relevant(QUESTION, PADDED, threshold=0.5).focus == 0.5
    assert len(engines) == 1


def test_a_failure_shows_the_missing_parts_and_off_topic_statements():
    with pytest.raises(AssertionError) as failure:
        assert_relevant(QUESTION, f"{HALF} Buy our socks.")
    lines = str(failure.value).splitlines()
    assert lines[0] == "The answer is partial: coverage 0.50, focus 0.50, threshold 0.70"
    assert lines[3:] == ["  Missing: Where can I park?", "  Off topic: Buy our socks."]


def test_a_given_judge_brings_its_metrics_and_threshold():
    assert assert_relevant(QUESTION, PADDED, judge=Judge(metrics="focus", threshold=0.4)).coverage is None


@pytest.mark.parametrize(("question", "answer"), [("", FULL), (QUESTION, None), (QUESTION, "OVERFLOW")])
def test_a_pair_that_was_not_judged_fails(question, answer):
    with pytest.raises(AssertionError, match="not judged"):
        assert_relevant(question, answer, threshold=0)


def test_a_threshold_out_of_range_is_refused():
    with pytest.raises(InputError, match="threshold"):
        assert_relevant(QUESTION, FULL, threshold=70)
