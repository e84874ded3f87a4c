"""Linear layers in int8 for x86 CPUs, through oneDNN.

A few activation channels are far larger than the rest, and would take the whole int8 range. Two changes that leave
the product as it is tame them: each channel hands half of its usual size to the weights, and both sides are turned by
a block Hadamard rotation. Each token and each output channel then gets its own scale.
"""

import logging
import math
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import torch
from filelock import FileLock
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

log = logging.getLogger(__name__)

VERSION = 1
BLOCK = 64
ZERO_POINT = 128
ACTIVATION_LIMIT = 126  # stays under 127.5 through three roundings to 16 bits
BITS = {torch.bfloat16: torch.int16, torch.float32: torch.int32}
NO_OFFSET = torch.zeros(1, dtype=torch.long, device="cpu")
SAMPLE = Path(__file__).with_name("int8_sample.txt")  # the text on which channels' usual sizes are measured


def working_type() -> torch.dtype:
    """What the int8 layers give. The residual stream stays in float32."""
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Quantiser:
    def __init__(self) -> None:
        hadamard = torch.ones(1, 1)
        while len(hadamard) < BLOCK:
            hadamard = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), hadamard)
        self.dtype = working_type()
        self._rotations = {
            dtype: torch.ops.mkldnn._reorder_linear_weight((hadamard / math.sqrt(BLOCK)).to(dtype), None)
            for dtype in (torch.float32, self.dtype)
        }
        # Without VNNI, pairs of products are summed in 16 bits, and overflow unless the weights keep to 7.
        self.weight_limit = 127 if torch.cpu._is_vnni_supported() else 63

    def weights(self, weight: Tensor, inputs: Tensor) -> dict[str, Tensor]:
        sizes = inputs.flatten(0, -2)[1:].square().mean(0).sqrt()  # the first token is unlike all others
        smoothing = sizes.clamp_min(sizes.median() + 1e-6).rsqrt()
        values, largest = self._rotated(weight / smoothing)
        scales = largest / self.weight_limit
        return {"values": values.div_(scales).round_().to(torch.int8), "scales": scales[:, 0], "smoothing": smoothing}

    def activations(self, smoothed: Tensor) -> tuple[Tensor, Tensor]:
        """Bytes, and a scale for each token. It overwrites its input."""
        values, largest = self._rotated(smoothed)
        factors = largest.reciprocal_().mul_(ACTIVATION_LIMIT)
        signed = values.mul_(factors).round_().to(torch.int8)  # torch casts to unsigned bytes far more slowly
        return signed.view(torch.uint8).bitwise_xor_(ZERO_POINT), factors.float().reciprocal_()

    def _rotated(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """With the largest size in each row. Sizes order as their bits do, and integers are quicker to compare."""
        rows = rows.reshape(-1, rows.shape[-1])
        blocks, rotation = rows.view(-1, BLOCK), self._rotations[rows.dtype]
        rotated = torch.ops.mkldnn._linear_pointwise(blocks, rotation, None, "none", [], "").view_as(rows)
        bits = torch.abs(rotated, out=rows).view(BITS[rows.dtype])
        return rotated, bits.amax(1, keepdim=True).view(rows.dtype).clamp_min_(1e-12)


class Weights:
    """Those of one layer, or of several that share their input and so its smoothing."""

    def __init__(self, files: Sequence[Path], dtype: torch.dtype) -> None:
        stored = list(map(load_file, files))
        self._values = torch.ops.onednn.qlinear_prepack(torch.cat([each["values"] for each in stored]), None)
        self.scales = torch.cat([each["scales"] for each in stored])
        self.smoothing = stored[0]["smoothing"].to(dtype, copy=True)

    def times(self, activations: Tensor, dtype: torch.dtype) -> Tensor:
        """The product, still to be multiplied by each token's scale."""
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            activations, 1.0, ZERO_POINT, self._values, self.scales, NO_OFFSET, None, 1.0, 0, dtype, "none", [], ""
        )
        return product


class Int8Linear(nn.Module):
    """Reads its weights on first use, so that layers above the last one used cost nothing."""

    def __init__(self, linear: nn.Linear, file: Path, quantiser: Quantiser) -> None:
        super().__init__()
        self.file, self.quantiser = file, quantiser
        self.bias = None if linear.bias is None else linear.bias.detach().float()
        self.unquantised: Tensor | None = linear.weight.detach()

    @cached_property
    def weights(self) -> Weights:
        return Weights([self.file], self.quantiser.dtype)

    def forward(self, inputs: Tensor) -> Tensor:
        if self.unquantised is not None:
            weight = self.unquantised.float()
            save_file(self.quantiser.weights(weight, inputs), self.file)
            return nn.functional.linear(inputs, weight, self.bias)
        dtype = self.quantiser.dtype
        values, scales = self.quantiser.activations(inputs.to(dtype) * self.weights.smoothing)
        outputs = self.weights.times(values, dtype).mul_(scales.to(dtype))
        if self.bias is not None:
            outputs += self.bias
        return outputs.view(*inputs.shape[:-1], -1)


def quantise(model: nn.Module, store: Path, run_sample: Callable[[str], object]) -> bool:
    """Replaces the model's linear layers, and says whether the weights were made just now."""
    quantiser = Quantiser()
    folder = store / f"v{VERSION}-limit{quantiser.weight_limit}"
    folder.mkdir(parents=True, exist_ok=True)
    layers = []
    for name, module in list(model.named_modules()):
        if type(module) is nn.Linear and module.in_features % BLOCK == 0:
            layers.append(Int8Linear(module, folder / f"{name}.safetensors", quantiser))
            model.set_submodule(name, layers[-1])
        elif isinstance(module, nn.Embedding):
            module.register_forward_hook(lambda _module, _inputs, vectors: vectors.float())
        else:
            for parameter in module.parameters(recurse=False):
                parameter.data = parameter.data.float()
    with FileLock(folder / "lock"), torch.inference_mode():
        if is_new := not (folder / "complete").exists():
            log.info("Making the judge's int8 weights, once, in %s", folder)
            run_sample(SAMPLE.read_text(encoding="utf-8"))
            (folder / "complete").touch()
    for layer in layers:
        layer.unquantised = None
    return is_new
