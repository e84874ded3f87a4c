"""What `check` and `calibrate` show in a terminal."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Table
from rich.text import Text

from localjudge.analysis.wording import clipped, inert
from localjudge.cli.score_progress import Progress

if TYPE_CHECKING:
    from localjudge.calibration.agreement import Agreement
    from localjudge.calibration.calibrating import Trial
    from localjudge.calibration.fitness import Fitness

FIGURES = {
    "balanced_accuracy": "Balanced accuracy",
    "auc": "AUC",
    "kappa": "Kappa",
    "calibration_error": "Calibration error",
}
LONGEST_QUOTE = 160


@contextmanager
def progress(rows: int) -> Iterator[Callable[[int], None]]:
    shown = Progress(rows)
    shown.start()
    try:
        yield shown.advance
    finally:
        shown.hide()


def show_fitness(fitness: "Fitness") -> None:
    kinds = fitness.kinds.items()
    lines = [(name.replace("_", " "), f"{k.right} of {k.total}", "" if k.is_fit else "too few") for name, k in kinds]
    _table("Built-in probes", ("Kind", "Right", ""), lines)
    verdict = "fit" if fitness.fit else "NOT fit"
    print(f"This judge is {verdict} to use: {fitness.overall.right} of {fitness.overall.total} probes right.")


def show_agreement(levels: Mapping[str, "Agreement"]) -> None:
    for level, found in levels.items():
        _figures(f"{level.capitalize()}: {found.count:,} labels", {"With 95% interval": found})
        lines = [(label, *map(str, counts.values())) for label, counts in found.confusion.items()]
        _table("Your labels down, the judge's verdicts across", ("", *found.confusion), lines)
        if found.worst:
            worst = [
                (w.id, w.label, w.verdict, *(clipped(t, LONGEST_QUOTE) for t in (w.question, w.text)))
                for w in found.worst
            ]
            _table("Worst disagreements", ("Row", "Yours", "Judge's", "Question", "Text"), worst)


def show_trials(trials: Mapping[str, "Trial"]) -> None:
    for level, trial in trials.items():
        title = f"{level.capitalize()}: {trial.before.count:,} labels, {'better' if trial.kept else 'no better'}"
        _figures(title, {"Before": trial.before, "After, cross-validated": trial.after})


def _figures(title: str, columns: Mapping[str, "Agreement"]) -> None:
    lines = [
        (name, *(str(getattr(each, field) or "-") for each in columns.values())) for field, name in FIGURES.items()
    ]
    _table(title, ("", *columns), lines)


def _table(title: str, header: Sequence[str], lines: Iterable[Sequence[str]]) -> None:
    table = Table(*header, box=None)
    for line in lines:
        table.add_row(*(Text(inert(cell)) for cell in line))
    Console().print(Text(title, "bold"), table, "")
