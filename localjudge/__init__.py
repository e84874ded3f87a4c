"""Tells whether an assistant's answers address the questions asked, with a judge on your own hardware."""

__version__ = "0.1.0"
