"""The `models` commands."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Typer

from localjudge.cli import options

if TYPE_CHECKING:
    from localjudge.models.bundle import Bundle

models = Typer(no_args_is_help=True, rich_markup_mode=None, help="List and download models, and make bundles.")

Folder = Annotated[Path, Argument(metavar="DIR", help="The bundle's folder.")]


@models.command("list")
def list_models() -> None:
    """Show the judges and embedders known by name."""
    from rich.console import Console
    from rich.table import Table

    from localjudge.models.catalog import catalog
    from localjudge.models.choice import default_judge
    from localjudge.models.hardware import hardware
    from localjudge.models.hub import ModelSource

    defaults = (default_judge(hardware()), catalog().embedder(None))
    table = Table("Name", "Kind", "Downloaded", "GPU memory", "Languages", "Licence", "Hub id", box=None)
    for kind, specs in (("judge", catalog().judges), ("embedder", catalog().embedders)):
        for name, spec in specs.items():
            table.add_row(
                f"{name} *" if spec in defaults else name,
                kind,
                "yes" if ModelSource(spec, offline=True).cached() else "no",
                f"{spec.memory_gb:g} GB" if spec.memory_gb else "",
                ", ".join(spec.languages),
                spec.licence,
                spec.hub_id,
            )
    Console(width=200).print(table, "* the default on this machine")  # so wide that no name is cut short


@models.command()
def pull(
    names: Annotated[
        list[str] | None, Argument(metavar="[NAME]...", help="Judges or embedders, by name or hub id.")
    ] = None,
) -> None:
    """Download models into the Hugging Face cache.

    A listed judge comes with the embedders that it needs. Without NAME, takes this machine's default judge.
    """
    from localjudge.models.fetching import models_to_pull
    from localjudge.models.hub import ModelSource

    for spec in models_to_pull(names or []):
        print(f"{spec.hub_id} is in {ModelSource(spec, offline=False).pull()}")


@models.command()
def export(
    folder: Folder, model: options.Model = None, embedder: options.Embedder = None, offline: options.Offline = False
) -> None:
    """Make a bundle for a machine with no network.

    DIR gets a judge, the embedders that it needs and their checksums. Without --model, the judge is this machine's
    default; name one if the other machine differs.
    """
    from localjudge.models import fetching

    _show(fetching.export(folder, model, embedder, offline))


@models.command()
def verify(folder: Folder) -> None:
    """Check every file of a bundle against its checksum."""
    from localjudge.models.bundle import Bundle
    from localjudge.models.folders import sha256

    bundle = Bundle(folder)
    bundle.verify(bundle.manifest.models, sha256)
    _show(bundle)


def _show(bundle: "Bundle") -> None:
    from rich.filesize import decimal

    for model in bundle.manifest.models:
        size = sum((bundle.folder / model.place / name).stat().st_size for name in model.files)
        print(f"{'Judge' if model is bundle.manifest.judge else 'Embedder'}: {model.name}, {decimal(size)}")
    print(f"The bundle is whole. Use it with --models-dir {bundle.folder}")
