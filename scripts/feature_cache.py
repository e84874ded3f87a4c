"""Keeps an engine's replies on disk, so that fitting can be repeated or resumed without running the model again."""

import sqlite3
import sys
from pathlib import Path

import numpy as np

from localjudge.engines.protocol import Readout, Reply
from localjudge.models.folders import digest

CHUNK = 128


class CachingEngine:
    """For prompts that are only read, and only for their hidden states."""

    def __init__(self, open_engine, path: Path):
        self._open_engine, self._engine = open_engine, None
        self._db = sqlite3.connect(path)
        self._db.execute("CREATE TABLE IF NOT EXISTS states (branch, layer, data, PRIMARY KEY (branch, layer))")

    def run(self, prompts, layers=()):
        lacking = [
            prompt
            for prompt in dict.fromkeys(prompts)
            if any(self._get(key, layer) is None for key in _keys(prompt) for layer in layers)
        ]
        for start in range(0, len(lacking), CHUNK):
            self._engine = self._engine or self._open_engine()
            chunk = lacking[start : start + CHUNK]
            with self._db:
                for prompt, reply in zip(chunk, self._engine.run(chunk, layers), strict=True):
                    for key, readout in zip(_keys(prompt), reply.readouts, strict=True):
                        states = readout.hidden.astype(np.float16).reshape(len(layers), -1)
                        rows = [(key, layer, each.tobytes()) for layer, each in zip(layers, states, strict=True)]
                        self._db.executemany("REPLACE INTO states VALUES (?, ?, ?)", rows)
            print(f"{start + len(chunk)} of {len(lacking)} prompts", file=sys.stderr, flush=True)
        return [
            Reply([Readout(hidden=np.hstack([self._get(key, layer) for layer in layers])) for key in _keys(prompt)])
            for prompt in prompts
        ]

    def _get(self, key, layer):
        row = self._db.execute("SELECT data FROM states WHERE branch = ? AND layer = ?", (key, layer)).fetchone()
        return row and np.frombuffer(row[0], np.float16)


def _keys(prompt):
    """Each branch with all that it sees."""
    return [digest((prompt.instruction, prompt.pieces[: branch.after], branch[:4])) for branch in prompt.branches]
