import errno
import shutil
import subprocess
from pathlib import Path

import pytest

from localjudge.errors import ModelError
from localjudge.judge import Judge
from localjudge.models import folders
from tests.models.fakes import CPU_JUDGE, FILES, GPU_JUDGE, MINILM, MULTILINGUAL, SMALL, fake_model, gpu

pytestmark = pytest.mark.usefixtures("hub")

BUNDLE = Path("bundle")
JUDGE = BUNDLE / "models" / SMALL.replace("/", "--")
WEIGHTS = JUDGE / "model.safetensors"


@pytest.fixture
def export(command):
    def run(*options):
        status, output, error = command("models", "export", BUNDLE, *options)
        assert status == 0, error
        return output

    return run


def bundled_lineup(**settings):
    return Judge(models_dir=BUNDLE, **settings).lineup


def edit(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))


def test_a_bundle_holds_no_code_or_pickles_and_standard_tools_can_check_it(export, command):
    export("--model", SMALL)
    assert {path.relative_to(JUDGE).as_posix() for path in JUDGE.rglob("*") if path.is_file()} == set(FILES)
    assert command("models", "verify", BUNDLE)[0] == 0
    if shutil.which("sha256sum"):
        checked = subprocess.check_output(["sha256sum", "--check", "SHA256SUMS"], cwd=BUNDLE, text=True)
        assert checked.count(": OK") == 2 * len(FILES) + 1


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"model": "smollm2-135m", "embedder": "multilingual-minilm"},
        {"model": "qwen3-8b"},
        {"model": "some/other", "embedder": "another/one"},
        {"model": "./smollm2-135m", "embedder": "./minilm"},
        {"model": "./copy"},
    ],
)
def test_a_bundle_alone_gives_the_fingerprint_of_the_originals(hub, export, relist, settings):
    originals = [fake_model(name) for name in ("smollm2-135m", "minilm", "copy")]
    relist("smollm2-1.7b", weights_sha256=folders.sha256(Path("copy/model.safetensors")))
    expected = Judge(**settings).fingerprint
    export(*(f"--{option}={name}" for option, name in settings.items()))
    for folder in (*originals, hub.folder):
        shutil.rmtree(folder, ignore_errors=True)
    moved = BUNDLE.rename("moved")

    lineup = Judge(models_dir=moved).lineup

    assert lineup.fingerprint == expected
    assert lineup.judge_source.folder.is_relative_to(moved)
    assert not hub.folder.exists()


def test_the_embedder_of_the_heads_comes_along(export, monkeypatch):
    export("--embedder", "multilingual-minilm")
    monkeypatch.setattr("localjudge.models.runtime.open_embedder", lambda folder, _: folder.name.replace("--", "/"))
    lineup = bundled_lineup()
    assert (lineup.embedder(), lineup.embedder(lineup.heads.embedder)) == (MULTILINGUAL, MINILM)


def test_a_cpu_machine_exports_a_judge_that_it_cannot_run(export, machine):
    assert "Judge: Qwen/Qwen3-32B-AWQ" in export("--model", "qwen3-32b-awq")
    machine(gpu(80))
    choice = bundled_lineup().choice
    assert (choice.engine, choice.spec.quantised) == ("vllm", True)


def test_the_bundles_judge_replaces_the_default(export, machine):
    export()
    machine(gpu())
    assert (Judge().lineup.choice.spec.hub_id, bundled_lineup().choice.spec.hub_id) == (GPU_JUDGE, CPU_JUDGE)


@pytest.mark.parametrize(("option", "name"), [("model", GPU_JUDGE), ("embedder", MULTILINGUAL)])
def test_a_model_that_the_bundle_lacks_comes_from_neither_hub_nor_cache(export, command, option, name):
    export("--model", SMALL)
    command("models", "pull", name)
    with pytest.raises(ModelError, match=f"which holds {SMALL}.*export DIR --{option} {name}"):
        _ = bundled_lineup(**{option: name}).fingerprint


