"""Files and rows, as people save them, give the samples that they mean."""

import csv
import datetime
import gzip
import io
import json
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import numpy
import pandas
import pyarrow
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from localjudge.archive import json_rows
from localjudge.archive.columns import Columns
from localjudge.archive.samples import read_samples, samples_from_rows
from localjudge.errors import InputError
from localjudge.records import MAX_FIELD_CHARACTERS

GOOD = '{"question": "Where?", "answer": "Here."}'

texts = st.text(st.sampled_from("ab é中,;\t|\"'\r\n\\{\u2028"), max_size=8)
tables = st.lists(
    st.builds(lambda q, a, tag: {"id": "007", "question": f"{q}?", "answer": a, "tag": tag}, texts, texts, texts),
    min_size=1,
    max_size=4,
)


def read(folder, name, content, **columns):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return list(read_samples([folder / name], Columns(**columns)))


def as_rows(samples):
    assert [sample.error for sample in samples] == [None] * len(samples)
    return [{"id": s.id, "question": s.question, "answer": s.answer, **s.meta} for s in samples]


def one(row, **columns):
    (sample,) = samples_from_rows([row], Columns(**columns))
    return sample


def workbook(**sheets):
    def cell(value):
        return f'<c t="str"><v>{escape(value)}</v></c>' if isinstance(value, str) else f"<c><v>{value}</v></c>"

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as book:
        link = '<Relationship Id="{}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{}" Target="{}"/>'  # noqa: E501
        links = "".join(link.format(name, "worksheet", f"worksheets/{name}.xml") for name in sheets)
        names = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
        root = link.format("book", "officeDocument", "xl/workbook.xml")
        book.writestr("_rels/.rels", f"<Relationships>{root}</Relationships>")
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        book.writestr("xl/workbook.xml", f"<workbook><sheets>{names}</sheets></workbook>")
        for name, rows in sheets.items():
            data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            book.writestr(f"xl/worksheets/{name}.xml", f"<worksheet><sheetData>{data}</sheetData></worksheet>")
    return content.getvalue()


@settings(max_examples=120, derandomize=True, deadline=None)
@given(
    rows=tables,
    delimiter=st.sampled_from(",;\t|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    above=st.sampled_from(["", "\ufeff", "Export, March; all\r\n\r\n", "sep=;\n", "Messages\n"]),
    between=st.sampled_from([None, [], ["", "", "", ""]]),
)
def test_csv_gives_its_cells(tmp_path_factory, rows, delimiter, quoting, above, between):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting)
    for cells in [rows[0], *(row.values() for row in rows)]:
        writer.writerows([cells] if between is None else [cells, between])
    assert as_rows(read(tmp_path_factory.mktemp("csv"), "a.csv", above + text.getvalue())) == rows


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("a.jsonl", lambda rows: "\ufeff" + "\r\n\r\n".join(json.dumps(row, ensure_ascii=False) for row in rows)),
        ("a.json", lambda rows: "\n".join(map(json.dumps, rows))),
        ("a.json", lambda rows: json.dumps(rows)),
        ("a.json", lambda rows: json.dumps({"version": 1, "tags": ["x"], "data": rows}, indent=2)),
        ("a.json", lambda rows: json.dumps({name: [row[name] for row in rows] for name in rows[0]})),
        ("a.json", lambda rows: pandas.DataFrame(rows).to_json()),
        ("a.parquet", lambda rows: pandas.DataFrame(rows).to_parquet()),
        ("A.JSON.GZ", lambda rows: gzip.compress(json.dumps(rows).encode())),
        ("a.jsonl.zst", lambda rows: pyarrow.compress("\n".join(map(json.dumps, rows)).encode(), "zstd", asbytes=True)),
    ],
)
@settings(max_examples=10, derandomize=True, deadline=None)
@given(rows=tables)
def test_every_format_gives_its_rows(tmp_path_factory, name, save, rows):
    assert as_rows(read(tmp_path_factory.mktemp("formats"), name, save(rows))) == rows


def test_workbook_gives_every_sheet_with_the_columns(tmp_path, monkeypatch):
    monkeypatch.setattr("logging.Logger.warning", lambda _, message, *values: warnings.append(message % values))
    warnings = []
    header = ["ID", "Question", "Answer"]
    book = workbook(notes=[["Read me"]], may=[["May"], header, ["007", "How many?", 42]], june=[header, [8, "", "x"]])
    first, second = read(tmp_path, "a.xlsx", book)
    assert (first.id, first.answer, second.id) == ("007", "42", "8")
    assert second.error.endswith("a.xlsx, sheet june, row 2: the question is empty.")
    assert ["sheet notes" in warning for warning in warnings] == [True]


