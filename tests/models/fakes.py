"""Tiny stand-ins for models, the hub and GPUs."""

from pathlib import Path

from localjudge.models.hardware import Hardware

FILES = ("config.json", "tokenizer.json", "model.safetensors", "1_Pooling/config.json")
NEVER_BUNDLED = ("modeling_custom.py", "pytorch_model.bin")
LATEST = "a" * 40

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CPU_JUDGE = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
GPU_JUDGE = "Qwen/Qwen3-4B-Instruct-2507"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def gpu(memory_gb=24, **fields):
    return Hardware("cuda", memory_gb, has_bfloat16=True, has_vllm=True, has_int8=True)._replace(**fields)


def fake_model(folder):
    folder = Path(folder)
    for name in (*FILES, *NEVER_BUNDLED):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"{name} of {folder.name}")
    return folder


class FakeHub:
    """Has every model, and keeps a cache in `folder`."""

    def __init__(self, folder):
        self.folder = folder
        self.downloads = []

    def snapshot_download(self, hub_id, revision, local_files_only, **_):
        snapshot = self.folder / hub_id / (revision or LATEST)
        if not local_files_only:
            self.downloads.append(hub_id)
            fake_model(snapshot)
        if not snapshot.exists():
            raise FileNotFoundError(hub_id)
        return str(snapshot)