def test_a_folder_can_stand_beside_a_bundle(export):
    export()
    assert bundled_lineup(model=fake_model("tuned")).judge_source.folder == Path("tuned")


def test_a_bundle_of_another_revision_is_refused(export, relist):
    export()
    relist("smollm2-1.7b", revision="b" * 40)
    with pytest.raises(ModelError, match="needs revision bbb"):
        _ = bundled_lineup().fingerprint


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda: edit(WEIGHTS, b"of", b"if"), "model.safetensors does not match its checksum"),
        (WEIGHTS.unlink, "model.safetensors is missing"),
        (lambda: shutil.rmtree(JUDGE), "config.json is missing"),
        ((JUDGE / "adapter_config.json").touch, "adapter_config.json does not belong"),
        ((BUNDLE / "manifest.json").unlink, "manifest.json is missing"),
        ((BUNDLE / "SHA256SUMS").unlink, "SHA256SUMS is missing"),
        (lambda: edit(BUNDLE / "manifest.json", b"@", b"@0"), "disagree"),
        (lambda: edit(BUNDLE / "manifest.json", b"}", b""), "manifest.json cannot be read"),
        (lambda: edit(BUNDLE / "manifest.json", b"@", b"\xff"), "manifest.json cannot be read"),
    ],
)
def test_damage_is_named_by_verify_and_by_score(export, command, damage, named):
    export("--model", SMALL)
    _ = bundled_lineup().judge_source.folder  # its checksums are now remembered
    damage()
    for words in (["models", "verify"], ["score", "--question", "Why?", "--answer", "So.", "--models-dir"]):
        status, output, error = command(*words, BUNDLE)
        assert (status, output) == (2, "")
        assert "damaged or partial" in error
        assert named in error


def test_a_run_trusts_remembered_checksums_and_verify_reads_everything(export, command, monkeypatch):
    export("--model", SMALL)
    read, real = [], folders.sha256
    monkeypatch.setattr(folders, "sha256", lambda file: read.append(file) or real(file))
    _ = bundled_lineup().judge_source.folder
    assert WEIGHTS not in read
    command("models", "verify", BUNDLE)
    assert WEIGHTS in read


def test_a_later_format_and_a_wrong_folder_are_not_called_damaged(export, command):
    export()
    edit(BUNDLE / "manifest.json", b'"format": 1', b'"format": 2, "more": 0')
    assert "a later localjudge" in command("models", "verify", BUNDLE)[2]
    assert "is not a bundle" in command("models", "verify", "absent")[2]


def full_disk(source, copy):
    raise OSError(errno.ENOSPC, "No space left on device")


def bad_disk(source, copy):
    copy.write_text("noise")
    return copy


@pytest.mark.parametrize(("fault", "named"), [(full_disk, "No space left"), (bad_disk, "Check the disk")])
def test_a_failed_export_does_not_look_whole_and_can_be_run_again(export, command, monkeypatch, fault, named):
    real = shutil.copyfile
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", lambda source, copy: (fault if "MiniLM" in str(copy) else real)(source, copy))
        assert named in command("models", "export", BUNDLE, "--model", SMALL)[2]
    assert "damaged or partial" in command("models", "verify", BUNDLE)[2]
    assert "The bundle is whole" in export()
    assert not JUDGE.exists()


def test_export_refuses_a_folder_in_use_before_any_download(hub, command):
    kept = fake_model(BUNDLE / "models")
    status, _, error = command("models", "export", BUNDLE)
    assert (status, hub.downloads) == (2, [])
    assert "new or empty folder" in error
    assert (kept / "config.json").exists()


def test_two_folders_of_one_name_are_not_mixed(command):
    options = ["--model", fake_model("judge/final"), "--embedder", fake_model("embedder/final")]
    assert "Rename a folder" in command("models", "export", BUNDLE, *options)[2]
