#!/usr/bin/env bash
# Sets everything up and runs all tests: first in .venv, then those of the engines beside the official vLLM.
set -euo pipefail
cd "$(dirname "$0")/.."
unset PYTHONDONTWRITEBYTECODE  # many tests start Python anew, and would compile torch each time
scripts/setup.sh dev
.venv/bin/python -m pytest -q -m "not vllm" --durations=8
if [ "$(uname -sm)" = "Linux x86_64" ]; then
    tests/vllm_on_cpu/setup.sh .venv-vllm
    .venv-vllm/bin/python -m pytest -q tests/engines tests/models --durations=4 \
        -k "vllm or server or prompts_run_alone or compiled_loops"  # vLLM pins other releases of transformers and numba
fi
