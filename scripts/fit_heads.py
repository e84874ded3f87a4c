"""Fits the CPU judge's shipped heads, with the code behind `localjudge calibrate`.

Usage: fit_heads.py --data FOLDER --features FILE. The first run takes about two hours on two Zen 3 cores.
"""

import argparse
from pathlib import Path

import msgspec
from contrast_rows import (
    contrast_rows,
    noncommittal_rows,
    read_families,
    read_questions,
    with_courtesies,
    with_own_clauses,
)
from feature_cache import CachingEngine
from msgspec.structs import replace
from public_rows import disputed_feedbackqa, feedbackqa, qa_feedback

from localjudge.calibration.examples import Example, gather_examples
from localjudge.calibration.fitting import Problem, fit_stage, held_out
from localjudge.calibration.heads import LABELS, Heads
from localjudge.calibration.labels import Labelled, LabelledRow
from localjudge.judge import Judge
from localjudge.metrics.bench import Bench
from localjudge.metrics.questions import OPEN_COUNT, question_inquiry
from localjudge.metrics.similarity import answer_texts, reverse_inquiry
from localjudge.metrics.statements import split_answer
from localjudge.models.lineup import SHIPPED_HEADS

MODEL = "smollm2-1.7b"
EMBEDDER = "minilm"
LAYERS = (14, 15)
PENALTY = 0.01
WIDTH = 2048  # of a hidden state
GLANCED = ("part", "miss", "statement")
UNITS = {"part": 96, "count": 16, "courtesy": 16}  # of the inner layer, where the usual number does not suit
LONGEST_PASSAGE = 1500
COMMITTAL_ANSWERS, COURTEOUS_ANSWERS = 1900, 400
COURTEOUS_ROWS = 1800


def answer_examples(bench, data, layers):
    passages = [
        row for row in (*feedbackqa(data, "fit"), *disputed_feedbackqa(data)) if len(row.answer) < LONGEST_PASSAGE
    ]
    passages = [replace(row, parts=(Labelled(row.question, row.verdict),)) for row in passages]
    passages = [replace(row, failure="adjacent" if row.verdict == "MISSING" else None) for row in passages]
    contrasts = list(map(with_own_clauses, contrast_rows("fit")))
    rows = [*contrasts, *passages, *qa_feedback(data, "fit"), *with_courtesies(contrasts, COURTEOUS_ROWS)]
    examples = gather_examples(bench, rows, layers, with_cosines=True)
    return [each for each in examples if (each.row.kind, each.label) != ("qa_feedback", "borderline")]


def question_examples(bench, layers):
    labelled = [(q.text, q.text, q.parts, q.follow_up) for q in read_questions("fit")]
    labelled += [
        (f.a, text, parts, False) for f in read_families("fit") for text, parts in ((f.a, 1), (f.b, 1), (f.both, 2))
    ]
    _, evidence = bench.gather([question_inquiry(bench.wording, text, True) for _, text, *_ in labelled], layers, False)
    for (group, text, parts, follows_up), (count, follow_up) in zip(labelled, evidence, strict=True):
        row = LabelledRow(question=text, answer="", group=group)
        yield Example("count", str(min(parts, OPEN_COUNT)), count, row, text)
        if parts:
            yield Example("follow_up", "yes" if follows_up else "no", follow_up, row, text)


def noncommittal_examples(bench, layers):
    rows = noncommittal_rows("fit", COMMITTAL_ANSWERS, COURTEOUS_ANSWERS)
    read = [(row, texts[0]) for row in rows if (texts := answer_texts(row.question, split_answer(row.answer)))]
    _, evidence = bench.gather([reverse_inquiry(bench.wording, text) for _, text in read], layers, False)
    for (row, _), (item,) in zip(read, evidence, strict=True):
        yield Example("noncommittal", "yes" if row.failure == "evasive" else "no", item, row, row.answer)


def examples_for(tasks, lineup, data, features):
    engine = CachingEngine(lineup.open_engine, features)
    bench = Bench(engine, lineup.wording, Heads(), lambda: lineup.embedder(EMBEDDER))
    sources = {
        ("part", "miss", "statement", "courtesy"): lambda: answer_examples(bench, data, LAYERS),
        ("count", "follow_up"): lambda: question_examples(bench, LAYERS),
        ("noncommittal",): lambda: noncommittal_examples(bench, LAYERS),
    }
    return [example for served, gather in sources.items() if set(served) & set(tasks) for example in gather()]


def weight(example):
    """FeedbackQA's two labels count about alike. qa_feedback calls much harmless background irrelevant."""
    kind = example.row.kind
    if example.task == "miss":
        return 0.3 if kind in ("feedbackqa", "disputed") else 1 if example.label == "adjacent" else 1.5
    if example.task == "part" and len(example.row.parts) > 1:
        return 2
    if kind == "feedbackqa":
        return 2 if example.label == "ADDRESSED" else 1
    return 0.5 if kind in ("disputed", "qa_feedback") else 1


def at_a_glance(examples, task):
    """Without the states of the cues, which come first in each layer. One part of several is known only by its cue."""
    for example in examples:
        if example.task == task and (task != "part" or len(example.row.parts) == 1):
            pieces = example.evidence.hidden.reshape(len(LAYERS), -1)[:, -2 * WIDTH :]
            yield example._replace(evidence=example.evidence._replace(hidden=pieces.flatten()))


def fit(examples, task, validate, units=None):
    chosen = [example for example in examples if example.task == task]
    problem = Problem.of(chosen, Heads(), list(map(weight, chosen)))
    problem = problem._replace(units=units or problem.units)
    if validate:
        right = held_out(problem, problem.everything, PENALTY).argmax(1) == problem.labels
        recalls = {label: round(right[problem.labels == n].mean(), 3).item() for n, label in enumerate(LABELS[task])}
        print(f"{task}: {right.mean():.3f} of {len(right)} right in cross-validation, {recalls}", flush=True)
    return fit_stage(problem, PENALTY)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds feedbackqa.jsonl and qa_feedback.jsonl")
    parser.add_argument("--features", type=Path, required=True, help="where the hidden states are kept")
    parser.add_argument("--validate", action="store_true", help="also cross-validate each head")
    parser.add_argument(
        "--only", nargs="+", choices=LABELS, help="keep the other heads, whose prompts must be unchanged"
    )
    arguments = parser.parse_args()
    lineup = Judge(model=MODEL, engine="transformers", precision="int8").lineup
    file, tasks = SHIPPED_HEADS / lineup.choice.heads, arguments.only or list(LABELS)
    kept = msgspec.json.decode(file.read_bytes(), type=Heads) if arguments.only else Heads()
    examples = examples_for(tasks, lineup, arguments.data, arguments.features)
    validate = arguments.validate
    heads = Heads(
        model=lineup.judge_source.identity,
        prompts=lineup.wording.identity,
        embedder=EMBEDDER,
        layers=LAYERS,
        stages=kept.stages | {task: (fit(examples, task, validate, UNITS.get(task)),) for task in tasks},
        glances=kept.glances
        | {task: fit(at_a_glance(examples, task), task, validate) for task in tasks if task in GLANCED},
    )
    file.write_bytes(msgspec.json.encode(heads))


if __name__ == "__main__":
    main()
