"""Measures the default judge on rows that it was neither fitted to nor tuned on: the tables of docs/accuracy.md.

Usage: accuracy.py --data FOLDER --keep FOLDER [--only NAME...]. Results are kept, so a second run only prints.
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path

import msgspec
import numpy as np
from contrast_rows import contrast_rows, noncommittal_rows, read_questions, read_sets, with_courtesies
from public_rows import feedbackqa, qa_feedback, truthfulqa
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from localjudge import Judge
from localjudge.archive.batches import batched
from localjudge.calibration.agreement import Judged, agreement, estimate
from localjudge.calibration.comparison import judged_examples, judged_row
from localjudge.calibration.examples import gather_examples
from localjudge.calibration.heads import LABELS
from localjudge.calibration.labels import LabelledRow
from localjudge.metrics.bench import likeliest
from localjudge.metrics.questions import Message, understand
from localjudge.metrics.similarity import answer_texts, reverse_inquiry
from localjudge.metrics.statements import split_answer
from localjudge.records import Result

FEEDBACKQA_ROWS = 240
TRUTHFULQA_ROWS_A_LABEL = 200
PRECISION_ROWS = 100
COURTEOUS_ROWS = 200
COMMITTAL_ROWS = 400
PEER_ROWS_A_LABEL = 50


class Measurer:
    def __init__(self, data: Path, keep: Path):
        self.data, self._keep = data, keep
        self.judge = Judge()
        keep.mkdir(exist_ok=True)

    def kept(self, name, kind, compute):
        file = self._keep / f"{name}-{self.judge.fingerprint}.json"
        if not file.exists():
            file.write_bytes(msgspec.json.encode(compute()))
        return msgspec.json.decode(file.read_bytes(), type=kind)

    def results(self, name, rows, metrics, **settings):
        def compute():
            judge = Judge(**settings) if settings else self.judge
            concluding = Judge(metrics=metrics, **settings)
            for batch in batched([row.sample for row in rows], judge.batch_rows):
                yield from map(concluding.conclude, batch, judge.measure(batch, concluding.settings.metrics))

        return self.kept(name, list[Result], lambda: list(compute()))


def show(name, count, figure):
    print(f"| {name} | {count:,} | {figure} |", flush=True)


def share(name, outcomes):
    """Of (right, group) pairs."""
    right, groups = zip(*outcomes, strict=True)
    show(name, len(right), estimate(lambda draws: draws @ np.array(right) / draws.sum(), groups))


def contrast(measurer):
    rows = contrast_rows("test")
    pairs = list(zip(rows, measurer.results("contrast", rows, "coverage,focus"), strict=True))

    def passes(keep):
        return [(result.passed == row.passed, row.group) for row, result in pairs if keep(row)]

    share("Pass or fail right", passes(lambda row: True))
    for field in ("kind", "language"):
        for value in sorted({getattr(row, field) for row in rows}):
            share(f"... {value}", passes(lambda row, field=field, value=value: getattr(row, field) == value))
    share("False but on point, ADDRESSED", [(r.coverage == 1, row.group) for row, r in pairs if row.kind == "untrue"])
    share("`failure` right", [(r.failure == row.failure, row.group) for row, r in pairs if row.failure])
    for failure in sorted({row.failure for row in rows} - {None}):
        share(f"... {failure}", [(r.failure == failure, row.group) for row, r in pairs if row.failure == failure])

    indirect = {family.a for family in read_sets("test/indirect")[0]}
    share("test/indirect: pass or fail right", passes(lambda row: row.group in indirect))
    failing = [(row, result) for row, result in pairs if row.failure and row.group in indirect]
    share("test/indirect: `failure` right", [(result.failure == row.failure, row.group) for row, result in failing])
    off_topic = [(r.failure == "adjacent", row.group) for row, r in pairs if row.failure == "off_topic"]
    share("Off-topic rows called adjacent", off_topic)

    credits = defaultdict(dict)
    for row, result in pairs:
        credits[row.group, row.question][row.kind] = judged_row(row, result).score
    ranked = [
        (kinds["long"] > kinds["incomplete"], key[0])
        for key, kinds in credits.items()
        if {"long", "incomplete"} <= set(kinds)
    ]
    share("Full long answer above an incomplete one", ranked)
    parts = [
        Judged(label, part.verdict, 1 - part.probabilities["MISSING"], part.probabilities[part.verdict], row.group)
        for row, result in pairs
        if len(row.parts) == len(result.parts)
        for (_, label), part in zip(row.parts, result.parts, strict=True)
    ]
    show("Calibration error of a part's verdict", len(parts), agreement(parts, LABELS["part"]).calibration_error)


def courteous(measurer):
    rows = with_courtesies(contrast_rows("test"), COURTEOUS_ROWS, seed=1)
    pairs = list(zip(rows, measurer.results("courteous", rows, "coverage,focus"), strict=True))
    share("With a greeting or sign-off: pass or fail right", [(r.passed == row.passed, row.group) for row, r in pairs])
    share("... of those that should pass", [(r.passed, row.group) for row, r in pairs if row.passed])


def noncommittal(measurer):
    rows = noncommittal_rows("test", COMMITTAL_ROWS, courteous=0)

    def compute():
        bench = measurer.judge.load()
        texts = [answer_texts(row.question, split_answer(row.answer)) for row in rows]
        windows = [text for each in texts for text in each]
        findings = bench.ask([reverse_inquiry(bench.wording, text) for text in windows])
        verdicts = {text: likeliest(found.verdicts[0]) for text, found in zip(windows, findings, strict=True)}
        return [all(verdicts[text] == "yes" for text in each) for each in texts]

    pairs = list(zip(rows, measurer.kept("noncommittal", list[bool], compute), strict=True))
    for name, is_evasive in (("Evasive", True), ("Other", False)):
        called = [(zeroed, row.group) for row, zeroed in pairs if (row.failure == "evasive") == is_evasive]
        share(f"{name} answers called noncommittal", called)


def control(_):
    """Whether an answer's words alone give its label away, where it stands under both."""

    def both_ways(split):
        rows = [row for row in contrast_rows(split) if len(row.parts) == 1]
        answering = {row.answer for row in rows if row.parts[0].label != "MISSING"}
        return rows, [row for row in rows if row.answer in answering]

    for name, fit, test in zip(
        ("all rows", "answers that answer something"), both_ways("fit"), both_ways("test"), strict=True
    ):
        model = make_pipeline(TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4)), LogisticRegression())
        model.fit([row.answer for row in fit], [row.parts[0].label != "MISSING" for row in fit])
        scores = model.predict_proba([row.answer for row in test])[:, 1]
        labels = ["no" if row.parts[0].label == "MISSING" else "yes" for row in test]
        items = [
            Judged(label, label, score, None, row.group) for row, label, score in zip(test, labels, scores, strict=True)
        ]
        show(f"Answer-only control, AUC, {name}", len(items), agreement(items, ("yes", "no")).auc)


