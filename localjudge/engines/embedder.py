"""The sentence-transformers model."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer
from torch import Tensor, nn

from localjudge.engines.protocol import Vector
from localjudge.errors import ModelError

BATCH_TEXTS = {"cpu": 16, "mps": 64, "cuda": 512}  # small batches waste less on padding


class SentenceEmbedder:
    def __init__(self, folder: Path, device: str) -> None:
        self._model = SentenceTransformer(
            str(folder),
            device=device,
            local_files_only=True,
            trust_remote_code=False,
            model_kwargs={"use_safetensors": True},
        )
        self._batch = BATCH_TEXTS[device]
        if device == "cpu" and torch.cpu._is_avx2_supported():
            for module in self._model.modules():
                if type(module) is nn.Linear and module.weight.dtype == torch.float32:
                    module.forward = partial(_onednn_linear, module.weight, module.bias)  # type: ignore[method-assign]

    def embed(self, texts: Sequence[str]) -> Vector:
        while self._batch:
            try:
                vectors: Vector = self._model.encode(
                    list(texts), batch_size=self._batch, normalize_embeddings=True, show_progress_bar=False
                )
                return vectors
            except torch.OutOfMemoryError:
                self._batch //= 2
        raise ModelError("The GPU has no memory left for the embedder. Free some, or choose a smaller --model.")


def _onednn_linear(weight: Tensor, bias: Tensor | None, inputs: Tensor) -> Tensor:
    """Torch's usual library for float32 products takes twice as long on AMD's CPUs."""
    outputs: Tensor = torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")
    return outputs
