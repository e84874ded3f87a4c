"""What runs the models. Only this package imports torch, vLLM or outlines."""
