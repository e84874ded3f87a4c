"""A report or a comparison as text. Every string is printed as it is, never read as markup."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from rich.console import Console, RenderableType
from rich.console import Group as Stack
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from localjudge.analysis.ci import change_cells
from localjudge.analysis.comparison import Comparison
from localjudge.analysis.groups import Example, Group
from localjudge.analysis.report import Report
from localjudge.analysis.slices import slice_label, slice_note
from localjudge.analysis.wording import LABELS, census, clipped, counted, figure, inert, listed, span
from localjudge.records import METRICS

PIPE_WIDTH = 110
LONGEST_QUOTE = 240
LONGEST_ID = 40
MOST_IDS = 20
STYLES = {"worse": "bold red", "better": "bold green"}

Blocks = Iterator[RenderableType]


def show(subject: Report | Comparison) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = PIPE_WIDTH
    for block in _report(subject) if isinstance(subject, Report) else _comparison(subject):
        with console.capture() as captured:
            console.print(block)
        text = captured.get().encode(console.encoding, "backslashreplace").decode(console.encoding)
        console.file.writelines(f"{line.rstrip()}\n" for line in text.splitlines())


def _report(report: Report) -> Blocks:
    yield Text.assemble((inert(report.source), "bold"), "  ", census(report.rows, report.errors, report.skipped))
    yield from _findings(report.findings)
    yield from _table(
        "Scores",
        ("", "mean", "95% interval"),
        [(LABELS[m], figure(m, one.mean), span(m, one.low, one.high)) for m, one in report.measures.items()],
    )
    yield from _section("Failures", report.failures.values())
    metrics = [metric for metric in METRICS if metric in report.measures]
    lines = []
    for one in report.slices:
        rate = one.measures["pass_rate"]
        rates = (figure("pass_rate", rate.mean), span("pass_rate", rate.low, rate.high))
        means = [figure(metric, one.measures[metric].mean) if metric in one.measures else "" for metric in metrics]
        lines.append((slice_label(one.column, one.value), f"{one.rows:,}", *rates, *means, "worse" * one.worse))
    header = ("", "rows", "pass rate", "95% interval", *metrics, "")
    yield from _table("Slices", header, lines, slice_note(report.slices_not_shown))
    if table := report.faithfulness:
        yield from _section("Faithfulness and relevance", table.groups.values(), _question_only, table.note)
    if declined := report.abstentions:
        yield from _section("Declined answers", declined.groups.values(), _question_only, declined.note)
    if report.high_similarity_low_coverage.rows:
        yield from _section("Scores that disagree", [report.high_similarity_low_coverage], _question_only)
    if examples := [example for group in report.failures.values() for example in group.examples]:
        yield _heading("Worst examples of each failure")
        yield from (_indented(_in_full(example)) for example in examples)
    if report.errors:
        yield from _section("Not scored", [report.not_judged], _in_full)


def _comparison(comparison: Comparison) -> Blocks:
    before, after = comparison.before, comparison.after
    for run in (before, after):
        counts = census(run.rows, run.errors, run.skipped)
        yield Text.assemble(f"{run.label:<8}", (inert(run.source), "bold"), "  ", counts)
    yield Text(
        f"{counted(comparison.pairs, 'pair')} by {comparison.paired_by}; "
        f"{counted(before.unmatched + after.unmatched)} unmatched"
    )
    yield from _findings(comparison.findings)
    if comparison.stages:
        yield from _section("Stage to fix", [group for group in comparison.stages.values() if group.rows], _in_full)
    sides = (before.label.lower(), after.label.lower())
    header = (*sides, "change", "95% interval", "")
    yield from _table("Scores", ("", *header), [change_cells(*item) for item in comparison.measures.items()])
    counts_by_failure = [(failure, f"{old:,}", f"{new:,}") for failure, (old, new) in comparison.failures.items()]
    yield from _table("Failures", ("", *sides), counts_by_failure)
    lines = [
        (
            slice_label(one.column, one.value),
            f"{one.rows:,}",
            *change_cells("pass_rate", one.measures["pass_rate"])[1:-1],
            one.verdict if one.verdict in STYLES else "",
        )
        for one in comparison.slices
    ]
    yield from _table("Pass rate by slice", ("", "pairs", *header), lines, slice_note(comparison.slices_not_shown))
    changed = [comparison.broke] if comparison.stages else [comparison.broke, comparison.fixed]
    yield from _section("Rows that changed", [group for group in changed if group.rows], _in_full)


def _heading(title: str) -> Text:
    return Text.assemble("\n", (title, "bold underline"))


def _indented(block: RenderableType, depth: int = 2) -> Padding:
    return Padding(block, (0, 0, 0, depth))


def _findings(findings: Sequence[str]) -> Blocks:
    yield _heading("Findings")
    yield _indented(_hanging([("-", finding) for finding in findings]))


def _hanging(lines: Iterable[tuple[str, str]]) -> Table:
    grid = Table.grid(Column(style="dim", no_wrap=True), Column(overflow="fold"), padding=(0, 1))
    for label, text in lines:
        grid.add_row(Text(inert(label)), Text(inert(text)))
    return grid


def _table(title: str, header: Sequence[str], lines: Sequence[Sequence[str]], note: str = "") -> Blocks:
    if not lines:
        return
    columns = [Column(name, justify="right" if name else "left", overflow="fold") for name in header]
    table = Table(*columns, box=None, header_style="dim", pad_edge=False)
    for cells in lines:
        table.add_row(*(Text(inert(cell)) for cell in cells), style=STYLES.get(cells[-1]))
    yield _heading(title)
    yield _indented(table)
    if note:
        yield _indented(Text(note, "dim"))


def _section(
    title: str, groups: Collection[Group], quote: Callable[[Example], RenderableType] | None = None, note: str = ""
) -> Blocks:
    if groups:
        yield _heading(title)
    if note:
        yield _indented(Text(inert(note), "dim"))
    for group in groups:
        explanation = f"{group.meaning}. {group.cause}" if group.meaning else group.cause
        yield _indented(
            Text.assemble((group.title, "bold"), f": {counted(group.rows)}. {explanation * bool(group.rows)}")
        )
        if group.ids and len(group.ids) > len(group.examples):
            yield _indented(_hanging([("ids", listed(group.ids, MOST_IDS))]), 4)
        if quote:
            yield from (_indented(quote(example), 4) for example in group.examples)


def _question_only(example: Example) -> RenderableType:
    return _hanging([(clipped(example.id, LONGEST_ID), clipped(example.question or "", LONGEST_QUOTE))])


def _in_full(example: Example) -> RenderableType:
    earlier = example.before
    outcome = f"{earlier.outcome} -> {example.outcome}" if earlier else example.outcome
    scores = [f"{metric} {score:.2f}" for metric in METRICS if (score := getattr(example, metric)) is not None]
    lines = [
        ("question", example.question),
        ("was", earlier.answer if earlier else None),
        ("answer", example.answer),
        ("reason", None if example.outcome == "passed" else example.reason),
    ]
    name = inert(clipped((earlier or example).id, LONGEST_ID))
    quotes = _hanging([(label, clipped(text, LONGEST_QUOTE)) for label, text in lines if text])
    return Stack(Text.assemble((name, "bold"), "  ", ", ".join([outcome, *scores])), _indented(quotes))
