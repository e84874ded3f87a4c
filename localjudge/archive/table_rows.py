"""Reads rows from CSV, TSV, spreadsheets and Parquet."""

import csv
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from localjudge.archive.columns import Columns, is_header
from localjudge.archive.files import name_of, open_csv, open_seekable
from localjudge.archive.rows import Row, warn_once
from localjudge.errors import InputError

DELIMITERS = ",;\t|"
HEADER_WITHIN_LINES = 50

Line = tuple[str, Sequence[Any] | None]  # a place and its cells; None where the quotes are broken


def csv_rows(path: Path, columns: Columns) -> Iterator[Row]:
    """The header is the first line that names the columns, and it shows the delimiter."""
    with open_csv(path) as text:
        top = list(islice(text, HEADER_WITHIN_LINES))
        delimiter, spaced = _dialect(top, columns)
        yield from _table(_split(chain(top, text), delimiter, name_of(path), spaced), columns)


def csv_cells(text: Iterator[str]) -> Iterator[list[str]]:
    """The header and the rows under it that are not blank. A broken quote raises."""
    top = list(islice(text, HEADER_WITHIN_LINES))
    delimiter, spaced = _dialect(top, Columns())
    start = _header_index(list(_split(top, delimiter, "", spaced)), Columns())
    rows = csv.reader(chain(top, text), delimiter=delimiter, strict=True, skipinitialspace=spaced)
    return (cells for cells in islice(rows, start, None) if any(map(str.strip, cells)))


def workbook_rows(path: Path, columns: Columns) -> Iterator[Row]:
    """The rows of every visible sheet that has the columns."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with open_seekable(path) as stream:
        try:
            book = CalamineWorkbook.from_filelike(stream)
            sheets = {
                sheet.name: book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(skip_empty_area=False)
                for sheet in book.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible
            }
        except CalamineError as error:
            raise InputError(f"{name_of(path)} cannot be read as a spreadsheet: {error}") from None
    tables = {name: _sheet_lines(f"{name_of(path)}, sheet {name}", cells) for name, cells in sheets.items() if cells}
    usable = [name for name, lines in tables.items() if _header_index(lines, columns) is not None]
    for name, lines in tables.items():
        if name in usable or not usable:
            yield from _table(iter(lines), columns)
        else:
            warn_once(f"{name_of(path)}: sheet {name} has no question and answer columns, and is left out.")


def parquet_file_rows(path: Path, columns: Columns) -> Iterator[Row]:
    from localjudge.archive.parquet import parquet_rows

    name = name_of(path)
    return (Row(f"{name}, row {number}", values) for number, values in enumerate(parquet_rows(path), 1))


def _sheet_lines(sheet: str, rows: Iterable[Sequence[Any]]) -> list[Line]:
    # A spreadsheet keeps 42 as 42.0.
    return [
        (
            f"{sheet}, row {number}",
            [int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in row],
        )
        for number, row in enumerate(rows, 1)
    ]


def _split(text: Iterable[str], delimiter: str, name: str, spaced: bool) -> Iterator[Line]:
    """After a broken quote, reading resumes on the next line, so that an unclosed one cannot swallow other rows."""
    source = iter(text)
    again: deque[str] = deque()
    record: list[str] = []

    def lines() -> Iterator[str]:
        while line := again.popleft() if again else next(source, ""):
            record.append(line)
            yield line

    number = 1
    while True:
        try:
            for cells in csv.reader(lines(), delimiter=delimiter, strict=True, skipinitialspace=spaced):
                yield f"{name}, line {number}", cells
                number += len(record)
                record.clear()
            return
        except csv.Error:
            yield f"{name}, line {number}", None
            number += 1
            again.extendleft(reversed(record[1:]))
            record.clear()


def _dialect(top: list[str], columns: Columns) -> tuple[str, bool]:
    """The delimiter, and whether a space follows each, as in `question, "answer"`."""
    lines = {delimiter: list(_split(top, delimiter, "", spaced=True)) for delimiter in DELIMITERS}
    found = {delimiter: at for delimiter in DELIMITERS if (at := _header_index(lines[delimiter], columns)) is not None}
    if not found:
        return max(DELIMITERS, key="".join(top[:1]).count), False
    delimiter = max(found, key=lambda delimiter: len(lines[delimiter][found[delimiter]][1] or ()))
    header = islice(_split(top, delimiter, "", spaced=False), found[delimiter], found[delimiter] + 1)
    return delimiter, all(cell.startswith(" ") for _, cells in header for cell in (cells or ())[1:])


def _header_index(lines: Sequence[Line], columns: Columns) -> int | None:
    """A line of one cell comes last, since a title such as "Messages" looks like the header of a chat log."""
    found = [
        (_is_blank(cells[1:]), index)
        for index, (_, cells) in enumerate(lines[:HEADER_WITHIN_LINES])
        if cells and is_header(_names(cells), columns)
    ]
    return min(found)[1] if found else None


def _table(lines: Iterator[Line], columns: Columns) -> Iterator[Row]:
    filled = (line for line in lines if line[1] is None or not _is_blank(line[1]))
    top = list(islice(filled, HEADER_WITHIN_LINES))
    if not top:
        return
    index = _header_index(top, columns)
    if index is None:  # the widest line is the likeliest header, and the one to name in the error
        index = max(range(len(top)), key=lambda at: sum(cell != "" for cell in top[at][1] or ()))
        yield Row(top[index][0], dict.fromkeys(_names(top[index][1] or ())))
        return
    header = top[index][1] or ()
    names = _names(header)
    unnamed = [name for name, cell in zip(names, header, strict=True) if _is_blank([cell])]
    for place, cells in chain(top[index + 1 :], filled):
        if cells is None:
            yield Row(place, error="a quoted cell is not closed, or text follows its closing quote")
        elif not _is_blank(cells[len(names) :]):
            error = f"the row has {len(cells)} cells and the header has {len(names)}. Put quotes around each text"
            yield Row(place, error=error)
        elif cells != header:  # joined files repeat the header
            values = dict.fromkeys(names) | dict(zip(names, cells, strict=False))
            for name in unnamed:
                if values[name] in ("", None):
                    del values[name]
            yield Row(place, values)


def _is_blank(cells: Sequence[Any]) -> bool:
    return not any(str(cell).strip() for cell in cells)


def _names(header: Sequence[Any]) -> tuple[str, ...]:
    seen: Counter[str] = Counter()
    names = []
    for number, cell in enumerate(header, 1):
        name = str(cell).strip() or f"column {number}"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return tuple(names)
