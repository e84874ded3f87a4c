"""The engine for a CUDA GPU: vLLM in this process, with outlines as its back end for patterns."""

import gc
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from localjudge.engines.completions import Completion, CompletionEngine, Request
from localjudge.engines.tokens import Prompter
from localjudge.errors import ModelError

NO_NETWORK = {"VLLM_NO_USAGE_STATS": "1", "VLLM_DO_NOT_TRACK": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
DEFAULT_ENVIRONMENT = {
    "VLLM_HOST_IP": "127.0.0.1",  # or vLLM opens a socket to a public address to learn its own
    "GLOO_SOCKET_IFNAME": "lo",
    "NCCL_SOCKET_IFNAME": "lo",
    "FLASHINFER_NO_DOWNLOAD": "1",
    "FLASHINFER_CUBINS_REPOSITORY": "",  # or, on Blackwell, vLLM asks NVIDIA's server whether it can be reached
    "VLLM_USE_FLASHINFER_SAMPLER": "0",  # it compiles at run time, and decoding is greedy
    "VLLM_ENABLE_V1_MULTIPROCESSING": "0",  # so that a user's script needs no main guard
    "VLLM_WORKER_MULTIPROC_METHOD": "spawn",
    "VLLM_LOGGING_LEVEL": "ERROR",
    "VLLM_LOGGING_STREAM": "ext://sys.stderr",  # standard output carries results
}
RESERVED_BYTES = 1_500_000_000  # for the embedder and its activations
MOST_OF_THE_CARD = 0.9
CPU_CACHE_BYTES = 1 << 30


def gpu_options(free_bytes: int, total_bytes: int) -> dict[str, Any]:
    """For many short requests that are nearly all prefill."""
    return {
        "gpu_memory_utilization": min(MOST_OF_THE_CARD, (free_bytes - RESERVED_BYTES) / total_bytes),
        "block_size": 16,  # prefixes are reused in whole blocks, and a branch is only a few tokens long
        "max_num_seqs": 512,
        "max_num_batched_tokens": 16384 if total_bytes > 30e9 else 4096,
    }


class VllmEngine(CompletionEngine):
    def __init__(
        self, folder: Path, prompter: Prompter, device: str, precision: str, options: Mapping[str, Any]
    ) -> None:
        super().__init__(prompter)
        os.environ.update(DEFAULT_ENVIRONMENT | dict(os.environ) | NO_NETWORK)
        from vllm import LLM

        on_cpu = {"enforce_eager": True, "kv_cache_memory_bytes": CPU_CACHE_BYTES}
        settings = {
            "dtype": precision,
            "max_model_len": prompter.context,
            "enable_prefix_caching": True,
            "structured_outputs_config": {"backend": "outlines"},
            "generation_config": "vllm",  # a model's own defaults may penalise repetition
            "load_format": "safetensors",
            "use_tqdm_on_load": False,
            "max_logprobs": -1,
            **(gpu_options(*torch.cuda.mem_get_info()) if device == "cuda" else on_cpu),
            **options,
        }
        try:
            self._llm = LLM(str(folder), trust_remote_code=False, **settings)
        except Exception as error:  # vLLM has no one error type
            raise ModelError(
                f"vLLM could not start: {error}\nIf memory is short, free the GPU or choose a smaller --model. "
                "--engine transformers runs without vLLM."
            ) from None

    def close(self) -> None:
        self._llm.llm_engine.engine_core.shutdown()
        del self._llm
        gc.collect()
        torch.cuda.empty_cache()

    def _complete(self, requests: Sequence[Request]) -> list[Completion]:
        from vllm import SamplingParams
        from vllm.sampling_params import StructuredOutputsParams

        sampling = [
            SamplingParams(
                temperature=0,
                max_tokens=request.max_tokens,
                logprob_token_ids=request.label_tokens,
                structured_outputs=StructuredOutputsParams(regex=request.pattern) if request.pattern else None,
                detokenize=bool(request.pattern),
            )
            for request in requests
        ]
        prompts = [{"prompt_token_ids": request.tokens} for request in requests]
        return list(map(_completion, self._llm.generate(prompts, sampling, use_tqdm=False)))


def _completion(result: Any) -> Completion:
    output = result.outputs[0]
    logprobs = {token: entry.logprob for token, entry in output.logprobs[0].items()} if output.logprobs else {}
    cut_off = output.finish_reason == "length"
    return Completion(logprobs, output.text, cut_off, result.num_cached_tokens or 0, len(output.token_ids))
