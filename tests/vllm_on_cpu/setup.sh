#!/usr/bin/env bash
# Builds an environment in which the official vLLM wheel runs localjudge without a GPU.
# Usage: setup.sh VENV. Keep it apart from other environments: the plugin forces the CPU.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
venv=${1:?usage: setup.sh VENV}
"$here/../../scripts/new_environment.sh" "$venv"
install=("$venv/bin/uv" pip install --quiet --system-certs --python "$venv/bin/python")
# --no-deps: vLLM would pull a CUDA torch, torchvision, FlashInfer and Triton.
"${install[@]}" --no-deps vllm==0.36.0 -r "$here/requirements.txt" "$here/plugin"
"${install[@]}" --constraint "$here/requirements.txt" pytest --editable "$here/../.."
