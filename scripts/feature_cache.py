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
        self._db.execute("CREATE TABLE IF NOT EXISTS states (prompt, layer, data, PRIMARY KEY (prompt, layer))")

    def run(self, prompts, layers=()):
        lacking = [prompt for prompt in dict.fromkeys(prompts) if any(self._get(prompt, n) is None for n in layers)]
        for start in range(0, len(lacking), CHUNK):
            self._engine = self._engine or self._open_engine()
            chunk = lacking[start : start + CHUNK]
            with self._db:
                for prompt, reply in zip(chunk, self._engine.run(chunk, layers), strict=True):
                    states = np.stack([readout.hidden for readout in reply.readouts]).astype(np.float16)
                    for layer, part in zip(layers, np.split(states, len(layers), axis=1), strict=True):
                        self._db.execute(
                            "REPLACE INTO states VALUES (?, ?, ?)", (digest(prompt), layer, part.tobytes())
                        )
            print(f"{start + len(chunk)} of {len(lacking)} prompts", file=sys.stderr, flush=True)
        return [
            Reply([Readout(hidden=row) for row in np.hstack([self._get(prompt, layer) for layer in layers])])
            for prompt in prompts
        ]

    def _get(self, prompt, layer):
        found = self._db.execute("SELECT data FROM states WHERE prompt = ? AND layer = ?", (digest(prompt), layer))
        row = found.fetchone()
        return row and np.frombuffer(row[0], np.float16).reshape(len(prompt.branches), -1)
