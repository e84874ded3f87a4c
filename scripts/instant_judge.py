"""The real command line over an engine that tokenises every prompt and runs no model, for benchmark_archive.py."""

import numpy as np

from localjudge.calibration.heads import LABELS
from localjudge.cli import main, score_run
from localjudge.engines.protocol import Readout, Reply, Usage
from localjudge.judge import GPU_BATCH_ROWS, Judge
from localjudge.models.lineup import Lineup

WIDTH = 384
QUESTIONS = "- How do I change an order?\n- What does a change need?\n- Which details are asked for?\n"


def favouring(labels, label):
    return Readout(np.log([0.9 if other == label else 0.1 / (len(labels) - 1) for other in labels], dtype="float32"))


# One part, answered; every statement relevant, and none a courtesy.
CHOICES = {"count": "1", "part": "ADDRESSED", "miss": "adjacent", "statement": "yes", "courtesy": "no"}
READOUTS = {LABELS[task]: favouring(LABELS[task], label) for task, label in CHOICES.items()}


class InstantEngine:
    def __init__(self, prompter):
        self.usage, self._prompter = Usage(), prompter

    def run(self, prompts, layers=()):
        errors = map(self._prompter.overflow, prompts, self._prompter.encode(prompts))
        return [
            Reply([READOUTS[branch.labels] for branch in prompt.branches], QUESTIONS, error=error)
            for prompt, error in zip(prompts, errors, strict=True)
        ]

    def close(self):
        pass


class InstantEmbedder:
    def embed(self, texts):
        return np.full((len(texts), WIDTH), WIDTH**-0.5, "float32")


class InstantLineup(Lineup):
    def open_engine(self):
        from localjudge.engines.tokens import Prompter  # as late as the real command imports them
        from localjudge.models.runtime import LONGEST_CONTEXT

        return InstantEngine(Prompter(self.judge_source.folder, {}, LONGEST_CONTEXT))

    def open_embedder(self, spec):
        return InstantEmbedder()


class InstantJudge(Judge):
    lineup_type = InstantLineup
    batch_rows = GPU_BATCH_ROWS  # the question is whether a GPU would be kept waiting


if __name__ == "__main__":
    score_run.Judge = InstantJudge
    main()
