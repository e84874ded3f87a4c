"""Linear layers in int8 for x86 CPUs, through oneDNN.

A few activation channels are far larger than the rest, and would take the whole int8 range. So inputs and weights
are both turned by a block Hadamard rotation, which spreads those channels and leaves the product unchanged.
"""

import math
import os
from functools import cached_property
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

BLOCK = int(os.environ.get("BLK", 64))
ZERO_POINT = 128


def _hadamard(size: int) -> Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < size:
        matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
    return matrix / math.sqrt(size)


class Quantiser:
    """Rotates and scales rows. It remembers its last input, which the next layer often shares."""

    def __init__(self) -> None:
        self._rotation = _hadamard(BLOCK)
        self._last: tuple[Tensor, Tensor, Tensor] | None = None
        # Without VNNI, pairs of products are summed in 16 bits, and overflow unless the weights keep to 7.
        self.weight_limit = 127 if torch.cpu._is_vnni_supported() else 63

    def weights(self, weight: Tensor) -> dict[str, Tensor]:
        values, scales = self._scaled(weight.float(), self.weight_limit)
        return {"values": values.round_().to(torch.int8), "scales": scales.flatten()}

    def activations(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        if self._last is None or self._last[0] is not inputs:
            rotated, scales = self._rotated(inputs, 127)
            values = torch.addcdiv(HALF_ABOVE_ZERO, rotated, scales, out=rotated)
            self._last = inputs, values.to(torch.int32).to(torch.uint8), scales
        return self._last[1:]

    def _scaled(self, rows: Tensor, limit: int) -> tuple[Tensor, Tensor]:
        rotated, scales = self._rotated(rows, limit)
        return rotated.div_(scales), scales

    def _rotated(self, rows: Tensor, limit: int) -> tuple[Tensor, Tensor]:
        rotated = (rows.reshape(-1, BLOCK) @ self._rotation).view(-1, rows.shape[-1])
        largest = torch.maximum(rotated.amax(1, keepdim=True), rotated.amin(1, keepdim=True).neg_())
        return rotated, largest.clamp_min_(1e-12).div_(limit)


HALF_ABOVE_ZERO = torch.tensor(ZERO_POINT + 0.5)  # the cast to integers rounds down


class Int8Linear(nn.Module):
    """Reads its weights on first use, so that layers above the last one used cost nothing."""

    def __init__(self, file: Path, bias: Tensor | None, quantiser: Quantiser) -> None:
        super().__init__()
        self._file, self._quantiser = file, quantiser
        self._bias = None if bias is None else bias.detach().float()

    @cached_property
    def _packed(self) -> tuple[Tensor, Tensor, Tensor]:
        stored = load_file(self._file)
        scales = stored["scales"].clone()
        return torch.ops.onednn.qlinear_prepack(stored["values"], None), scales, torch.zeros(1, dtype=torch.long)

    def forward(self, inputs: Tensor) -> Tensor:
        values, scales = self._quantiser.activations(inputs)
        outputs: Tensor = torch.ops.onednn.qlinear_pointwise(
            values, 1.0, ZERO_POINT, *self._packed, None, 1.0, 0, torch.float32, "none", [], ""
        ).mul_(scales)
        if self._bias is not None:
            outputs += self._bias
        return outputs.view(*inputs.shape[:-1], -1)


def quantise(model: nn.Module, cache: Path) -> None:
    """Replaces the model's linear layers, whose int8 weights are kept in `cache`. The rest computes in float32."""
    quantiser = Quantiser()
    folder = cache / f"block{BLOCK}-limit{quantiser.weight_limit}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, module in list(model.named_modules()):
        if type(module) is nn.Linear and module.in_features % BLOCK == 0:
            file = folder / f"{name}.safetensors"
            if not file.exists():
                unfinished = file.with_suffix(f".{os.getpid()}")
                save_file(quantiser.weights(module.weight.detach()), unfinished)
                unfinished.replace(file)
            model.set_submodule(name, Int8Linear(file, module.bias, quantiser))
        elif isinstance(module, nn.Embedding):
            module.register_forward_hook(lambda _module, _inputs, vectors: vectors.float())
        else:
            for parameter in module.parameters(recurse=False):
                parameter.data = parameter.data.float()