@pytest.mark.parametrize(
    "names", [("input", "actual_output"), ("user_input", "response"), ("QUERY", "Output"), ("Prompt", "actualOutput")]
)
def test_usual_columns(names):
    sample = one({names[0]: "q", names[1]: "a", "expected_output": "e"})
    assert (sample.question, sample.answer, sample.meta) == ("q", "a", {"expected_output": "e"})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "query,prompt,answer\nq,p,a\n", "'query' and 'prompt'.*--question-column"),
        ("a.csv", "question,answer,answer\nq,a,b\n", r"'answer' and 'answer \(2\)'.*--answer-column"),
        ("a.csv", "Frage;Antwort\nq;a\n", "no question column.*Frage, Antwort"),
        ("a.csv", "question,reply\nq,a\n", "no answer column.*question, reply"),
        ("a.csv", "question,answer\nq,é\n".encode("cp1252"), "not UTF-8"),
        ("a.jsonl", GOOD.encode("utf-16"), "not UTF-8"),
        ("a.jsonl", '{"input": {"text": "q"}, "output": "a"}', "dotted path.*input.text"),
        ("a.jsonl", "question,answer\nq,a\n", "line 1: the line is not valid JSON"),
        ("a.json", "[\n" + GOOD, "not valid JSON"),
        ("a.json", f'{{"train": [{GOOD}], "test": [{GOOD}]}}', "train, test"),
        ("a.jsonl.gz", gzip.compress(GOOD.encode())[:-9], "cannot be read"),
        ("a.xlsx", "text", "spreadsheet"),
    ],
)
def test_unusable_file_is_refused_with_its_cause(tmp_path, name, content, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read(tmp_path, name, content)


def test_named_column_settles_a_tie():
    sample = one({"query": "q", "prompt": "p", "answer": "a", "key": 7}, question="Query", id="key")
    assert (sample.id, sample.question, sample.meta) == ("7", "q", {"prompt": "p"})


def test_dotted_paths():
    trace = {
        "span": {"input.value": "q", "model": "m"},
        "reply": json.dumps({"choices": [{"message": {"content": "a"}}]}),
    }
    sample = one(trace, question="span.input.value", answer="reply.choices.-1.message.content")
    assert (sample.question, sample.answer, sample.meta) == ("q", "a", {"span": {"model": "m"}})


def test_two_paths_into_one_json_cell():
    sample = one({"log": {"raw": '{"q": "Why?", "a": "So."}', "n": 1}}, question="log.raw.q", answer="log.raw.a")
    assert (sample.question, sample.answer, sample.meta) == ("Why?", "So.", {"log": {"n": 1}})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"question": "cut', "not valid JSON"),
        (b"[1]", "not a JSON object"),
        (b"[" * 100_000, "not valid JSON"),
        (b'{"question": "\xe9", "answer": "a"}', "not UTF-8"),
        (b'{"question": "\\ud83d", "answer": "a"}', "surrogate"),
        (b'{"question": " ", "answer": "a"}', "question is empty"),
        (b'{"question": "q", "answer": null}', "answer is null"),
        (b'{"question": "q", "answer": NaN}', "answer is null"),
        (b'{"question": "q"}', "no answer column"),
        (b'{"question": "q", "answer": {"a": 1}}', "not text"),
        (b'{"question": "q", "answer": "%s"}' % (b"a" * (MAX_FIELD_CHARACTERS + 1)), "limit is 1,000,000"),
        (b"x" * 4_100_000, "longer than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_line_is_an_error_row_and_reading_goes_on(tmp_path, monkeypatch, line, cause):
    monkeypatch.setattr(json_rows, "MAX_ROW_BYTES", 2_000_000)
    samples = read(tmp_path, "a.jsonl", b"\n".join([line, b"", GOOD.encode(), line, GOOD.encode()]))
    assert [(sample.id, not sample.error) for sample in samples] == [
        ("1", False),
        ("2", True),
        ("3", False),
        ("4", True),
    ]
    assert "a.jsonl, line 4: " in samples[2].error
    assert cause in samples[2].error


def test_row_without_its_answer_keeps_its_id():
    _, bad = samples_from_rows([{"question": "q", "answer": "a"}, {"id": "b7", "question": "q"}])
    assert (bad.id, bad.id_supplied, bool(bad.error)) == ("b7", True, True)


def test_broken_csv_rows_swallow_no_others(tmp_path):
    content = 'question,answer\nq1,"two\nlines"\nq2,"open\nq3,a3\nq4,a,b\nq5,"a5"\nquestion,answer\nq6\nq7,\n'
    samples = read(tmp_path, "a.csv", content)
    assert [s.error.split("a.csv, ")[1][:6] if s.error else s.answer for s in samples] == [
        *("two\nlines", "line 4", "a3", "line 6", "a5", "line 9", ""),
    ]


def test_spaces_after_commas(tmp_path):
    assert read(tmp_path, "a.csv", 'question, answer\nWhy?, "So, then."\n')[0].answer == "So, then."


def test_values_of_other_types():
    day = datetime.date(2024, 5, 1)
    row = {"id": 17.0, "question": b"How many?", "answer": numpy.int64(42), "day": day, "gap": pandas.NA}
    assert as_rows([one(row)]) == [
        {"id": "17", "question": "How many?", "answer": "42", "day": "2024-05-01", "gap": None}
    ]


def test_folder_is_read_by_name_with_rows_numbered_throughout(tmp_path):
    (tmp_path / "b").mkdir()
    (tmp_path / "b" / "c.csv").write_text("question,answer\nSecond?,a\n")
    (tmp_path / "a.jsonl").write_text(GOOD)
    (tmp_path / "a.parquet").write_bytes(pandas.DataFrame({"question": [], "answer": []}).to_parquet())
    (tmp_path / "scored.jsonl").write_text('{"id": "1", "question": "q", "answer": "a", "judge": "j"}')
    (tmp_path / "notes.txt").write_text("not rows")
    assert [(s.id, s.question) for s in read_samples([tmp_path])] == [("1", "Where?"), ("2", "Second?")]
    assert [s.question for s in read_samples([Path(tmp_path, "**", "*.csv")])] == ["Second?"]
