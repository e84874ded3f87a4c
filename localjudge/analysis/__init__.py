"""Summaries, slices, comparisons, gates and pages. Nothing here needs a model."""
