"""Puts layers of our own in place of a model's stock ones."""

from typing import Any

from torch import nn

ARCHITECTURES = ("llama", "qwen3")


def fuse_layers(decoder: Any, fused: type[nn.Module]) -> None:
    """Other architectures keep their own layers."""
    has_bias = any(getattr(module, "bias", None) is not None for module in decoder.modules())
    if not has_bias and decoder.config.model_type in ARCHITECTURES and decoder.config.hidden_act == "silu":
        decoder.layers = nn.ModuleList(map(fused, decoder.layers))
