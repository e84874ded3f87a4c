"""Result files give back what was written."""

import csv
import gzip
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from localjudge.archive import results as results_module
from localjudge.archive.result_reading import Outline, holds_results, read_results
from localjudge.archive.results import writer_for
from localjudge.errors import InputError
from localjudge.records import Part, Result, Statement

SUFFIXES = [".jsonl", ".csv", ".parquet"]

texts = st.text(max_size=12) | st.sampled_from(["", "'", "''a", "=1+1", "007", "null", "true", "a\r\nb", "\r", "\0"])
scores = st.floats(0, 1)
probabilities = st.dictionaries(st.sampled_from(["yes", "no"]), scores)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | scores | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)
any_result = st.builds(
    Result,
    id=texts,
    question=st.none() | texts,
    answer=st.none() | texts,
    coverage=st.none() | scores,
    any_missing=st.none() | st.booleans(),
    parts=st.none() | st.lists(st.builds(Part, texts, st.just("PARTIAL"), probabilities), max_size=2).map(tuple),
    statements=st.none() | st.tuples(st.builds(Statement, texts, st.just("no"), probabilities)),
    similarity=st.none() | scores,
    reverse_questions=st.none() | st.lists(texts, max_size=3).map(tuple),
    failure=st.sampled_from([None, "padded"]),
    error=st.none() | texts,
    skipped=st.booleans(),
    judge=texts,
    id_supplied=st.booleans(),
    meta=st.dictionaries(texts, json_values, max_size=3),
)


def result(number: int = 1, answer: str = "Lisbon") -> Result:
    return Result(id=str(number), question="Where?", answer=answer, judge="j")


def write(path: Path, *batches: list[Result]) -> Path:
    with path.open("wb") as stream, writer_for(path)(stream) as write_batch:
        for batch in batches:
            write_batch(batch)
    return path


@pytest.mark.parametrize("suffix", SUFFIXES)
@settings(max_examples=40, derandomize=True, deadline=None)
@given(first=st.lists(any_result, max_size=3), second=st.lists(any_result, max_size=3))
def test_round_trip(tmp_path_factory, suffix, first, second):
    path = write(tmp_path_factory.mktemp("results") / f"out{suffix}", first, second)
    assert list(read_results([path])) == first + second


def test_parquet_keeps_order_across_row_groups(tmp_path, monkeypatch):
    monkeypatch.setattr(results_module, "ROW_GROUP_BYTES", 200)
    rows = [result(number) for number in range(20)]
    assert list(read_results([write(tmp_path / "out.parquet", *([row] for row in rows))])) == rows


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1"])
def test_csv_text_is_no_formula(tmp_path, text):
    with write(tmp_path / "out.csv", [result(answer=text)]).open(newline="", encoding="utf-8") as file:
        assert next(csv.DictReader(file))["answer"] == "'" + text


def test_csv_holds_a_long_answer(tmp_path):
    rows = [result(answer="word " * 200_000)]
    assert list(read_results([write(tmp_path / "out.csv", rows)])) == rows


def test_shards_are_read_together_from_a_folder(tmp_path):
    for number, suffix in enumerate(SUFFIXES):
        write(tmp_path / f"{number}{suffix}", [result(number)])
    (tmp_path / "3.jsonl.gz").write_bytes(gzip.compress((tmp_path / "0.jsonl").read_bytes()))
    (tmp_path / "0.jsonl.cache").write_text("not results")
    assert [row.id for row in read_results([tmp_path])] == ["0", "1", "2", "0"]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.jsonl", '{"question": "q"}\n'), ("a.jsonl", "{"), ("a.csv", "question,answer\nq,a\n"), ("a.parquet", "text")],
)
def test_other_files_are_named_as_such(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=name):
        list(read_results([tmp_path / name]))
    assert not holds_results(tmp_path / name)


def test_an_outline_has_the_fields_of_a_result():
    assert set(Outline.__struct_fields__) == set(Result.__struct_fields__)


@pytest.mark.parametrize("suffix", [".jsonl", ".csv"])
def test_a_renamed_column_is_never_taken_for_a_score_not_computed(tmp_path, suffix):
    path = write(tmp_path / f"out{suffix}", [result()])
    path.write_bytes(path.read_bytes().replace(b"coverage", b"completeness"))
    with pytest.raises(InputError, match="`coverage`"):
        list(read_results([path]))


def test_a_csv_header_may_be_retyped(tmp_path):
    path = write(tmp_path / "out.csv", [result()])
    header, rest = path.read_text().split("\n", 1)
    path.write_text(f"{header.title().replace('_', ' ')}\n{rest}")
    assert list(read_results([path])) == [result()]


@pytest.mark.parametrize(("cells", "cause"), [("Lisbon,high", "column `coverage`"), ("Lisbon,,", "19 cells")])
def test_a_bad_cell_is_named_with_its_row(tmp_path, cells, cause):
    path = write(tmp_path / "out.csv", [result(number) for number in range(1, 100)])
    path.write_text(path.read_text().replace("70,Where?,Lisbon,", f"70,Where?,{cells}"))
    with pytest.raises(InputError, match=f"row 70, .*{cause}"):
        list(read_results([path]))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", '\ufeff{"id": "1", "question": "Where?", "answer": "Lisbon", "judge": "j"}\r\n\n'),
        ("a.csv", "judge,id,question,answer\nj,1,Where?,Lisbon\n"),
    ],
)
def test_fields_that_were_not_computed_may_be_left_out(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    assert list(read_results([tmp_path / name])) == [result()]


def test_a_field_of_the_users_is_passed_over(tmp_path):
    path = write(tmp_path / "out.jsonl", [result()])
    path.write_text(path.read_text().replace("{", '{"note": 1, ', 1))
    assert list(read_results([path])) == [result()]


@pytest.mark.parametrize("delimiter", ";\t")
def test_a_csv_may_be_saved_again_by_a_spreadsheet(tmp_path, delimiter):
    path = write(tmp_path / "out.csv", [result(answer="Lisbon, or; Porto")])
    header, row = csv.reader(path.read_text().splitlines())
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([["March's run"], [], header, ["  "], row])
    assert list(read_results([path])) == [result(answer="Lisbon, or; Porto")]


def test_a_users_column_never_stands_in_for_a_field_of_like_name(tmp_path):
    path = write(tmp_path / "out.csv", [result()])
    header, row = path.read_text().splitlines()
    path.write_text(f"{header},Passed\n{row},true\n")
    assert list(read_results([path])) == [result()]
    path.write_text(path.read_text().replace("passed", "PASSED"))
    with pytest.raises(InputError, match="two columns could each be `passed`"):
        list(read_results([path]))
