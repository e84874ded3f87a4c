#!/usr/bin/env bash
# Makes a virtual environment with uv in it, and without a GPU the CPU build of torch, which is 3 GB smaller.
# Usage: new_environment.sh VENV
set -euo pipefail
venv=${1:?usage: new_environment.sh VENV}
[ -x "$venv/bin/uv" ] || { python3 -m venv "$venv" && "$venv/bin/pip" install --quiet uv; }
if [ "$(uname)" = Linux ] && ! command -v nvidia-smi >/dev/null && ! "$venv/bin/pip" show --quiet torch 2>/dev/null; then
    # From pip's own sources, else from PyTorch's index. If neither has it, the usual build is installed later.
    "$venv/bin/pip" install --quiet torch==2.13.0+cpu 2>/dev/null ||
        "$venv/bin/uv" pip install --quiet --system-certs --python "$venv/bin/python" --torch-backend cpu torch==2.13.0 ||
        echo "No CPU build of torch was found." >&2
fi
