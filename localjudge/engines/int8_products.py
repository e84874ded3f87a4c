"""oneDNN's two ways to multiply bytes by int8 weights. Both are exact."""

from typing import Protocol

import torch
from torch import Tensor

from localjudge.engines.int8_rows import ZERO_POINT

NO_OFFSET = torch.zeros(1, dtype=torch.long, device="cpu")


class Product(Protocol):
    cheap_rows: int  # so many cost little more than one

    def lay_out(self, weights: Tensor) -> Tensor:
        """From (outputs, inputs) to oneDNN's layout for this CPU."""

    def multiply(self, rows: Tensor, weights: Tensor, scales: Tensor, dtype: torch.dtype) -> Tensor:
        """Takes laid-out weights with a scale for each output, and gives (rows, outputs)."""


class MatrixProduct:
    cheap_rows = 24

    def lay_out(self, weights: Tensor) -> Tensor:
        laid_out: Tensor = torch.ops.onednn.qlinear_prepack(weights, None)
        return laid_out

    def multiply(self, rows: Tensor, weights: Tensor, scales: Tensor, dtype: torch.dtype) -> Tensor:
        product: Tensor = torch.ops.onednn.qlinear_pointwise.default(
            rows, 1.0, ZERO_POINT, weights, scales, NO_OFFSET, None, 1.0, 0, dtype, "none", [], ""
        )
        return product


class Convolution:
    """Each row is a pixel of an image that is one pixel wide."""

    cheap_rows = 6
    PLAIN = [1, 1], [0, 0], [1, 1], 1  # stride, padding, dilation and groups

    def lay_out(self, weights: Tensor) -> Tensor:
        filters, scales = weights[..., None, None], torch.ones(len(weights), device="cpu")
        laid_out: Tensor = torch.ops.onednn.qconv_prepack(filters, scales, 1.0, ZERO_POINT, *self.PLAIN)
        return laid_out

    def multiply(self, rows: Tensor, weights: Tensor, scales: Tensor, dtype: torch.dtype) -> Tensor:
        image = rows.view(1, len(rows), 1, -1).permute(0, 3, 1, 2)
        product: Tensor = torch.ops.onednn.qconv_pointwise.default(
            image, 1.0, ZERO_POINT, weights, scales, NO_OFFSET, None, *self.PLAIN, 1.0, 0, dtype, "none", [], ""
        )
        return product.permute(0, 2, 3, 1).view(len(rows), -1)


MATRIX_PRODUCT, CONVOLUTION = MatrixProduct(), Convolution()


def fastest_product() -> Product:
    """With plain AVX2, a matrix product lays its weights out again at every call, which outweighs a decoding step."""
    has = torch.cpu.get_capabilities().get
    return MATRIX_PRODUCT if has("avx512_f") or has("avx_vnni") else CONVOLUTION
