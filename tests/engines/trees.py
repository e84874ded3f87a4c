import random

from localjudge.engines.tokens import Encoded
from localjudge.engines.tree import Tree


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
