"""The real `score` command around a model with random weights, for benchmark_gpu.py. SmolLM2 lends its tokenizer."""

import tempfile
import time
from contextlib import suppress
from pathlib import Path
from unittest import mock

from benchmark_archive import SAME_JUDGE, write_rows

from localjudge.archive.result_reading import read_results
from localjudge.calibration.heads import LABELS
from localjudge.cli import main
from localjudge.engines.loading import engine_for
from localjudge.engines.protocol import Prompt, Writing
from localjudge.engines.tokens import Prompter
from localjudge.judge import GPU_BATCH_ROWS, Judge
from localjudge.metrics.wording import EXPLICIT
from localjudge.models.lineup import Lineup
from localjudge.models.runtime import LONGEST_CONTEXT

WRITTEN_TOKENS = 40  # about what three reverse questions take


def command_figures(model, rows):
    prompter = Prompter(Judge(model="smollm2-135m").lineup.judge_source.folder, {}, LONGEST_CONTEXT)
    # No count is preferred, so no question is taken to have several parts.
    model.get_output_embeddings().weight.data[prompter.constraints.labels(LABELS["count"]).ids] = 0
    engine = engine_for(model, prompter)
    return writing_figures(engine, min(rows, GPU_BATCH_ROWS)) | scoring_figures(engine, rows)


def writing_figures(engine, rows):
    def seconds(tag, tokens):
        writing = Writing("\nQuestions:\n", "[^#]+#", tokens)
        texts = (f"\nText: {tag} {row}{' and so on' * 18}" for row in range(rows))
        prompts = [Prompt(EXPLICIT.reverse_instruction, (text,), writing=writing, chat=False) for text in texts]
        started = time.perf_counter()
        engine.run(prompts)
        return time.perf_counter() - started

    seconds("Warm", 2)
    return {"writing_rows_per_hour": rows / seconds("Timed", WRITTEN_TOKENS) * 3600}


def scoring_figures(engine, rows):
    """Reading, the store and writing are timed. Loading is not."""
    with tempfile.TemporaryDirectory() as folder, mock.patch.object(Lineup, "open_engine", lambda _: engine):
        source, out = Path(folder, "in.jsonl"), Path(folder, "out.jsonl")
        write_rows(source, rows)
        before, started = engine.usage.prompt_tokens, time.perf_counter()
        command = ["localjudge", "score", str(source), *SAME_JUDGE, "--metrics=coverage,focus", f"--out={out}"]
        with mock.patch("sys.argv", command), suppress(SystemExit):
            main()
        seconds = time.perf_counter() - started
        scored = sum(result.error is None for result in read_results([out]))
    return {
        "command_rows_per_hour": scored / seconds * 3600,
        "command_tokens_per_row": (engine.usage.prompt_tokens - before) / rows,
    }
