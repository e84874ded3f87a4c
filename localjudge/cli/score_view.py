"""Results and the closing summary, for a person to read."""

from collections.abc import Iterator, Sequence

from localjudge.analysis.tally import Tally
from localjudge.analysis.wording import LABELS, census, clipped, figure, inert
from localjudge.records import METRICS, Result

LONGEST_TEXT = 400
COLOURS = {
    "ADDRESSED": "green",
    "PARTIAL": "yellow",
    "MISSING": "red",
    "yes": "green",
    "borderline": "yellow",
    "no": "red",
}


def show_results(results: Sequence[Result]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console()
    for result in results:
        outcome, colour = _outcome(result)
        scores = [f"{name} {getattr(result, name):.2f}" for name in METRICS if getattr(result, name) is not None]
        console.print(
            Text.assemble(
                (outcome, f"bold {colour}"),
                "  ",
                "  ".join([f"#{_encodable(printable(result.id), console.encoding)}", *scores]),
            )
        )
        table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        table.add_column(min_width=10)
        table.add_column(overflow="fold")
        for label, text in _details(result):
            table.add_row(Text(label, COLOURS.get(label, "dim")), Text(_encodable(printable(text), console.encoding)))
        console.print(table, "")


def summary(tally: Tally) -> Iterator[str]:
    yield f"{census(tally.rows, tally.errors, tally.skipped)}."
    if tally.scored:
        means = (f"{label} {figure(name, tally.mean(name))}" for name, label in LABELS.items() if tally.counts[name])
        yield f"{', '.join(means).capitalize()}."
    if tally.failures:
        yield f"Failures: {', '.join(f'{count:,} {name}' for name, count in tally.failures.most_common())}."


def printable(text: str) -> str:
    return inert(clipped(text, LONGEST_TEXT))


def _encodable(text: str, encoding: str) -> str:
    return text.encode(encoding, errors="replace").decode(encoding)


def _outcome(result: Result) -> tuple[str, str]:
    if result.skipped:
        return "SKIPPED", "dim"
    if result.passed is None:
        return "ERROR", "magenta"
    return ("PASS", "green") if result.passed else (f"FAIL {result.failure}", "red")


def _details(result: Result) -> Iterator[tuple[str, str]]:
    lines: list[tuple[str, str | None]] = [("Question", result.question), ("Answer", result.answer)]
    if not result.passed:
        lines += [(part.verdict, part.text) for part in result.parts or ()]
        lines += [(line.verdict, line.text) for line in result.statements or () if line.verdict != "yes"]
    lines += [("Reason", result.reason), ("Error", result.error)]
    return ((label, text) for label, text in lines if text)
