"""Fits a judge to a user's labels, and keeps the fit only where cross-validation shows a gain."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from scipy.special import log_softmax

from localjudge.calibration.agreement import Agreement, agreement
from localjudge.calibration.comparison import LEVELS, Advance, judged_examples
from localjudge.calibration.examples import Example, gather_examples
from localjudge.calibration.fitting import Problem, fit_stage, held_out
from localjudge.calibration.heads import LABELS, Heads
from localjudge.calibration.labels import LabelledRow
from localjudge.errors import InputError

if TYPE_CHECKING:
    from localjudge.judge import Judge

FEWEST_QUESTIONS = 20
FEWEST_OF_A_LABEL = 5


class Trial(Struct, frozen=True):
    before: Agreement
    after: Agreement  # each question judged by a fit that never saw it
    kept: bool


def calibrate(judge: "Judge", rows: Sequence[LabelledRow], advance: Advance) -> tuple[Heads | None, dict[str, Trial]]:
    """The judge's own heads with one more stage wherever that was better, or None if it never was."""
    if len({row.group for row in rows}) < FEWEST_QUESTIONS:
        raise InputError(f"A calibration needs labels on at least {FEWEST_QUESTIONS} different questions.")
    bench, lineup = judge.load(), judge.lineup
    heads = replace(
        bench.heads,
        model=lineup.judge_source.identity,
        prompts=lineup.wording.identity,
        embedder=bench.heads.embedder or lineup.embedder_spec.hub_id,
        layers=bench.heads.layers or bench.engine.telling_layers,
    )
    examples: list[Example] = []
    for start in range(0, len(rows), judge.batch_rows):
        batch = rows[start : start + judge.batch_rows]
        examples += gather_examples(bench.without_glances(), batch, heads.layers, with_cosines=True)
        advance(len(batch))
    stages, glances, trials = dict(heads.stages), dict(heads.glances), {}
    for task, level in LEVELS.items():
        if _is_enough(chosen := [example for example in examples if example.task == task]):
            problem = Problem.of(chosen, heads)
            trials[level] = _try(problem, chosen)
            if trials[level].kept:
                stages[task] = (*stages.get(task, ()), fit_stage(problem))
                glances.pop(task, None)  # or its verdicts would escape the correction
    if not trials:
        raise InputError(
            f"Too few labels to fit. Parts or statements need two labels with {FEWEST_OF_A_LABEL} examples each, "
            f"from {FEWEST_QUESTIONS} different questions."
        )
    is_better = any(trial.kept for trial in trials.values())
    return replace(heads, stages=stages, glances=glances) if is_better else None, trials


def _is_enough(examples: Sequence[Example]) -> bool:
    common = [count for count in Counter(example.label for example in examples).values() if count >= FEWEST_OF_A_LABEL]
    return len(common) > 1 and len({example.row.group for example in examples}) >= FEWEST_QUESTIONS


def _try(problem: Problem, examples: Sequence[Example]) -> Trial:
    """A fit is better if more verdicts are right, its probabilities are truer, and it is clearly above chance."""
    labels, rows = LABELS[examples[0].task], problem.everything
    old, new = log_softmax(problem.start, axis=1), held_out(problem, rows)
    before, after = (agreement(judged_examples(examples, np.exp(logprobs)), labels) for logprobs in (old, new))
    assert before.balanced_accuracy and after.balanced_accuracy and after.kappa
    is_better = after.balanced_accuracy.value > before.balanced_accuracy.value and after.kappa.low > 0
    return Trial(before, after, is_better and problem.loss(new, rows) < problem.loss(old, rows))
