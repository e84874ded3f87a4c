from pathlib import Path

import pytest

from localjudge.errors import ModelError
from localjudge.models.catalog import EmbedderSpec, JudgeSpec, catalog, read_catalog
from tests.models.fakes import MINILM, SMALL

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("memory_gb:", "memroy_gb:", "memroy_gb"),
        ("memory_gb: 2\n", "memory_gb: 0\n", "memory_gb"),
        ("    licence: Apache-2.0\n", "", "licence"),
        ("revision: ", "revision: main  # ", "revision"),
        ("similarity_threshold: ", "similarity_threshold: 1", "similarity_threshold"),
        ("default_embedder: ", "default_embedder: no-", "a default is not among"),
        ("  - qwen3-4b", "  - qwen9", "a default is not among"),
        ("\njudges:", "\njudges: [", "is not valid"),
    ],
)
def test_a_mistake_in_the_catalogue_is_named(tmp_path, right, wrong, named):
    path = tmp_path / "models.yaml"
    path.write_text((ROOT / "models.yaml").read_text().replace(right, wrong, 1))
    with pytest.raises(ModelError, match=named):
        read_catalog(path)


def test_a_model_is_found_by_name_or_hub_id_in_any_case():
    assert catalog().judge("SmolLM2-135M").hub_id == catalog().judge(SMALL.lower()).hub_id == SMALL
    assert catalog().embedder(None).hub_id == catalog().embedder("MiniLM").hub_id == MINILM
    assert catalog().judge("some/other") == JudgeSpec.unlisted("some/other")


def test_heads_are_tied_to_the_weights_that_they_were_fitted_to():
    with_heads = [spec for spec in catalog().judges.values() if spec.heads]
    assert with_heads
    assert all(spec.revision and spec.weights_sha256 for spec in with_heads)


def test_the_docs_describe_every_model_and_field():
    page = (ROOT / "docs" / "models.md").read_text()
    fields = (*catalog().__struct_fields__, *JudgeSpec.__struct_fields__, *EmbedderSpec.__struct_fields__)
    assert [name for name in (*catalog().judges, *catalog().embedders, *fields) if f"`{name}`" not in page] == []
