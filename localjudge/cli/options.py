"""Options shared by the commands that load a judge."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from localjudge.settings import EngineName, Precision, Settings, Split

Metrics = Annotated[str, Option(metavar="NAMES", help="Scores to compute, separated by commas.")]
Model = Annotated[str | None, Option(help="The judge: a name from `models list`, a hub id or a folder.")]
Embedder = Annotated[str | None, Option(help="The sentence-transformers model: a name, a hub id or a folder.")]
Engine = Annotated[EngineName, Option(help="What runs the judge.")]
PrecisionOption = Annotated[Precision, Option(help="auto is int8 on a CPU and 16 bits on a GPU.")]
Threshold = Annotated[float | None, Option(min=0, max=1, help="The score that a row must reach.  [default: 0.7]")]
SplitOption = Annotated[Split, Option(help="Statements are sentences, or single facts that the judge writes.")]
Calibration = Annotated[Path | None, Option(help="A file made by `calibrate`.")]
ServerUrl = Annotated[str | None, Option(metavar="URL", help="The address of a `vllm serve`.")]
ModelsDir = Annotated[Path | None, Option(help="Take models from a bundle made by `models export`.")]
Offline = Annotated[bool, Option("--offline", help="Fail rather than download a model.")]
AllowUnfit = Annotated[bool, Option("--allow-unfit", help="Use a judge that fails the built-in probes.")]
Column = Annotated[str | None, Option(metavar="NAME", help="A name or a dotted path.")]
LabelColumn = Annotated[str, Option(metavar="NAME", help="The column with each row's label.")]


def judge_settings(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Those of a command's arguments that are named like a field of `Settings`."""
    return {name: arguments[name] for name in Settings.__struct_fields__ if name in arguments}
