import json
import random

import pytest
from contrast_rows import contrast_rows
from typer.testing import CliRunner

from localjudge.calibration.fitness import PROBES
from localjudge.cli import app
from localjudge.errors import InputError, UnfitJudgeError
from localjudge.judge import Judge
from localjudge.metrics.wording import EXPLICIT, TERSE
from localjudge.records import Sample
from tests.scripted import ScriptedEngine, ScriptedLineup, scripted_judge

pytestmark = pytest.mark.usefixtures("own_cache")


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.setattr(Judge, "lineup_type", ScriptedLineup)
    monkeypatch.chdir(tmp_path)

    def command(name, *arguments, rows=()):
        (tmp_path / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        return CliRunner().invoke(app, [name, *arguments, "--model=smollm2-135m"], catch_exceptions=False)

    return command


def strict_rows(count=60):
    """The scripted judge accepts one shared word. These labels want two, which the embedder can see."""
    return [
        {
            "question": f"What is alpha{n} beta{n}?",
            "answer": f"It is alpha{n} beta{n}." if n % 2 else f"It is alpha{n}, gamma{n}, delta{n}.",
            "label": "ADDRESSED" if n % 2 else "MISSING",
        }
        for n in range(count)
    ]


def test_check_fails_an_unfit_judge_and_says_where(run):
    done = run("check", "--json")
    report = json.loads(done.stdout)
    assert done.exit_code == 1 and not report["fit"]
    assert report["kinds"]["restated"]["right"] < 5 and report["kinds"]["label_order_swapped"]["right"] == 36
    assert "NOT fit" in run("check").stdout


def test_an_unmeasured_judge_is_probed_once_and_refused(run, monkeypatch):
    with pytest.raises(UnfitJudgeError, match="--allow-unfit"):
        Judge(model="smollm2-135m").load()
    monkeypatch.setattr(ScriptedEngine, "run", lambda *_: pytest.fail("the outcome was not remembered"))
    judge = Judge(model="smollm2-135m")
    for _ in range(2):
        with pytest.raises(UnfitJudgeError):
            judge.measure([Sample(id="1", question="Why?", answer="So.")])


def test_check_measures_rows_parts_and_statements(run):
    rows = strict_rows(8)
    rows[0] |= {
        "parts": [{"text": "What is alpha0?", "label": "addressed"}, {"text": "Who is omega?", "verdict": "PARTIAL"}]
    }
    rows[1] |= {"statements": [{"text": "It is alpha1 beta1.", "label": "no"}], "label": "pass"}
    report = json.loads(run("check", "rows.jsonl", "--json", rows=rows).stdout)
    assert (
        report["rows"]["confusion"]["MISSING"]["ADDRESSED"] == 4 and report["rows"]["balanced_accuracy"]["value"] == 0.5
    )
    assert report["pass or fail"]["confusion"]["pass"]["pass"] == 1
    assert report["parts"]["confusion"]["PARTIAL"]["MISSING"] == 1
    assert report["statements"]["worst"][0]["text"] == "It is alpha1 beta1."
    assert "Worst disagreements" in run("check", "rows.jsonl", rows=rows).stdout


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"label": "great"}, "Row 1.*great"),
        ({"label": None}, "No row has a label"),
        ({"parts": [{"text": "x"}]}, "parts"),
    ],
)
def test_bad_labels_are_named(run, change, message):
    with pytest.raises(InputError, match=message):
        run("check", "rows.jsonl", rows=[strict_rows(1)[0] | change])


def test_a_calibration_mends_verdicts_on_new_rows_and_only_fits_its_own_judge(run, tmp_path):
    done = run("calibrate", "rows.jsonl", "-o", "fit.json", "--json", rows=strict_rows())
    trial = json.loads(done.stdout)["parts"]
    assert trial["before"]["balanced_accuracy"]["value"] == 0.5 and trial["after"]["balanced_accuracy"]["value"] > 0.9
    assert "alpha" not in (tmp_path / "fit.json").read_text()

    judge = scripted_judge(calibration="fit.json")
    new = [Sample(id="1", question=row["question"], answer=row["answer"]) for row in strict_rows(64)[60:]]
    assert [each.coverage.parts[0].verdict for each in judge.measure(new)] == ["MISSING", "ADDRESSED"] * 2
    assert judge.fingerprint != scripted_judge().fingerprint

    with pytest.raises(InputError, match="another model"):
        scripted_judge(calibration="fit.json", model="smollm2-1.7b")
    stored = json.loads((tmp_path / "fit.json").read_text())
    for change, message in (
        ({"prompts": "x"}, "other prompts"),
        ({"format": 2}, "later"),
        ({"stages": 1}, "not a calibration"),
    ):
        (tmp_path / "fit.json").write_text(json.dumps(stored | change))
        with pytest.raises(InputError, match=message):
            scripted_judge(calibration="fit.json")


@pytest.mark.parametrize("seed", range(3))
def test_a_fit_to_random_labels_is_refused(run, tmp_path, seed):
    rng = random.Random(seed)
    rows = [row | {"label": rng.choice(["ADDRESSED", "MISSING"])} for row in strict_rows()]
    assert run("calibrate", "rows.jsonl", "-o", "fit.json", rows=rows).exit_code == 1
    assert not (tmp_path / "fit.json").exists()


def test_calibrate_needs_enough_rows_and_never_replaces_its_input(run):
    with pytest.raises(InputError, match="20 different questions"):
        run("calibrate", "rows.jsonl", "-o", "fit.json", rows=strict_rows(10))
    with pytest.raises(InputError, match=r"rows\.jsonl"):
        run("calibrate", "rows.jsonl", "-o", "rows.jsonl", rows=strict_rows())


@pytest.mark.parametrize("wording", [TERSE, EXPLICIT])
def test_swapping_changes_only_the_order(wording):
    usual, swapped = wording.answer_instruction.splitlines(), wording.swapped().answer_instruction.splitlines()
    assert usual != swapped and sorted(usual) == sorted(swapped)


def test_fitting_rows_test_rows_and_probes_share_no_pair():
    fit, test = ({(row.question, row.answer) for row in contrast_rows(split)} for split in ("fit", "test"))
    probes = {
        (row["question"], row["answer"]) for row in map(json.loads, PROBES.read_text(encoding="utf-8").splitlines())
    }
    assert not fit & test and not fit & probes
    assert not {question for question, _ in fit} & {question for question, _ in test}


def test_the_shipped_heads_were_fitted_to_todays_prompts():
    lineup = scripted_judge(model="smollm2-1.7b").lineup
    assert (lineup.heads.prompts, lineup.heads.model) == (TERSE.identity, lineup.judge_source.identity)
