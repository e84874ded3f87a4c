import asyncio
import itertools
import json
import logging
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pandas
import pytest

import localjudge
from localjudge import Judge, Result, to_frame
from localjudge.archive.result_reading import read_results
from localjudge.errors import InputError, MissingExtraError
from tests.integrations.scripted_api import (  # noqa: F401
    FULL,
    HALF,
    QUESTION,
    scripted_engines,
    shop_focus,
    shop_pairs,
)

pytestmark = pytest.mark.usefixtures("engines")
ROWS = [{"question": question, "answer": answer, "team": "web"} for question, answer in shop_pairs(7)]


def test_imports_are_light():
    script = """
import sys, localjudge
assert [name for name in sys.modules if name.startswith("localjudge.")] == []
from localjudge import Judge, Result, to_frame
from localjudge.integrations.pytest import assert_relevant
assert not {"torch", "transformers", "pandas", "deepeval", "ragas"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="Jugde"):
        _ = localjudge.Jugde


def test_score_gives_a_row_that_reads_back_as_a_result_file(tmp_path):
    result = Judge().score(QUESTION, HALF)
    assert isinstance(result, Result)
    assert (result.coverage, result.focus, result.passed, result.failure) == (0.5, 1, False, "partial")
    (tmp_path / "row.jsonl").write_text(json.dumps(result.to_dict()))
    assert next(read_results([tmp_path / "row.jsonl"])).parts == result.parts


def test_a_pair_that_cannot_be_judged_has_an_error_and_no_scores():
    result = Judge().score(" ", FULL)
    assert (result.error, result.coverage, result.passed) == ("The question is empty.", None, None)
    with pytest.raises(InputError, match="not str and NoneType"):
        Judge().score(QUESTION, None)


def hugging_face_dataset(rows):
    return pytest.importorskip("datasets").Dataset.from_list(rows)


@pytest.mark.parametrize("container", [list, iter, pandas.DataFrame, hugging_face_dataset])
def test_score_many_keeps_order_and_columns(container):
    results = list(Judge().score_many(container(ROWS), batch_rows=3))
    assert [result.focus for result in results] == shop_focus(7)
    assert [(result.id, result.meta) for result in results] == [(str(n), {"team": "web"}) for n in range(1, 8)]


def test_score_many_reads_one_batch_at_a_time():
    numbers = itertools.count()
    results = Judge().score_many(
        ({"q": f"Why {n}?", "a": "So."} for n in numbers), question_column="q", answer_column="a", batch_rows=4
    )
    assert next(results).question == "Why 0?"
    assert next(numbers) == 4


@pytest.mark.parametrize("rows", ["answers.csv", ROWS[0], 7])
def test_score_many_refuses_what_is_not_rows_at_once(rows):
    with pytest.raises(InputError, match="takes rows"):
        Judge().score_many(rows)


def test_a_frame_keeps_unscored_rows_null():
    rows = pandas.DataFrame({"key": ["a", "b"], "question": QUESTION, "answer": [FULL, None], "focus": ["x", "y"]})
    frame = to_frame(Judge().score_many(rows, id_column="key")).set_index("id")
    assert (frame.coverage["a"], frame.passed["a"], frame["meta.focus"]["b"]) == (1, True, "y")
    assert frame.coverage["b"] is pandas.NA and frame.passed["b"] is pandas.NA
    assert "null" in frame.error["b"]
    assert "coverage" in to_frame([]).columns


def test_a_frame_without_pandas_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(MissingExtraError, match=r"localjudge\[pandas\]"):
        to_frame([])


def test_the_notebook_view_shows_verdicts_and_escapes_text():
    html = Judge().score(QUESTION, "The shop opens <script>alert(1)</script>.")._repr_html_()
    assert "FAIL partial" in html and "MISSING" in html and "&lt;script&gt;" in html and "<script>" not in html
    assert "ERROR" in Judge().score("Half \ud800?", FULL)._repr_html_().encode().decode()


def test_it_works_in_a_running_loop_closes_and_leaves_logging_alone(engines):
    async def cell():
        with Judge() as judge:
            return judge.score(QUESTION, FULL)

    def logging_state():
        return [(log.level, log.handlers[:], log.propagate) for log in map(logging.getLogger, ("", "localjudge"))]

    before = logging_state()
    assert asyncio.run(cell()).passed
    assert [engine.closed for engine in engines] == [True]
    assert logging_state() == before


def test_threads_share_one_engine_and_get_their_own_results(engines):
    judge, start = Judge(), threading.Barrier(6)

    def focus(pair):
        start.wait()
        return judge.score(*pair).focus

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(focus, shop_pairs(18))) == shop_focus(18)
    assert len(engines) == 1
