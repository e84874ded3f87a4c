"""Each metric keeps its prompts beside its arithmetic, and knows no engine."""
