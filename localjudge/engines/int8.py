"""Linear layers in int8 for x86 CPUs, through oneDNN.

A few activation channels are far larger than the rest, and would take the whole int8 range. Two changes that leave
the product as it is tame them: each channel hands half of its usual size to the weights, and both sides are turned by
a block Hadamard rotation. Each token and each output channel then gets its own scale.
"""

import logging
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import torch
from filelock import FileLock
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from localjudge.engines.int8_products import fastest_product
from localjudge.engines.int8_rows import BLOCK, LIMIT, ZERO_POINT, quantise_rows
from localjudge.engines.packing import packed

log = logging.getLogger(__name__)

VERSION = 2
SAMPLE = Path(__file__).with_name("int8_sample.txt")  # the text on which channels' usual sizes are measured


def working_type() -> torch.dtype:
    """What the int8 layers give. The residual stream stays in float32."""
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def _weight_limit() -> int:
    """Without VNNI, pairs of products are summed in 16 bits, and overflow unless the weights keep to 7."""
    return LIMIT if torch.cpu._is_vnni_supported() else 63


def _quantised(weight: Tensor, inputs: Tensor) -> dict[str, Tensor]:
    sizes = inputs.flatten(0, -2)[1:].square().mean(0).sqrt()  # the first token is unlike all others
    smoothing = sizes.clamp_min(sizes.median() + 1e-6).rsqrt()
    values, scales = quantise_rows(weight, 1 / smoothing, limit=_weight_limit())
    return {"values": values.sub_(ZERO_POINT).view(torch.int8), "scales": scales[:, 0], "smoothing": smoothing}


class Weights:
    """Those of one layer, or of several that share their input and so its smoothing."""

    def __init__(self, files: Sequence[Path]) -> None:
        stored = list(map(load_file, files))
        self.scales = torch.cat([each["scales"] for each in stored])
        self.smoothing = stored[0]["smoothing"].clone()
        self._product = fastest_product()
        self._values = packed(files, len(self.scales), len(self.smoothing), self._product)

    def times(self, activations: Tensor, dtype: torch.dtype) -> Tensor:
        """The product, still to be multiplied by each token's scale."""
        return self._product.multiply(activations, self._values, self.scales, dtype)


class Int8Linear(nn.Module):
    """Reads its weights on first use, so that layers above the last one used cost nothing."""

    def __init__(self, linear: nn.Linear, file: Path) -> None:
        super().__init__()
        self.file = file
        self.bias = None if linear.bias is None else linear.bias.detach().float()
        self.unquantised: Tensor | None = linear.weight.detach()

    @cached_property
    def weights(self) -> Weights:
        return Weights([self.file])

    def forward(self, inputs: Tensor) -> Tensor:
        if self.unquantised is not None:
            weight = self.unquantised.float()
            save_file(_quantised(weight, inputs), self.file)
            return nn.functional.linear(inputs, weight, self.bias)
        dtype = working_type()
        values, scales = quantise_rows(inputs, self.weights.smoothing)
        outputs = self.weights.times(values, dtype).mul_(scales.to(dtype))
        if self.bias is not None:
            outputs += self.bias
        return outputs.view(*inputs.shape[:-1], -1)


def quantise(model: nn.Module, store: Path, run_sample: Callable[[str], object]) -> bool:
    """Replaces the model's linear layers, and says whether the weights were made just now."""
    folder = store / f"v{VERSION}-limit{_weight_limit()}"
    folder.mkdir(parents=True, exist_ok=True)
    layers = []
    for name, module in list(model.named_modules()):
        if type(module) is nn.Linear and module.in_features % BLOCK == 0:
            layers.append(Int8Linear(module, folder / f"{name}.safetensors"))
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
