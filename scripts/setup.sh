#!/usr/bin/env bash
# Installs localjudge into .venv, with vLLM where there is an NVIDIA GPU. Usage: setup.sh [EXTRAS]
set -euo pipefail
cd "$(dirname "$0")/.."
extras=${1-$(command -v nvidia-smi >/dev/null && echo gpu || true)}
scripts/new_environment.sh .venv
.venv/bin/uv pip install --quiet --system-certs --python .venv/bin/python --editable ".${extras:+[$extras]}"
