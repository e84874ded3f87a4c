"""Products with laid-out weights against exact ones."""

import os
import subprocess
import sys

import pytest
import torch
from safetensors.torch import save_file

from localjudge.engines import int8, packing
from localjudge.engines.int8_products import CONVOLUTION, MATRIX_PRODUCT, fastest_product
from localjudge.engines.int8_rows import ZERO_POINT


@pytest.fixture(autouse=True)
def product(monkeypatch):
    has_plain_avx2 = os.environ.get("ONEDNN_MAX_CPU_ISA") == "AVX2"
    monkeypatch.setattr(int8, "fastest_product", lambda: CONVOLUTION if has_plain_avx2 else MATRIX_PRODUCT)


def stored(file, outputs, inputs):
    """Gives what the file's weights stand for. Powers of two scale them without rounding."""
    values = torch.randint(-63, 64, (outputs, inputs), dtype=torch.int8)
    scales = torch.tensor([0.25, 0.5, 1.0, 2.0])[torch.randint(4, (outputs,))]
    save_file({"values": values, "scales": scales, "smoothing": torch.ones(inputs)}, file)
    return values, scales


def assert_exact(weights, values, scales, count):
    rows = torch.randint(256, (count, values.shape[1]), dtype=torch.uint8)
    rows[0] = 255
    found = weights.times(rows, torch.float32)
    assert torch.equal(found, ((rows.float() - ZERO_POINT) @ values.float().T) * scales)
    assert found.is_contiguous()


@pytest.mark.parametrize(("outputs", "inputs"), [(100, 64), (1537, 576)])
def test_exact_for_any_number_of_rows(tmp_path, outputs, inputs):
    torch.manual_seed(outputs)
    exact = stored(tmp_path / "a.st", outputs, inputs)
    weights = int8.Weights([tmp_path / "a.st"])
    for count in (1, 2, 7, 32, 97, 1300):
        assert_exact(weights, *exact, count)


def test_exact_when_read_back_and_laid_out_again_if_cut_short_or_foreign(tmp_path, monkeypatch):
    torch.manual_seed(0)
    files = [tmp_path / "a.st", tmp_path / "b.st"]
    exact, laid_out, pack = [stored(file, 192, 128) for file in files], [], packing._pack
    monkeypatch.setattr(packing, "_pack", lambda files, product: laid_out.append(files[0].stem) or pack(files, product))

    def load():
        laid_out.clear()
        for weights, each in zip([int8.Weights([file]) for file in files], exact, strict=True):
            assert_exact(weights, *each, 3)
        return laid_out

    assert load() == ["a", "b"]
    assert load() == ["a"]
    (kept,) = set(tmp_path.iterdir()) - set(files)
    kept.write_bytes(kept.read_bytes()[:-1])
    assert load() == ["a", "b"]
    kept.rename(kept.with_suffix(".0123456789abcdef"))
    assert load() == ["a", "b"] and set(tmp_path.iterdir()) == {*files, kept}


def test_the_same_holds_for_convolutions_with_plain_avx2():
    """oneDNN takes its instruction set when it starts."""
    command = [sys.executable, "-m", "pytest", "-q", __file__, "-k", "test_exact"]
    run = subprocess.run(command, env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}, capture_output=True, text=True)
    assert run.returncode == 0 and "3 passed" in run.stdout, run.stdout


@pytest.mark.parametrize("wider", [None, "avx512_f", "avx_vnni"])
def test_only_plain_avx2_gets_convolutions(monkeypatch, wider):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx2": True, wider: True})
    assert fastest_product() is (MATRIX_PRODUCT if wider else CONVOLUTION)