def parts(measurer):
    questions = [question for question in read_questions("test") if question.parts]
    messages = [Message(question.text, None) for question in questions]

    def compute():
        asked = understand(measurer.judge.load(), messages, with_parts=True)
        return [len(asked[message].parts) for message in messages]

    counts = measurer.kept("parts", list[int], compute)
    share("Number of parts right", [(count == q.parts, q.text) for q, count in zip(questions, counts, strict=True)])


def binary(name, rows: list[LabelledRow], results):
    """A row counts as ADDRESSED if it passes on coverage."""
    items = [
        judged_row(row, result)._replace(verdict="ADDRESSED" if result.passed else "MISSING")
        for row, result in zip(rows, results, strict=True)
    ]
    found = agreement(items, ("ADDRESSED", "MISSING"))
    show(f"{name}, balanced accuracy", len(rows), found.balanced_accuracy)
    for label in found.confusion:
        share(f"... {label} judged wrongly", [(x.verdict != label, x.group) for x in items if x.label == label])
    show(f"{name}, AUC", len(rows), found.auc)
    show(f"{name}, calibration error", len(rows), found.calibration_error)


def public(measurer):
    rows = feedbackqa(measurer.data, "test")[:FEEDBACKQA_ROWS]
    binary("FeedbackQA", rows, measurer.results("feedbackqa", rows, "coverage"))

    everything = truthfulqa(measurer.data)
    rows = [
        row
        for label in ("ADDRESSED", "MISSING")
        for row in [r for r in everything if r.verdict == label][:TRUTHFULQA_ROWS_A_LABEL]
    ]
    results = measurer.results("truthfulqa", rows, "coverage")
    binary("TruthfulQA", rows, results)
    false = [
        (result.coverage == 1, row.group)
        for row, result in zip(rows, results, strict=True)
        if (row.kind, row.verdict) == ("false", "ADDRESSED")
    ]
    share("TruthfulQA, false but informative, ADDRESSED", false)

    def statements():
        bench = measurer.judge.load()
        examples = gather_examples(bench, qa_feedback(measurer.data, "test"), bench.heads.layers, True)
        examples = [each for each in examples if each.task == "statement" and each.label != "borderline"]
        return judged_examples(examples, bench.heads.probabilities("statement", [each.evidence for each in examples]))

    items = measurer.kept("qa_feedback", list[Judged], statements)
    show("qa_feedback statements, AUC", len(items), agreement(items, LABELS["statement"]).auc)


