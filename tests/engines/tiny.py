"""Small random models, prompts and trees."""

import random

import torch
from transformers import AutoConfig, AutoModelForCausalLM

from localjudge.engines.protocol import Branch, Prompt, Writing
from localjudge.engines.tokens import Encoded
from localjudge.engines.tree import Tree

LABELS = ("yes", "no")
WORDS = [" red", " fox", " ran", " over", " ten", " hills", "."]
SIZES = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 3, "vocab_size": 49152, "head_dim": 16}
SIZES |= {"num_attention_heads": 4, "num_key_value_heads": 2, "initializer_range": 0.2}
ARCHITECTURES = {"llama": {}, "qwen3": {}, "mistral": {"sliding_window": 9}, "gemma3_text": {"sliding_window": 9}}
LATENT = {"kv_lora_rank": 64, "q_lora_rank": 64, "qk_nope_head_dim": 8, "qk_rope_head_dim": 16, "v_head_dim": 16}
ARCHITECTURES["deepseek_v3"] = LATENT | {"num_key_value_heads": 4}  # values are narrower than keys


def tiny_model(kind="llama"):
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **SIZES | ARCHITECTURES[kind])).eval()
    for name, weight in model.named_parameters():
        if "norm" in name:
            weight.data.uniform_(0.5, 1.5)
    return model


def random_prompts(seed, count=10):
    rng = random.Random(seed)

    def text(most):
        return "".join(rng.choices(WORDS, k=rng.randint(1, most)))

    instructions, questions = [text(40), text(5)], [text(6) for _ in range(3)]
    prompts = []
    for _ in range(count):
        pieces = (rng.choice(questions), *(text(25) for _ in range(rng.randint(0, 3))))
        ends = [rng.randint(1, len(pieces)) for _ in range(rng.randint(1, 3))]
        branches = tuple(Branch(end, text(3), LABELS, rng.randrange(end)) for end in ends)
        writing = Writing(text(2), "[a-z ]+#", rng.choice([1, 5, 40])) if rng.random() < 0.5 else None
        prompts.append(Prompt(rng.choice(instructions), pieces, branches, writing, chat=False))
    return prompts


def random_tree():
    """The first of its two instructions is cached."""
    rng = random.Random(0)

    def tokens(most):
        return tuple(rng.choices(range(99), k=rng.randint(1, most)))

    instructions = (1,) * 70, (2,) * 9
    tree = Tree({instructions[:1]}, 1)
    for _ in range(5):
        trunk = [rng.choice(instructions), tokens(9), tokens(60)]
        tree.add(Encoded(trunk, [(rng.randint(1, 3), tokens(9)) for _ in range(3)]), 1)
    return tree.flatten()
