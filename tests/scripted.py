"""A real Judge over an instant engine and embedder that go by shared words."""

import re
import zlib
from functools import lru_cache

import numpy as np

from localjudge.calibration.heads import LABELS
from localjudge.engines.protocol import Readout, Reply, Usage
from localjudge.judge import Judge
from localjudge.metrics.wording import EXPLICIT
from localjudge.models.lineup import Lineup

CONTENT_WORD = re.compile(r"\w{4,}|\d+")
COMMON = {"what", "when", "where", "which", "does", "question", "task", "part", "addressed", "partial", "missing"}
EVASION = re.compile(r"don't know|cannot say|ask your", re.IGNORECASE)
COURTESY = re.compile(r"\s*(hello|hi|thanks|thank you|hope that helps)\W*$", re.IGNORECASE)


@lru_cache(maxsize=1024)
def words(text):
    return set(CONTENT_WORD.findall(text.lower())) - COMMON


def _readout(labels, label):
    return Readout(np.log([0.9 if other == label else 0.1 / (len(labels) - 1) for other in labels]).astype("float32"))


READOUTS = {(labels, label): _readout(labels, label) for labels in LABELS.values() for label in labels}


class ScriptedEngine:
    """A question has a part for each " and ", and is answered by a reply that shares a word with it."""

    def __init__(self):
        self.usage = Usage()
        self.telling_layers = ()
        self.prompts = []
        self.recording = False

    def run(self, prompts, layers=()):
        if self.recording:
            self.prompts += prompts
        return [
            Reply(
                [READOUTS[branch.labels, self.label(prompt, branch)] for branch in prompt.branches], self.write(prompt)
            )
            for prompt in prompts
        ]

    def label(self, prompt, branch):
        first, last = prompt.pieces[0], prompt.pieces[branch.after - 1]
        match branch.cue:
            case EXPLICIT.statement_cue:
                return "yes" if words(first) & words(last) else "no"
            case EXPLICIT.courtesy_cue:
                return "yes" if COURTESY.match(last) else "no"
            case EXPLICIT.count_cue:
                asks_nothing = COURTESY.match(first)
                return "0" if asks_nothing else str(min(first.count(" and ") + 1, 4))
            case EXPLICIT.follow_up_cue:
                return "yes" if first.startswith(" And ") else "no"
            case EXPLICIT.noncommittal_cue:
                return "yes" if EVASION.search("".join(prompt.pieces)) else "no"
        answer = "".join(prompt.pieces[2:])
        if branch.cue == EXPLICIT.miss_cue:
            return "evasive" if EVASION.search(answer) else "off_topic"
        return "ADDRESSED" if words(branch.cue) & words(answer) and not EVASION.search(answer) else "MISSING"

    def write(self, prompt):
        if not prompt.writing:
            return ""
        lead, _, text = "".join(prompt.pieces).strip().partition(": ")
        if lead == "Text":
            lines = [f"{opening} {text[:60]}?" for opening in ("Is", "Why", "How")]
        elif lead == "User":
            lines = [text.splitlines()[0] + " " + text.rpartition("Last message: And ")[2]]
        else:
            lines = text.split(" and ")
        return "".join(f"- {line}\n" for line in lines)

    def close(self):
        pass


class ScriptedEmbedder:
    def embed(self, texts):
        vectors = np.zeros((len(texts), 64), dtype="float32")
        vectors[:, 0] = 0.01
        for vector, text in zip(vectors, texts, strict=True):
            for word in words(text):
                vector[zlib.crc32(word.encode()) % 64] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class ScriptedLineup(Lineup):
    def open_engine(self):
        return ScriptedEngine()

    def open_embedder(self, spec):
        return ScriptedEmbedder()


class ScriptedJudge(Judge):
    lineup_type = ScriptedLineup


def scripted_judge(**settings):
    defaults = {"model": settings.get("model") or "smollm2-135m", "engine": "transformers", "allow_unfit": True}
    return ScriptedJudge(**settings | defaults)
