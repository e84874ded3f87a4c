"""Times localjudge beside the real DeepEval and RAGAS: same rows, model, precision and engine, and no result cache.

Without --input or --passages it takes a seeded sample of the held-out contrast rows.
"""

import argparse
import json
import random
import resource
import sys
import time
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from statistics import harmonic_mean, median
from timeit import repeat
from unittest import mock

import torch
from contrast_rows import contrast_rows
from peers import deepeval_scores, ragas_scores
from public_rows import feedbackqa

from localjudge import Judge
from localjudge.archive.batches import batched
from localjudge.archive.samples import read_samples
from localjudge.engines import transformers_engine
from localjudge.engines.protocol import Branch, Prompt, Writing
from localjudge.integrations.batching import in_worker
from localjudge.records import Sample

DECODING_BATCH, DECODING_STEPS, DECODING_CHARACTERS = 32, 24, 240
ROUNDS, PRODUCTS = 5, 40
LONGEST_PASSAGE = 800
WARM_UP = [
    Sample(id="1", question="Where is the key, and who has a spare?", answer="It hangs by the door."),
    Sample(id="2", question="When is low tide?", answer="At four. Bring boots."),
    Sample(id="3", question="Ferry fare and crossing time?", answer="Six euros."),  # its parts have to be written
]


def timed(engine, work):
    """The outcome, the seconds and the engine's usage. Only the transformers engine's decoding can be timed apart."""
    decode, decoding = transformers_engine.decode, []

    def timed_decode(*arguments):
        started = time.perf_counter()
        drafts = decode(*arguments)
        decoding.append(time.perf_counter() - started)
        return drafts

    before, started = asdict(engine.usage), time.perf_counter()
    with mock.patch.object(transformers_engine, "decode", timed_decode):
        outcome = work()
    seconds = time.perf_counter() - started
    usage = {name: count - before[name] for name, count in asdict(engine.usage).items()}
    return outcome, seconds, usage | {"decoding_seconds": sum(decoding) if decoding else None}


def ours(judge, metrics):
    def measure(rows):
        return [m for batch in batched(rows, judge.batch_rows) for m in judge.measure(batch, metrics)]

    return lambda _, rows: in_worker(lambda: measure(rows))  # on the thread that serves the peers


def race(judge, samples):
    engine = judge.load().engine
    tools = {
        "coverage,focus": ours(judge, ("coverage", "focus")),
        "similarity": ours(judge, ("similarity",)),
        "coverage,focus,similarity": ours(judge, ("coverage", "focus", "similarity")),
        "deepeval": deepeval_scores,
        "ragas": ragas_scores,
    }
    figures = {}
    for name, tool in tools.items():
        print(f"Timing {name}", file=sys.stderr, flush=True)
        tool(judge, WARM_UP)  # instructions and patterns are made once a run
        judge.understood.clear()
        outcomes, seconds, usage = timed(engine, lambda tool=tool: tool(judge, samples))
        figures[name] = {
            "seconds_per_row": seconds / len(samples),
            "tokens_per_row": (usage["prompt_tokens"] + usage["output_tokens"]) / len(samples),
            "output_tokens_per_row": usage["output_tokens"] / len(samples),
            "decoding_share_of_time": usage["decoding_seconds"] and usage["decoding_seconds"] / seconds,
            "peak_megabytes_so_far": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 // 10**6,
            "cached_tokens": usage["cached_tokens"],
            "unscored_rows": sum(each is None or bool(getattr(each, "error", None)) for each in outcomes),
        }
    return figures


def matrix_rates():
    """Operations a second of each of a series of int8 products of the judge's size, in oneDNN's fastest form."""
    from localjudge.engines.int8_products import fastest_product

    product = fastest_product()
    weights = product.lay_out(torch.randint(-63, 63, (8192, 2048), dtype=torch.int8))
    rows, scales = torch.randint(0, 255, (512, 2048), dtype=torch.uint8), torch.ones(8192)
    _, *times = repeat(lambda: product.multiply(rows, weights, scales, torch.float32), number=1, repeat=1 + PRODUCTS)
    return [2 * 512 * 2048 * 8192 / seconds for seconds in times]


def layer_weights(judge):
    config = json.loads((judge.lineup.judge_source.folder / "config.json").read_text())
    width, sharing = config["hidden_size"], config["num_key_value_heads"] / config["num_attention_heads"]
    return config["num_hidden_layers"] * width * (width * (2 + 2 * sharing) + 3 * config["intermediate_size"])


