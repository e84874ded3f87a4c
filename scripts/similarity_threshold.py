"""Finds each embedder's `similarity_threshold` for models.yaml: the best cut between answers and off-topic text.

The cut is chosen on the fitting rows and measured on the held-out ones.
"""

import random

import numpy as np
from contrast_rows import contrast_rows

from localjudge import Judge
from localjudge.models.catalog import catalog

ROWS_A_LABEL = {"fit": 150, "test": 50}
CUTS = np.arange(1, 20) / 20


def main():
    judge = Judge(metrics="similarity", threshold=0)
    written = {}
    for split, count in ROWS_A_LABEL.items():
        rows, rng = contrast_rows(split), random.Random(0)
        chosen = rng.sample([row for row in rows if row.passed], count)
        chosen += rng.sample([row for row in rows if row.kind == "off_topic"], count)
        written[split] = list(zip(chosen, judge.measure([row.sample for row in chosen]), strict=True))

    def accuracies(name, split):
        scores = []
        for row, measured in written[split]:
            asked, *reverse = judge.lineup.embedder(name).embed([row.question, *measured.similarity.reverse_questions])
            scores.append(0 if measured.similarity.noncommittal else np.mean(np.array(reverse) @ asked))
        passes = np.array([row.passed for row, _ in written[split]])
        return [np.mean((np.array(scores) >= cut) == passes) for cut in CUTS]

    for name in catalog().embedders:
        best = np.argmax(accuracies(name, "fit"))
        right = accuracies(name, "test")[best]
        print(f"{name}: threshold {CUTS[best]}, right on {right:.2f} of {len(written['test'])} rows")


if __name__ == "__main__":
    main()
