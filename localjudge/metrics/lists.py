"""Has the judge write a list of lines."""

from localjudge.engines.protocol import Writing


def list_writing(cue: str, fewest: int, most: int, max_tokens: int, opening: str = "", first: str = "") -> Writing:
    """Each line begins with the pattern `first`. A list whose length is open may end with a blank line."""
    pattern = rf"(- {first}[^\n]+\n){{{fewest},{most}}}" + (r"\n?" if fewest < most else "")
    return Writing(cue, pattern, max_tokens, opening)


def list_items(text: str) -> list[str]:
    return [item for line in text.split("\n") if (item := line[2:].strip())]
