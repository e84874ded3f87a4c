"""Loads the chosen engine and embedders, and words what goes wrong."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import torch
from safetensors import SafetensorError
from transformers import AutoConfig
from transformers.utils import logging as transformers_logging

from localjudge.engines.protocol import Embedder, Engine
from localjudge.engines.tokens import Prompter
from localjudge.errors import ModelError
from localjudge.models.choice import Choice
from localjudge.models.folders import cache_folder, digest, loops_folder

LONGEST_CONTEXT = 4096  # answers are judged in windows, so more would only take memory
BYTES_A_WEIGHT = {"int8": 1, "bfloat16": 2, "float16": 2, "float32": 4}
WORKING_BYTES = 1_500_000_000


def open_engine(choice: Choice, folder: Path, identity: str, server_url: str | None) -> Engine:
    with _loading(folder):
        config = AutoConfig.from_pretrained(folder, local_files_only=True, trust_remote_code=False).get_text_config()
        context = min(LONGEST_CONTEXT, getattr(config, "max_position_embeddings", LONGEST_CONTEXT))
        prompter = Prompter(folder, choice.spec.template_options, context)
        if server_url:
            from localjudge.engines.server import ServerEngine

            return ServerEngine(server_url, choice.spec.hub_id, prompter)
        if choice.engine == "vllm":
            from localjudge.engines.vllm_engine import VllmEngine

            return VllmEngine(folder, prompter, choice.device, choice.precision, choice.spec.vllm)
        from localjudge.engines.loading import load_engine

        weights = (
            sum(file.stat().st_size for file in folder.glob("*.safetensors")) // (config.dtype or torch.half).itemsize
        )
        needed, free = weights * BYTES_A_WEIGHT[choice.precision] + WORKING_BYTES, psutil.virtual_memory().available
        if choice.device != "cuda" and needed > free:
            raise ModelError(
                f"{choice.spec.hub_id} needs about {needed / 1e9:.1f} GB of memory and {free / 1e9:.1f} GB is free. "
                "Close other programs, or choose a smaller --model or --precision."
            )
        os.environ.setdefault("NUMBA_CACHE_DIR", str(loops_folder()))  # the package's folder may be read-only
        return load_engine(folder, prompter, choice.device, choice.precision, cache_folder("int8") / digest(identity))


def open_embedder(folder: Path, device: str) -> Embedder:
    with _loading(folder):
        from localjudge.engines.embedder import SentenceEmbedder

        return SentenceEmbedder(folder, device)


@contextmanager
def _loading(folder: Path) -> Iterator[None]:
    previous = transformers_logging.set_tqdm_hook(lambda bar, args, options: bar(*args, **options | {"disable": True}))
    try:
        yield
    except (torch.OutOfMemoryError, MemoryError):
        raise ModelError(
            f"The model in {folder} does not fit in memory. Free some, or choose a smaller model."
        ) from None
    except (OSError, ValueError, KeyError, SafetensorError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise ModelError(f"Could not load the model in {folder}: {cause}") from None
    finally:
        transformers_logging.set_tqdm_hook(previous)
