# The judges and embedders that localjudge knows by name. docs/models.md describes the fields.

default_judges:  # the first that the GPU has room for; the last on a CPU
  - qwen3-4b
  - smollm2-1.7b
default_embedder: minilm

judges:
  smollm2-1.7b:
    hub_id: HuggingFaceTB/SmolLM2-1.7B-Instruct
    revision: 31b70e2e869a7173562077fd711b654946d38674
    weights_sha256: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8
    licence: Apache-2.0
    languages: [en]
    memory_gb: 5
    heads: smollm2-1.7b.json

  smollm2-135m:  # for tests: it fails `check`
    hub_id: HuggingFaceTB/SmolLM2-135M-Instruct
    revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    licence: Apache-2.0
    languages: [en]
    memory_gb: 2

  qwen3-4b:
    hub_id: Qwen/Qwen3-4B-Instruct-2507
    licence: Apache-2.0
    languages: [multilingual]
    memory_gb: 11

  qwen3-8b:
    hub_id: Qwen/Qwen3-8B
    licence: Apache-2.0
    languages: [multilingual]
    memory_gb: 21
    template_options: {enable_thinking: false}

  qwen3-32b:
    hub_id: Qwen/Qwen3-32B
    licence: Apache-2.0
    languages: [multilingual]
    memory_gb: 38
    template_options: {enable_thinking: false}
    vllm: {tensor_parallel_size: 2}

  qwen3-32b-awq:
    hub_id: Qwen/Qwen3-32B-AWQ
    licence: Apache-2.0
    languages: [multilingual]
    memory_gb: 26
    template_options: {enable_thinking: false}
    quantised: true

embedders:
  minilm:
    hub_id: sentence-transformers/all-MiniLM-L6-v2
    revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    licence: Apache-2.0
    languages: [en]
    memory_gb: 0.2
    similarity_threshold: 0.15

  multilingual-minilm:
    hub_id: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
    licence: Apache-2.0
    languages: [multilingual]
    memory_gb: 0.7
    similarity_threshold: 0.2
