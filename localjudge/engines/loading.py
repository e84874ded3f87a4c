"""Puts a model on the machine's best device and sizes the transformers engine's batches to its memory."""

from pathlib import Path
from typing import Any

import torch
from torch import nn
from transformers import AutoConfig, AutoModelForCausalLM

from localjudge.engines.attention import IMPLEMENTATION, Attentions, TreeAttention
from localjudge.engines.fusion import fuse_layers
from localjudge.engines.heap import keep_freed_memory
from localjudge.engines.paged_attention import PagedAttention
from localjudge.engines.reading import Sizes
from localjudge.engines.tokens import Prompter
from localjudge.engines.transformers_engine import TransformersEngine
from localjudge.engines.triton_trial import adopt_triton
from localjudge.errors import ModelError

BATCH_TOKENS = {"cpu": 384, "mps": 2048, "cuda": 16384}
INT8_BATCH_TOKENS = {torch.bfloat16: 384, torch.float32: 192}  # more only leaves larger holes in the heap
CHEAP_TOKENS = {"cpu": 24, "mps": 24, "cuda": 256}
KEY_BYTES = 1_300_000_000  # for decoding, on a CPU or MPS
KEY_SHARE = 0.4  # of a GPU's free memory


def load_engine(folder: Path, prompter: Prompter, device: str, precision: str, int8_cache: Path) -> TransformersEngine:
    config = AutoConfig.from_pretrained(folder, local_files_only=True, trust_remote_code=False).get_text_config()
    kinds = set(getattr(config, "layer_types", None) or ()) - {"full_attention", "sliding_attention"}
    if kinds or getattr(config, "quantization_config", None):
        needs = f"{', '.join(sorted(kinds))} layers" if kinds else "pre-quantised weights"
        raise ModelError(f"The transformers engine cannot run {needs}. Use --engine vllm or server, or another model.")
    if device == "cpu":
        keep_freed_memory()
    if precision != "int8":
        return engine_for(_load(folder, getattr(torch, precision)).to(device), prompter)
    return _int8_engine(folder, prompter, int8_cache)


def _int8_engine(folder: Path, prompter: Prompter, int8_cache: Path) -> TransformersEngine:
    from localjudge.engines import int8  # only these need numba
    from localjudge.engines.fused_layer import FusedLayer
    from localjudge.engines.int8_attention import KEY_TYPE, Int8TreeAttention, StreamingAttention
    from localjudge.engines.int8_products import fastest_product

    def run_sample(text: str) -> None:
        model.set_attn_implementation("sdpa")
        model(torch.tensor([prompter.tokenizer.encode(text)]), use_cache=False)

    while True:  # loading again after the first quantisation lets go of the full weights
        model = _load(folder, "auto")
        output_weights = model.get_output_embeddings().weight.detach()
        if not int8.quantise(model, int8_cache, run_sample):
            if not any(isinstance(module, nn.Linear) for module in model.get_decoder().modules()):
                fuse_layers(model.get_decoder(), FusedLayer)
            # Some other architectures change their rotary embedding during a pass, so two cannot run at once.
            lanes = torch.get_num_threads() if isinstance(model.get_decoder().layers[0], FusedLayer) else 1
            sizes = _sizes(model, KEY_TYPE)._replace(
                batch_tokens=INT8_BATCH_TOKENS[int8.working_type()],
                cheap_tokens=fastest_product().cheap_rows,
                lanes=lanes,
            )
            attentions = Attentions(Int8TreeAttention, StreamingAttention)
            return TransformersEngine(model, output_weights, prompter, attentions, sizes)


def engine_for(model: Any, prompter: Prompter) -> TransformersEngine:
    """An engine over a model that is on its device already."""
    model.set_attn_implementation(IMPLEMENTATION)
    if model.device.type == "cuda" and (native := getattr(torch.backends, "python_native", None)):
        native.triton.enabled = False  # or torch needs a compiler itself, for the rotary embedding
    attentions = adopt_triton(model.eval().get_decoder()) or Attentions(TreeAttention, PagedAttention)
    output_weights = model.get_output_embeddings().weight.detach()
    return TransformersEngine(model, output_weights, prompter, attentions, _sizes(model, model.dtype))


def _load(folder: Path, dtype: torch.dtype | str) -> Any:
    model: Any = AutoModelForCausalLM.from_pretrained(
        folder,
        dtype=dtype,
        attn_implementation=IMPLEMENTATION,
        use_safetensors=True,
        local_files_only=True,
        trust_remote_code=False,
    )
    if not model._supports_attention_backend or getattr(model, "_is_stateful", False):
        raise ModelError(f"The transformers engine cannot run {type(model).__name__}. Use --engine vllm or server.")
    return model


def _sizes(model: Any, key_type: torch.dtype) -> Sizes:
    config, device = model.config.get_text_config(), model.device.type
    heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
    width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    token_bytes = 2 * config.num_hidden_layers * heads * width * key_type.itemsize
    key_bytes = int(torch.cuda.mem_get_info()[0] * KEY_SHARE) if device == "cuda" else KEY_BYTES
    return Sizes(BATCH_TOKENS[device], CHEAP_TOKENS[device], key_bytes // token_bytes, key_type)
