import asyncio

import pytest
from deepeval import assert_test, evaluate, metrics
from deepeval.evaluate import AsyncConfig, CacheConfig, DisplayConfig, ErrorConfig
from deepeval.test_case import LLMTestCase
from pydantic import BaseModel, Field

from localjudge import Judge
from localjudge.errors import InputError, ModelError
from localjudge.integrations.deepeval import AnswerCoverageMetric, AnswerRelevancyMetric, LocalLLM
from localjudge.integrations.scoring import NotJudgedError
from tests.integrations.scripted_api import FULL, HALF, PADDED, QUESTION, shop_focus, shop_pairs

pytestmark = pytest.mark.usefixtures("engines")


def case(answer, question=QUESTION):
    return LLMTestCase(input=question, actual_output=answer)


def evaluated(pairs, chosen, **configs):
    """For each pair, what each metric said."""
    configs = {"cache_config": CacheConfig(write_cache=False)} | configs
    quiet = DisplayConfig(show_indicator=False, print_results=False)
    results = evaluate([case(answer, question) for question, answer in pairs], chosen, display_config=quiet, **configs)
    by_pair = {(result.input, result.actual_output): result.metrics_data for result in results.test_results}
    return [by_pair.get(pair) for pair in pairs]


def test_measure_sets_what_deepevals_metric_sets():
    metric = AnswerRelevancyMetric(threshold=0.7)
    assert metric.measure(case(PADDED)) == metric.score == 0.5
    assert metric.statements[2:] == ["Buy our socks.", "They are woolly."]
    assert [verdict.verdict for verdict in metric.verdicts] == ["yes", "yes", "no", "no"]
    assert "Buy our socks." in metric.reason and "Buy our socks." in metric.verdicts[2].reason
    assert metric.is_successful() is False
    assert asyncio.run(metric.a_measure(case(FULL))) == 1
    assert metric.is_successful() is True


@pytest.mark.parametrize(
    ("options", "answer", "outcome"),
    [
        ({"threshold": 0.5}, PADDED, (0.5, True)),
        ({"threshold": 0.5, "strict_mode": True}, PADDED, (0, False)),
        ({"strict_mode": True}, FULL, (1, True)),
        ({"threshold": None}, PADDED, (0.5, None)),
        ({}, "", (0, False)),
    ],
)
def test_thresholds(options, answer, outcome):
    metric = AnswerRelevancyMetric(**options)
    assert (metric.measure(case(answer)), metric.is_successful()) == outcome


def test_a_missing_part_fails_at_any_threshold_in_assert_test():
    metric = AnswerCoverageMetric(threshold=0.4)
    assert_test(case(FULL), [metric])
    with pytest.raises(AssertionError, match="Where can I park"):
        assert_test(case(HALF), [metric])


def test_evaluate_loads_once_and_costs_what_one_batch_costs(engines):
    pairs = shop_pairs(20)
    rows = evaluated(pairs, [AnswerRelevancyMetric(), AnswerCoverageMetric()])
    assert [focus.score for focus, _ in rows] == shop_focus(20)
    assert {(coverage.name, coverage.score) for _, coverage in rows} == {("Answer Coverage", 1)}
    list(Judge(metrics="coverage,focus").score_many({"question": q, "answer": a} for q, a in pairs))
    adapter, direct = engines
    assert list(map(len, adapter.batches)) == list(map(len, direct.batches))


def test_each_rows_copy_keeps_the_judge_and_the_options(engines):
    [[row]] = evaluated([(QUESTION, PADDED)], [AnswerRelevancyMetric(0.5, judge=Judge(), include_reason=False)])
    assert (row.success, row.reason, len(engines)) == (True, None, 1)


@pytest.mark.parametrize("run_async", [True, False])
def test_a_row_that_was_not_judged_fails_with_no_score(run_async):
    pairs = [(QUESTION, FULL), (QUESTION, "OVERFLOW"), (" ", FULL), (QUESTION, None)]
    configs = {"error_config": ErrorConfig(ignore_errors=True), "async_config": AsyncConfig(run_async=run_async)}
    rows = evaluated(pairs, [AnswerRelevancyMetric(threshold=0)], **configs)
    assert [(row.score, row.success, bool(row.error)) for [row] in rows] == [
        (1, True, False),
        *[(None, False, True)] * 3,
    ]


def test_an_error_clears_the_last_rows_outcome():
    metric = AnswerRelevancyMetric()
    metric.measure(case(FULL))
    with pytest.raises(NotJudgedError, match="cannot hold"):
        metric.measure(case("OVERFLOW"))
    assert (metric.score, metric.reason, metric.verdicts, metric.is_successful()) == (None, None, [], False)


@pytest.mark.parametrize("options", [{"model": object()}, {"judge": "qwen3-4b"}, {"threshold": 70}])
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        AnswerRelevancyMetric(**options)


def test_deepevals_own_metric_runs_in_batches_that_share_their_instruction(engines):
    llm = LocalLLM()
    pairs = shop_pairs(6)
    assert {row.score for [row] in evaluated(pairs, [metrics.AnswerRelevancyMetric(model=llm)])} == {0.5}
    statements, _, _ = batches = engines[0].batches
    assert [(len(batch), len({prompt.instruction for prompt in batch})) for batch in batches] == [(6, 1)] * 3
    assert "END OF EXAMPLE" in statements[0].instruction and statements[0].instruction.endswith("\n")
    assert [
        len(prompt.pieces) == 1 and answer in prompt.pieces[0]
        for prompt, (_, answer) in zip(statements, pairs, strict=True)
    ] == [True] * 6

    metrics.AnswerRelevancyMetric(model=llm, async_mode=False).measure(case("Shop 9 is shut.\nIt burnt down."))
    assert batches[3][0].instruction == statements[0].instruction


def test_prompts_reach_the_engine_whole(engines):
    llm, texts = LocalLLM(), ["One\nTwo\nThree", "One\nTwo\nThree", "One\nTwo", "Other\n", "\n"]
    assert all(isinstance(llm.generate(text), str) for text in texts)
    assert [prompt.instruction + prompt.pieces[0] for [prompt] in engines[0].batches] == texts
    assert all(prompt.pieces[0] for [prompt] in engines[0].batches)


class ShortReason(BaseModel):
    reason: str = Field(max_length=5)


def test_a_length_limit_is_checked_afterwards_and_not_counted_in_the_pattern():
    with pytest.raises(ModelError, match="not a valid ShortReason"):
        LocalLLM().generate("Why?", ShortReason)


@pytest.mark.parametrize(
    ("max_tokens", "answer", "message"), [(30, FULL, "cut off at 30"), (999, "OVERFLOW", "cannot hold")]
)
def test_a_reply_that_is_not_whole_raises(max_tokens, answer, message):
    metric = metrics.AnswerRelevancyMetric(model=LocalLLM(max_tokens=max_tokens))
    with pytest.raises(ModelError, match=message):
        metric.measure(case(answer))
    assert metric.score is None
