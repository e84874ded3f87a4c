import asyncio
import math

import pytest
from ragas import EvaluationDataset, RunConfig, SingleTurnSample, evaluate
from ragas.metrics import _AnswerRelevancy, collections

from localjudge import Judge
from localjudge.errors import ModelError
from localjudge.integrations.ragas import AnswerCoverage, AnswerFocus, AnswerRelevancy, LocalEmbeddings, LocalLLM
from localjudge.integrations.scoring import NotJudgedError
from tests.integrations.scripted_api import FULL, HALF, QUESTION, shop_focus, shop_pairs

pytestmark = [pytest.mark.usefixtures("engines"), pytest.mark.filterwarnings("ignore::DeprecationWarning")]


def evaluated(pairs, metrics, **options):
    samples = [SingleTurnSample(user_input=question, response=answer) for question, answer in pairs]
    return evaluate(EvaluationDataset(samples), metrics, show_progress=False, **options)


def test_evaluate_gives_the_judges_scores_and_costs_what_one_batch_costs(engines):
    pairs = shop_pairs(20)
    scores = evaluated(
        pairs, [AnswerRelevancy(), AnswerCoverage(), AnswerFocus()], run_config=RunConfig(max_workers=60)
    )
    results = list(Judge().score_many({"question": q, "answer": a} for q, a in pairs))
    assert scores["answer_focus"] == shop_focus(20)
    assert scores["answer_coverage"] == [result.coverage for result in results]
    assert scores["answer_relevancy"] == [result.similarity for result in results]
    adapter, direct = engines
    assert list(map(len, adapter.batches)) == list(map(len, direct.batches))


def test_one_sample():
    assert AnswerCoverage().single_turn_score(SingleTurnSample(user_input=QUESTION, response=HALF)) == 0.5


def test_a_row_that_was_not_judged_shows_in_the_mean(caplog):
    scores = evaluated([(QUESTION, FULL), (QUESTION, "OVERFLOW"), (QUESTION, None)], [AnswerFocus()])
    assert scores["answer_focus"] == [1, -math.inf, -math.inf]
    assert repr(scores) == "{'answer_focus': -inf}"
    assert "cannot hold" in caplog.text


def test_errors_can_be_raised_instead():
    with pytest.raises(NotJudgedError, match="cannot hold"):
        evaluated([(QUESTION, "OVERFLOW")], [AnswerFocus(raise_errors=True)], raise_exceptions=True)


def test_ragas_timeout_drops_no_row():
    assert evaluated([(QUESTION, FULL)], [AnswerFocus()], run_config=RunConfig(timeout=0))["answer_focus"] == [1]


def test_a_model_that_cannot_load_stops_the_run(monkeypatch):
    def refuse(_):
        raise ModelError("No such model.")

    monkeypatch.setattr(Judge.lineup_type, "open_engine", refuse)
    with pytest.raises(ModelError, match="No such model"):
        evaluated([(QUESTION, FULL)], [AnswerFocus()])


def test_ragas_own_metric_runs_in_a_batch_that_shares_its_instruction(engines):
    pairs = [(QUESTION, FULL), ("Which socks are woolly?", HALF)]
    scores = evaluated(pairs, [_AnswerRelevancy()], llm=LocalLLM(), embeddings=LocalEmbeddings())
    same, other = scores["answer_relevancy"]
    assert same == pytest.approx(1) and other < 0.5
    [[first, second]] = engines[0].batches
    assert first.instruction == second.instruction and "Albert Einstein" in first.instruction


def test_ragas_newer_metrics_take_the_same_models():
    metric = collections.AnswerRelevancy(llm=LocalLLM(), embeddings=LocalEmbeddings())
    assert asyncio.run(metric.ascore(user_input=QUESTION, response=FULL)).value == pytest.approx(1)
