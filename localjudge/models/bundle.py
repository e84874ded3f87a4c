"""A bundle: one folder with a judge, its embedders and their SHA-256 sums, for a machine with no network."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from localjudge.errors import InputError, ModelError
from localjudge.models.folders import model_files, remembered_sha256, sha256

FORMAT = 1
MANIFEST = "manifest.json"
UNFINISHED = "manifest.json.partial"  # is there from the start of an export, and becomes the manifest at its end
SUMS = "SHA256SUMS"
MODELS = "models"
FROM_FOLDER = "local/"  # keeps a folder's name apart from the names in models.yaml
MOST_FAULTS_SHOWN = 5


class BundledModel(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1)]  # its hub id, or FROM_FOLDER and the name of its folder
    identity: str  # of the original, so that both give one fingerprint
    files: dict[str, str]  # the SHA-256 of each

    @property
    def place(self) -> Path:
        return Path(MODELS, self.name.replace("/", "--"))


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    format: int
    judge: BundledModel
    embedders: Annotated[tuple[BundledModel, ...], Meta(min_length=1)]  # the first serves similarity

    @property
    def models(self) -> tuple[BundledModel, ...]:
        return self.judge, *self.embedders

    def sums(self, manifest_sha256: str) -> bytes:
        """What `sha256sum --check` reads."""
        lines = [f"{sha}  {m.place.as_posix()}/{name}\n" for m in self.models for name, sha in m.files.items()]
        return "".join([*lines, f"{manifest_sha256}  {MANIFEST}\n"]).encode()


class Bundle:
    """Only ever reads its folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = self._read_manifest()
        sums = folder / SUMS
        if not sums.is_file():
            raise self._unusable([f"{SUMS} is missing"])
        if sums.read_bytes() != self.manifest.sums(sha256(folder / MANIFEST)):
            raise self._unusable([f"{SUMS} and {MANIFEST} disagree"])

    def find(self, name: str) -> BundledModel | None:
        return next((model for model in self.manifest.models if model.name.lower() == name.lower()), None)

    def verify(self, models: Iterable[BundledModel], checksum: Callable[[Path], str] = remembered_sha256) -> None:
        if faults := [fault for model in models for fault in self._faults(model, checksum)]:
            raise self._unusable(faults)

    def _faults(self, model: BundledModel, checksum: Callable[[Path], str]) -> Iterator[str]:
        folder = self.folder / model.place
        for name in sorted({*model.files, *_files(folder)}):
            if name not in model.files:
                yield f"{model.place / name} does not belong to it"
            elif not (folder / name).is_file():
                yield f"{model.place / name} is missing"
            elif checksum(folder / name) != model.files[name]:
                yield f"{model.place / name} does not match its checksum"

    def _read_manifest(self) -> Manifest:
        class Header(Struct):
            format: int

        if not (self.folder / MANIFEST).is_file():
            if any((self.folder / name).exists() for name in (UNFINISHED, SUMS, MODELS)):
                raise self._unusable([f"{MANIFEST} is missing, as after an export or a copy that did not finish"])
            raise ModelError(f"{self.folder} is not a bundle. Make one with: localjudge models export DIR")
        data = (self.folder / MANIFEST).read_bytes()
        try:
            if msgspec.json.decode(data, type=Header).format > FORMAT:
                raise ModelError(f"The bundle {self.folder} was made by a later localjudge. Upgrade this one.")
            return msgspec.json.decode(data, type=Manifest)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise self._unusable([f"{MANIFEST} cannot be read: {error}"]) from None

    def _unusable(self, faults: Sequence[str]) -> ModelError:
        more = [f"and {len(faults) - MOST_FAULTS_SHOWN} more"] if len(faults) > MOST_FAULTS_SHOWN else []
        listing = "".join(f"  {fault}\n" for fault in (*faults[:MOST_FAULTS_SHOWN], *more))
        return ModelError(f"The bundle {self.folder} is damaged or partial:\n{listing}Copy or export it again.")


class Original(NamedTuple):
    name: str
    identity: str
    folder: Path


def refuse_occupied(folder: Path) -> None:
    """An export takes a new or empty folder, or one that an unfinished export left."""
    if folder.exists() and not (folder / UNFINISHED).exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already holds something. Export to a new or empty folder.")


def write_bundle(folder: Path, originals: Sequence[Original]) -> Bundle:
    """The first of `originals` is the judge."""
    models = [
        BundledModel(name, identity, {file: remembered_sha256(source / file) for file in _files(source)})
        for name, identity, source in originals
    ]
    if len({model.name.lower() for model in models}) < len(models):
        raise InputError(f"Two of the models have one name ({', '.join(m.name for m in models)}). Rename a folder.")
    manifest = Manifest(FORMAT, models[0], tuple(models[1:]))
    with _exporting(folder):
        for model, original in zip(models, originals, strict=True):
            for name, sha in model.files.items():
                copy = folder / model.place / name
                copy.parent.mkdir(parents=True, exist_ok=True)
                if remembered_sha256(shutil.copyfile(original.folder / name, copy)) != sha:
                    raise ModelError(f"{copy} differs from the file that it was copied from. Check the disk.")
        (folder / UNFINISHED).write_bytes(msgspec.json.format(msgspec.json.encode(manifest)) + b"\n")
        (folder / SUMS).write_bytes(manifest.sums(sha256(folder / UNFINISHED)))
    return Bundle(folder)


@contextmanager
def _exporting(folder: Path) -> Iterator[None]:
    """Works inside the folder, which may be a mount point, and so cannot be renamed into place."""
    refuse_occupied(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / UNFINISHED).touch()
        shutil.rmtree(folder / MODELS, ignore_errors=True)
        yield
        (folder / UNFINISHED).replace(folder / MANIFEST)
    except OSError as error:
        raise ModelError(f"Could not write {folder}: {error.strerror}. Mend that, and export again.") from None


def _files(folder: Path) -> list[str]:
    return [file.relative_to(folder).as_posix() for file in model_files(folder)]
