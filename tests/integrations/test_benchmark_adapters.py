import pytest
from benchmark_adapters import WAYS, time_way

from tests.integrations.scripted_api import shop_pairs


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("concurrency", [None, 4])
def test_every_way_scores_the_same_rows_on_one_loaded_model(way, concurrency, engines):
    rows = [{"question": question, "answer": answer} for question, answer in shop_pairs(6)]
    timing = time_way(way, rows, {"metrics": "focus"}, concurrency)
    assert (timing["rows_scored"], timing["mean_focus"], len(engines)) == (6, 0.6111, 1)
