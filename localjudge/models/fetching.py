"""Gets the models that a run needs: into the Hugging Face cache, or into a bundle."""

from collections.abc import Sequence
from pathlib import Path

from localjudge.calibration.heads import read_heads
from localjudge.models import lineup
from localjudge.models.bundle import Bundle, Original, refuse_occupied, write_bundle
from localjudge.models.catalog import JudgeSpec, ModelSpec, catalog
from localjudge.models.choice import default_judge, judge_spec
from localjudge.models.hardware import hardware
from localjudge.models.hub import ModelSource


def models_to_pull(names: Sequence[str]) -> list[ModelSpec]:
    """A listed judge comes with its embedders. Without names, it is this machine's default judge."""
    specs: list[ModelSpec] = []
    for name in names or [default_judge(hardware()).hub_id]:
        judge = catalog().judge(name)
        specs += _with_embedders(judge) if judge in catalog().judges.values() else [catalog().embedder(name)]
    return _distinct(specs)


def export(folder: Path, model: str | None, embedder: str | None, offline: bool) -> Bundle:
    """The judge need not suit this machine."""
    refuse_occupied(folder)  # before any download
    judge = judge_spec(model) if model else default_judge(hardware())
    sources = [ModelSource(spec, offline) for spec in _distinct(_with_embedders(judge, embedder))]
    return write_bundle(folder, [Original(source.name, source.identity, source.folder) for source in sources])


def _with_embedders(judge: JudgeSpec, embedder: str | None = None) -> list[ModelSpec]:
    for_heads = read_heads(lineup.SHIPPED_HEADS / judge.heads).embedder if judge.heads else None
    return [judge, catalog().embedder(embedder), catalog().embedder(for_heads or embedder)]


def _distinct(specs: Sequence[ModelSpec]) -> list[ModelSpec]:
    return list({(type(spec), spec.hub_id): spec for spec in specs}.values())
