"""The sentence-transformers model."""

from collections.abc import Sequence
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer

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
