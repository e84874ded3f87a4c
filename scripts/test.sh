#!/usr/bin/env bash
# Sets everything up and runs all tests: first in .venv, then those of the engines beside the official vLLM.
set -euo pipefail
cd "$(dirname "$0")/.."
unset PYTHONDONTWRITEBYTECODE  # many tests start Python anew, and would compile torch each time
scripts/setup.sh dev
.venv/bin/python -m pytest -q -m "not vllm" --durations=8
if [ "$(uname -sm)" = "Linux x86_64" ]; then
    # Apart from .venv, where torch would import it. The release is the one that torch 2.13 brings on a GPU.
    .venv/bin/uv pip install --quiet --system-certs --python .venv/bin/python --target .venv-triton triton==3.7.1
    PYTHONPATH=.venv-triton TRITON_INTERPRET=1 .venv/bin/python -m pytest -q tests/engines -m triton
    tests/vllm_on_cpu/setup.sh .venv-vllm
    .venv-vllm/bin/python -m pytest -q tests/engines tests/models --durations=4 \
        -k "vllm or server or prompts_run_alone or compiled_loops"  # vLLM pins other releases of transformers and numba
fi