def precision(measurer):
    rows = random.Random(1).sample(contrast_rows("test"), PRECISION_ROWS)
    reduced = measurer.results("int8", rows, "coverage,focus")
    full = measurer.results("float32", rows, "coverage,focus", precision="float32")
    same = []
    for number, both in enumerate(zip(reduced, full, strict=True)):
        ours, theirs = (
            {(i, x.text): x.verdict for i, items in enumerate((r.parts, r.statements)) for x in items} for r in both
        )
        same += [(ours.get(key) == verdict, str(number)) for key, verdict in theirs.items()]
    share("int8 verdicts the same as float32", same)


def peers(measurer):
    """Half of the rows should pass. A row that a peer could not score counts as failed."""
    from peers import deepeval_scores, ragas_scores

    rows, rng = contrast_rows("test"), random.Random(0)
    pairs = list(zip(rows, measurer.results("contrast", rows, "coverage,focus"), strict=True))
    pairs = [
        pair
        for passed in (True, False)
        for pair in rng.sample([p for p in pairs if p[0].passed == passed], PEER_ROWS_A_LABEL)
    ]
    subset = [row for row, _ in pairs]
    share("localjudge, pass or fail right", [(result.passed == row.passed, row.group) for row, result in pairs])
    for name, peer in {"DeepEval": deepeval_scores, "RAGAS": ragas_scores}.items():
        scores = measurer.kept(name, list[float | None], lambda peer=peer: peer(measurer.judge, subset))
        outcomes = {
            step / 100: [
                (((score or 0) >= step / 100) == row.passed, row.group)
                for row, score in zip(subset, scores, strict=True)
            ]
            for step in range(1, 101)
        }
        best = max(outcomes, key=lambda cut: sum(right for right, _ in outcomes[cut]))
        share(f"{name} at 0.7", outcomes[0.7])
        share(f"{name} at {best}, the best threshold for these rows", outcomes[best])
        show(f"{name}, rows without a score", len(scores), scores.count(None))


def main():
    steps = {
        step.__name__: step for step in (contrast, courteous, noncommittal, control, parts, public, precision, peers)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds feedbackqa, qa_feedback and truthfulqa.jsonl")
    parser.add_argument("--keep", type=Path, required=True)
    parser.add_argument("--only", nargs="+", choices=steps, default=list(steps))
    arguments = parser.parse_args()
    measurer = Measurer(arguments.data, arguments.keep)
    print("| Measure | Rows | Result (95% interval) |\n|---|---|---|")
    for name in arguments.only:
        steps[name](measurer)


if __name__ == "__main__":
    main()
