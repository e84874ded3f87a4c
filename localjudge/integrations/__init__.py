"""Adapters for DeepEval, RAGAS and pytest. Nothing else in the package imports them."""
