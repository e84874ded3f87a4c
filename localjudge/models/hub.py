"""Finds a model's files, and downloads them once."""

import logging
import os
from functools import cached_property
from pathlib import Path

import msgspec

from localjudge.errors import ModelError
from localjudge.models.bundle import FROM_FOLDER, Bundle, BundledModel
from localjudge.models.catalog import JudgeSpec, ModelSpec
from localjudge.models.folders import MODEL_FILES, digest, model_files, remembered_sha256

log = logging.getLogger(__name__)

OTHER_RUNTIMES = ["onnx/*", "openvino/*", "original/*", "runs/*"]
TOKENIZER_FILES = ("tokenizer.json", "tekken.json", "vocab.*", "*.model")


class ModelSource:
    """One model: in a bundle, in a folder, in the Hugging Face cache, or on the hub."""

    def __init__(
        self, spec: ModelSpec, offline: bool, bundle: Bundle | None = None, needs_weights: bool = True
    ) -> None:
        self.spec = spec
        self._offline, self._bundle, self._needs_weights = offline, bundle, needs_weights
        self._path = Path(spec.hub_id).expanduser()

    @property
    def is_folder(self) -> bool:
        return not self.spec.revision and self._path.is_dir()

    @property
    def name(self) -> str:
        """What a bundle calls it."""
        return FROM_FOLDER + self._path.resolve().name if self.is_folder else self.spec.hub_id

    @cached_property
    def identity(self) -> str:
        """Changes with the model's files, and not with where they lie. A pinned model is not looked for."""
        if self._bundled:
            return self._bundled.identity
        if self.is_folder:
            files = model_files(self.folder)
            return digest([(file.relative_to(self.folder).as_posix(), remembered_sha256(file)) for file in files])
        return f"{self.spec.hub_id}@{self.spec.revision or self.folder.name}"

    @cached_property
    def folder(self) -> Path:
        if self._bundle and self._bundled:
            self._bundle.verify([self._bundled])
            return self._bundle.folder / self._bundled.place
        return self._checked(self._path if self.is_folder else self.cached() or self._download())

    def cached(self) -> Path | None:
        try:
            folder = self._snapshot(local_files_only=True)
        except (OSError, ValueError):
            return None
        return folder if self._is_whole(folder) else None

    def pull(self) -> Path:
        """Asks the hub even for a cached model, which completes a broken-off download and updates an unpinned model."""
        return self.folder if self.is_folder else self._checked(self._download())

    @cached_property
    def _bundled(self) -> BundledModel | None:
        """With a bundle, only a folder stands in for it: the cache would hide what the other machine will lack."""
        if not self._bundle:
            return None
        name, revision = self.spec.hub_id, self.spec.revision
        model = self._bundle.find(name)
        if not model and not self.is_folder:
            held = ", ".join(other.name for other in self._bundle.manifest.models)
            option = "--model" if isinstance(self.spec, JudgeSpec) else "--embedder"
            raise ModelError(
                f"{name} is not in the bundle {self._bundle.folder}, which holds {held}. "
                f"With a network, run: localjudge models export DIR {option} {name}"
            )
        if model and revision and model.identity != f"{name}@{revision}":
            raise ModelError(
                f"The bundle {self._bundle.folder} holds {model.identity}, and this localjudge needs revision "
                f"{revision}. Export it again with this version."
            )
        return model

    def _checked(self, folder: Path) -> Path:
        if not self._is_whole(folder):
            raise ModelError(
                f"{self.spec.hub_id} lacks config.json, its tokenizer or its safetensors weights. "
                "No other format is read."
            )
        return folder

    def _is_whole(self, folder: Path) -> bool:
        index = folder / "model.safetensors.index.json"
        shards = msgspec.json.decode(index.read_bytes())["weight_map"].values() if index.exists() else ()
        has_weights = any(folder.glob("*.safetensors")) and all((folder / shard).exists() for shard in set(shards))
        has_tokenizer = any(file for pattern in TOKENIZER_FILES for file in folder.glob(pattern))
        return (folder / "config.json").exists() and has_tokenizer and (has_weights or not self._needs_weights)

    def _download(self) -> Path:
        name = self.spec.hub_id
        if name.count("/") != 1 or name.startswith((".", "/", "~")):
            raise ModelError(f"{name} is not a folder, a hub id or a name that `localjudge models list` shows.")
        if self._offline:
            raise ModelError(f"{name} is not on this machine. With a network, run: localjudge models pull {name}")
        log.info("Downloading %s, once", name)
        try:
            return self._snapshot(local_files_only=False)
        except Exception as error:  # the hub's client raises its HTTP library's errors too
            cause = str(error).strip().partition("\n")[0]
            raise ModelError(
                f"Could not download {name}: {cause}\nCheck the name and the network, or bring a bundle: "
                "`localjudge models export DIR` on a connected machine, then --models-dir DIR here."
            ) from None

    def _snapshot(self, local_files_only: bool) -> Path:
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        from huggingface_hub import snapshot_download

        return Path(
            snapshot_download(
                self.spec.hub_id,
                revision=self.spec.revision,
                allow_patterns=list(MODEL_FILES if self._needs_weights else MODEL_FILES[1:]),
                ignore_patterns=OTHER_RUNTIMES,
                local_files_only=local_files_only,
            )
        )
