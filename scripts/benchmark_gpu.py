"""One command for a GPU's figures: `coverage,focus` on the vLLM and transformers engines.

With --random-weights it needs only torch and transformers: it checks the device against the CPU on a small model, and
times the transformers engine on a model shaped like Qwen3-4B, with made-up tokens in the layout of real prompts.
Where localjudge is installed, --whole-command times `localjudge score` and the writing of text on that model instead.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import torch
from transformers import AutoModelForCausalLM, Qwen3Config

sys.path.insert(0, str(Path(__file__).parents[1]))  # it also runs where localjudge is not installed

from localjudge.engines.label_tokens import LabelTokens
from localjudge.engines.loading import engine_for
from localjudge.engines.protocol import Branch, Prompt
from localjudge.engines.tokens import Encoded

SHAPES = {
    "small": {"hidden_size": 256, "intermediate_size": 512, "num_hidden_layers": 3, "vocab_size": 49152},
    "4b": {"hidden_size": 2560, "intermediate_size": 9728, "num_hidden_layers": 36, "vocab_size": 151936},
}
LABELS = ("yes", "borderline", "no")


class MadeUpTokens:
    """Stands in for a tokenizer: the text "18:q7" is 18 tokens that depend on "q7"."""

    constraints = SimpleNamespace(labels=lambda _: LabelTokens([[1, 2], [3, 4], [5]]))

    def encode(self, prompts):
        return [
            Encoded(list(map(tokens, (p.instruction, *p.pieces))), [(b.after + 1, tokens(b.cue)) for b in p.branches])
            for p in prompts
        ]

    def overflow(self, *_):
        return None


@cache
def tokens(text):
    return tuple(random.Random(text).choices(range(2048), k=int(text.partition(":")[0])))


def row_prompts(row):
    """A 15-token question and three 20-token statements, with the instructions and cues of a judge without heads."""
    question = f"18:q{row}"
    pieces = (question, "3:reply", *(f"20:s{row}-{number}" for number in range(3)))
    branches = [Branch(after, "12:statement", LABELS) for after in (3, 4, 5)]
    branches += [Branch(5, cue, LABELS) for cue in ("14:courtesy", f"33:part{row}", "17:miss")]
    return [
        Prompt("130:count", (question,), (Branch(1, "9:count", LABELS),)),
        Prompt("330:judge", pieces, tuple(branches)),
    ]


def random_model(shape, device, dtype):
    torch.manual_seed(0)
    config = Qwen3Config(**SHAPES[shape], num_attention_heads=32, num_key_value_heads=8, head_dim=128)
    with torch.device(device):
        return AutoModelForCausalLM.from_config(config, dtype=dtype)


def gap_to_cpu(device):
    """The largest difference in a label's probability, in float32."""
    prompts = [prompt for row in range(6) for prompt in row_prompts(row)]

    def probabilities(place):
        engine = engine_for(random_model("small", "cpu", torch.float32).to(place), MadeUpTokens())
        return np.exp([readout.logprobs for reply in engine.run(prompts) for readout in reply.readouts])

    return float(np.abs(probabilities(device) - probabilities("cpu")).max())


def matrix_rate(device, size):
    matrix, times = torch.randn(size, size, device=device, dtype=torch.bfloat16), []
    for _ in range(10):
        started = time.perf_counter()
        for _ in range(10):
            product = matrix @ matrix
        product[0, 0].item()  # waits for the device
        times.append(time.perf_counter() - started)
    return 20 * size**3 / min(times)


def with_random_weights(device, shape, rows):
    model = random_model(shape, device, torch.bfloat16)
    engine = engine_for(model, MadeUpTokens())
    prompts = [prompt for row in range(rows) for prompt in row_prompts(row)]
    MadeUpTokens().encode(prompts)
    engine.run([prompt for row in range(rows // 8) for prompt in row_prompts(-1 - row)])
    before, started = engine.usage.prompt_tokens, time.perf_counter()
    engine.run(prompts)
    seconds, computed = time.perf_counter() - started, engine.usage.prompt_tokens - before
    weights = sum(weight.numel() for weight in model.get_decoder().layers.parameters())
    rate = matrix_rate(device, 8192 if shape == "4b" else 256)
    return {
        "with_triton": "localjudge.engines.triton_layer" in {type(module).__module__ for module in model.modules()},
        "largest_probability_gap_to_cpu": gap_to_cpu(device),
        "rows_per_hour": rows / seconds * 3600,
        "tokens_per_row": computed / rows,
        "matrix_tflops": rate / 1e12,
        "share_of_matrix_rate": 2 * weights * computed / seconds / rate,
    }


def with_real_weights(engine, model, rows):
    from contrast_rows import contrast_rows

    from localjudge import Judge

    pairs = [{"question": row.question, "answer": row.answer} for row in contrast_rows("test")[:rows]]
    with Judge(metrics="coverage,focus", engine=engine, model=model, allow_unfit=True) as judge:
        judge.score("When is low tide, and where?", "At four.")
        usage, started = judge.load().engine.usage, time.perf_counter()
        scored = sum(result.error is None for result in judge.score_many(pairs))
        hourly = scored / (time.perf_counter() - started) * 3600
        return {"judge": judge.description, "rows": scored, "rows_per_hour": hourly, **vars(usage)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--random-weights", action="store_true")
    parser.add_argument("--whole-command", action="store_true", help="with random weights")
    parser.add_argument("--shape", choices=SHAPES, default="4b")
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--engine", choices=("vllm", "transformers"), help="only this one")
    parser.add_argument("--model")
    parser.add_argument("--rows", type=int, default=2048)
    arguments = parser.parse_args()
    if arguments.device == "cuda" and not torch.cuda.is_available():
        sys.exit("torch sees no CUDA GPU here.")
    if arguments.whole_command:
        from random_judge import command_figures

        model = random_model(arguments.shape, arguments.device, torch.bfloat16)
        print(json.dumps(command_figures(model, arguments.rows), indent=2))
    elif arguments.random_weights:
        print(json.dumps(with_random_weights(arguments.device, arguments.shape, arguments.rows), indent=2))
    elif arguments.engine:
        print(json.dumps(with_real_weights(arguments.engine, arguments.model, arguments.rows), indent=2))
    else:  # a process each, so that neither finds the other's memory taken
        runs = [subprocess.run([sys.executable, *sys.argv, "--engine", name]) for name in ("vllm", "transformers")]
        sys.exit(max(run.returncode for run in runs))


if __name__ == "__main__":
    main()
