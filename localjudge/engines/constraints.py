"""outlines' automata over a tokenizer's vocabulary: which tokens may start a label or continue a pattern."""

import re
from collections import defaultdict
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from outlines_core import Guide, Index, Vocabulary
from transformers.convert_slow_tokenizer import bytes_to_unicode

from localjudge.engines.label_tokens import LabelTokens


class Constraints:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self.end: int = tokenizer.eos_token_id
        self._index = lru_cache(maxsize=32)(lambda pattern: Index(pattern, self._vocabulary))
        self.labels = lru_cache(maxsize=None)(self._labels)

    def guide(self, pattern: str) -> Guide:
        return Guide(self._index(pattern))

    def allowed(self, guide: Guide, width: int) -> NDArray[np.bool_]:
        """Which of `width` token ids may come next."""
        words = np.zeros(width // 32 + 1, dtype=np.int32)
        guide.write_mask_into(words.ctypes.data, words.size, words.itemsize)
        return np.unpackbits(words.view(np.uint8), count=width, bitorder="little").view(np.bool_)

    def _labels(self, labels: tuple[str, ...]) -> LabelTokens:
        return LabelTokens([sorted(self.guide(re.escape(label)).get_tokens()) for label in labels])

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        spell = _byte_level if "ByteLevel" in str(self._tokenizer.backend_tokenizer.decoder) else _sentencepiece
        controls = self._tokenizer.added_tokens_decoder
        spellings = defaultdict(list)
        for token, number in self._tokenizer.get_vocab().items():
            if number not in controls or token.isspace():
                spellings[token.encode() if number in controls else spell(token)].append(number)
        return Vocabulary(self.end, spellings)


BYTE_OF = {ord(character): byte for byte, character in bytes_to_unicode().items()}


def _byte_level(token: str) -> bytes:
    return token.translate(BYTE_OF).encode("latin-1")


def _sentencepiece(token: str) -> bytes:
    return bytes.fromhex(token[3:5]) if re.fullmatch("<0x..>", token) else token.replace("▁", " ").encode()