def engine_rates(judge, samples):
    """Medians, through every layer."""
    engine = judge.load().engine
    texts = [f"{sample.question} {sample.answer}"[:DECODING_CHARACTERS] for sample in samples[:DECODING_BATCH]]

    def run(tag, branches=(), writing=None):
        prompts = [Prompt("Go on.", (f"{tag}{n} {text}",), branches, writing, False) for n, text in enumerate(texts)]
        return timed(engine, lambda: engine.run(prompts))[1:]

    def one_round(tag):
        """The matrix rate of a shared machine drifts, so it is taken just before and after the prefill."""
        matrix = matrix_rates() if is_int8 else []
        seconds, usage = run(f"{tag}a", (Branch(1, ":", ("yes", "no")),))
        matrix += matrix_rates() if is_int8 else []
        _, written = run(f"{tag}b", writing=Writing(":", "[^#]+#", 1 + DECODING_STEPS))
        prefill = usage["prompt_tokens"] / seconds
        rates = {"prefill_tokens_per_second": prefill}
        if written["decoding_seconds"]:
            stepped = written["output_tokens"] - len(texts)  # the prefill gives each first token
            rates["decoding_cost_over_prefill"] = prefill * written["decoding_seconds"] / stepped
        if is_int8:
            operations = 2 * layer_weights(judge) * prefill
            rates["matrix_gops"] = max(matrix) / 1e9
            rates["prefill_share_of_matrix_rate"] = operations / max(matrix)
            rates["prefill_share_of_mean_matrix_rate"] = operations / harmonic_mean(matrix)
        return rates

    is_int8 = judge.lineup.choice.precision == "int8"
    run("", writing=Writing(":", "[^#]+#", 2))  # the upper layers' weights are read on first use
    rounds = list(map(one_round, range(ROUNDS)))
    return {name: median(rates[name] for rates in rounds) for name in rounds[0]}


def growth(judge):
    """The time for an answer of 200 sentences over that for one of 20."""

    def seconds(count):
        answer = " ".join(f"At stop {n} of {count} the bus waits {n % 7 + 1} minutes." for n in range(count))
        sample = Sample(id="1", question="How long does the bus wait at each stop?", answer=answer)
        return timed(judge.load().engine, lambda: judge.measure([sample], ("coverage", "focus")))[1]

    return seconds(200) / seconds(20)


def chosen_samples(arguments):
    if arguments.input:
        samples = (sample for sample in read_samples([arguments.input]) if not (sample.error or sample.skipped))
    elif arguments.passages:
        samples = (row.sample for row in feedbackqa(arguments.passages, "test") if len(row.answer) < LONGEST_PASSAGE)
    else:
        samples = (row.sample for row in random.Random(0).sample(contrast_rows("test"), arguments.rows))
    return list(islice(samples, arguments.rows))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--input")
    source.add_argument("--passages", type=Path, metavar="DATA", help="a folder that holds feedbackqa.jsonl")
    parser.add_argument("--rows", type=int, default=48)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--model")
    parser.add_argument("--engine", default="auto")
    parser.add_argument("--precision", default="auto")
    arguments = parser.parse_args()
    samples = chosen_samples(arguments)

    started = time.perf_counter()
    with Judge(
        model=arguments.model, engine=arguments.engine, precision=arguments.precision, allow_unfit=True
    ) as judge:
        in_worker(lambda: judge.measure(WARM_UP))
        report = {"judge": judge.description, "rows": len(samples), "loading_seconds": time.perf_counter() - started}
        report["engine"] = in_worker(
            lambda: engine_rates(judge, samples) | {"time_of_200_sentences_over_20": growth(judge)}
        )
        report["tools"] = tools = race(judge, samples)
    rivals = {"deepeval": "coverage,focus", "ragas": "similarity"}
    for title, figure in (("speedup", "seconds_per_row"), ("token_ratio", "tokens_per_row")):
        report[title] = {peer: tools[peer][figure] / tools[own][figure] for peer, own in rivals.items()}
    print(json.dumps(report, indent=2) if arguments.json else "\n".join(lines(report)))


def lines(figures, indent=""):
    for name, value in figures.items():
        if isinstance(value, dict):
            yield f"{indent}{name}"
            yield from lines(value, indent + "  ")
        else:
            yield f"{indent}{name.replace('_', ' ')}: {round(value, 3) if isinstance(value, float) else value}"


if __name__ == "__main__":
    main()
