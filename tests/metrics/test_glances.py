"""Heads that judge without a cue, over an engine whose one hidden value is the number that ends the text."""

import numpy as np
import pytest

from localjudge.calibration.calibrating import calibrate
from localjudge.calibration.heads import WEIGHT_TYPE, Heads, Layer, Stage
from localjudge.calibration.labels import Labelled, LabelledRow
from localjudge.engines.protocol import Readout, Reply
from localjudge.metrics.bench import Bench
from localjudge.metrics.relevance import Case, judge_relevance
from localjudge.metrics.statements import split_answer
from localjudge.metrics.wording import TERSE
from tests.scripted import ScriptedEmbedder, scripted_judge

QUESTION = "When do you open?"


def stage(weights, bias):
    return Stage(("hidden",), Layer(np.array(weights, WEIGHT_TYPE).tobytes(), bias))


FIRST_LABEL_IF_POSITIVE, SECOND_LABEL = stage([1, 0, -1], [0, -9, 0]), stage([0, 0, 0], [0, 2, 0])
HEADS = Heads(
    layers=(1,),
    stages={"part": (SECOND_LABEL,), "miss": (SECOND_LABEL,)},
    glances={"part": FIRST_LABEL_IF_POSITIVE, "miss": FIRST_LABEL_IF_POSITIVE},
)


class NumberEngine:
    def run(self, prompts, layers=()):
        def read(prompt, branch):
            hidden = np.array([prompt.pieces[-1].split()[-1]], "float32")
            return Readout(None, hidden, bool(branch.needs_cue) and not branch.needs_cue(hidden))

        return [Reply([read(prompt, branch) for branch in prompt.branches]) for prompt in prompts]


def verdicts(heads, parts, *numbers):
    cases = [Case(QUESTION, split_answer(f"At {number}"), parts, with_focus=False) for number in numbers]
    measured = judge_relevance(Bench(NumberEngine(), TERSE, heads, ScriptedEmbedder), cases)
    return [part.verdict for each in measured for part in each.coverage.parts]


def test_a_sure_glance_stands_and_a_doubtful_one_gives_way():
    assert verdicts(HEADS, [QUESTION], 0.5, 3, -0.5, -3) == ["PARTIAL", "ADDRESSED", "PARTIAL", "MISSING"]


@pytest.mark.parametrize("parts", [[QUESTION, "Where?"], ["On which days?"]])
def test_a_part_that_is_not_the_whole_question_is_never_judged_at_a_glance(parts):
    assert verdicts(HEADS, parts, 3) == ["PARTIAL"] * len(parts)


def test_a_calibration_corrects_what_a_glance_was_sure_of(monkeypatch):
    judge = scripted_judge()
    monkeypatch.setattr(judge, "load", lambda: Bench(NumberEngine(), TERSE, HEADS, ScriptedEmbedder))
    rows = [
        LabelledRow(question=QUESTION, answer=f"At {number}", parts=(Labelled(QUESTION, label),), group=str(group))
        for group in range(30)
        for number, label in ((3, "MISSING"), (-3, "ADDRESSED"))
    ]
    heads, _ = calibrate(judge, rows, lambda _: None)
    assert verdicts(heads, [QUESTION], 3, -3) == ["MISSING", "ADDRESSED"]
    assert set(heads.glances) == {"miss"}
