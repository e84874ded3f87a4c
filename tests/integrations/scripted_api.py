"""Puts the scripted engine under every public `Judge`, and lets it write JSON."""

import json
import re

import pytest

from localjudge import api
from localjudge.engines.protocol import Reply
from localjudge.integrations import judges
from tests.scripted import ScriptedEngine, ScriptedLineup

QUESTION = "When does the shop open and where can I park?"
FULL = "The shop opens at nine. You can park behind it."
HALF = "The shop opens at nine."
PADDED = f"{FULL} Buy our socks. They are woolly."

JSON_REPLIES = [
    {"statements": ["It opens at nine.", "Buy socks."]},
    {"verdicts": [{"verdict": "yes"}, {"verdict": "no", "reason": "Sales talk."}]},
    {"reason": "Half of it is sales talk."},
    {"truths": ["It opens at nine."]},
    {"claims": ["It opens at nine.", "Buy socks."]},
    {"question": QUESTION, "noncommittal": 0},
    {"statements": [{"statement": "It opens at nine.", "reason": "Stated.", "verdict": 1}]},
]


class WatchedEngine(ScriptedEngine):
    """Keeps its batches. A prompt gets the first of `JSON_REPLIES` that its pattern allows, a character a token."""

    def __init__(self):
        super().__init__()
        self.batches = []
        self.closed = False

    def run(self, prompts, layers=()):
        self.batches.append(list(prompts))
        scripted = super().run
        return [self._special(prompt) or scripted([prompt], layers)[0] for prompt in prompts]

    def _special(self, prompt):
        if "OVERFLOW" in "".join((prompt.instruction, *prompt.pieces)):
            return Reply(error="The judge cannot hold this row.")
        if not prompt.writing or prompt.writing.cue:
            return None
        text = next(text for text in map(json.dumps, JSON_REPLIES) if re.fullmatch(prompt.writing.pattern, text))
        return Reply(text=text[: prompt.writing.max_tokens], cut_off=len(text) > prompt.writing.max_tokens)

    def close(self):
        self.closed = True


@pytest.fixture(name="engines")
def scripted_engines(monkeypatch, tmp_path):
    """The engines that the test has opened so far."""
    opened = []

    class WatchedLineup(ScriptedLineup):
        def open_engine(self):
            opened.append(WatchedEngine())
            return opened[-1]

    start = api.Judge.__init__
    scripted = {"model": "smollm2-135m", "engine": "transformers", "allow_unfit": True}
    monkeypatch.setattr(api.Judge, "__init__", lambda judge, **settings: start(judge, **settings | scripted))
    monkeypatch.setattr(api.Judge, "lineup_type", WatchedLineup)
    monkeypatch.setattr(judges, "_shared", {})
    monkeypatch.chdir(tmp_path)  # DeepEval writes to the working folder
    return opened


def shop_pairs(count):
    """Of every three, the first is to the point, the second has focus 1/2 and the third 1/3."""
    return [(f"When does shop {n} open?", f"Shop {n} opens at nine." + " Buy socks." * (n % 3)) for n in range(count)]


def shop_focus(count):
    return [pytest.approx(1 / (1 + n % 3)) for n in range(count)]
